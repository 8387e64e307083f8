package star

import (
	"testing"

	"github.com/bansha/bansha/sim/internal/gametest"
)

// triggered returns a game in which the ★ of s is about to respond, in night 1.
func triggered(t *testing.T, settings string) *scene {
	s := deal(t, "k cop doc s t1 t2 t3", settings)
	s.day("all vote t1; s miracle")
	return s
}

func TestS15PossessAndBindTakeEffectAtOnce(t *testing.T) {
	s := triggered(t, "rules.bind=together")
	s.night("s possess cop; s bind cop; s heir t1")
	s.Offered("s", "possess", "k cop doc t1 t2 t3")
	s.Offered("s", "bind", "cop")
	s.Offered("s", "heir", "k cop doc t1 t2 t3")
	s.Offered("cop", "order", "")
	s.Want("told cop", "cop is flipped")
	s.Want("told t1", "t1 gets a ★")
	s.Want("cards s,t1", "tapped [cop] bound [cop]")
	s.Want("cards cop,k", "tapped [] bound []")
}

func TestS15BindLater(t *testing.T) {
	s := triggered(t, "rules.bind=later")
	s.night("s possess doc; s heir t1; cop track k")
	s.Offered("s", "bind", "")
	s.Want("told doc", "")
	s.day("t1 possess cop; t1 bind doc; all vote t2")
	s.Offered("t1", "bind", "doc")
}

func TestS15ACardIsTappedOnceAndBoundOnce(t *testing.T) {
	s := triggered(t, "")
	s.night("s possess doc; s bind doc; s heir t1; cop track k")
	s.day("t1 possess t2; all vote t3")
	s.Offered("t1", "possess", "k cop s t2 t3")
	s.Offered("t1", "bind", "t2")
	s.Want("cards s", "tapped [doc] bound [doc]")
}

func TestS15ACardFlippedByPrayCanBeTappedAndBound(t *testing.T) {
	s := deal(t, large, nightFirst)
	s.night("doc pray t1")
	s.day("s possess doc; s bind doc; all vote t1")
	s.Want("cards s", "tapped [doc] bound [doc]")
	s.Want("told doc", "")
}

func TestS15StarsRespondInSeatOrderAndLearnOfCardsOnly(t *testing.T) {
	s := deal(t, twoStars, "")
	s.day("all vote t4; s2 story_miracle")
	s.Want("told s1", "s1 gets a ★; triggered by s2")
	s.night("s1 possess s2; s2 possess cop; s2 bind cop; s1 heir t1; s2 heir t2")
	s.Offered("s2", "bind", "cop")
	s.Want("told s1", "s1 possess s2; s1 heir t1; cop is tapped; cop is bound")
	s.Want("stars", "t1 t2")
}

func TestS15AStarWorksThroughSealsAndFlippedCards(t *testing.T) {
	s := triggered(t, "")
	s.night("s possess doc; s bind doc; s heir doc; k seal s")
	s.day("all vote t1; doc miracle")
	s.night("k seal doc; doc possess cop; doc heir t2")
	s.Want("cards t2", "tapped [cop doc] bound [doc]")
}

func TestS15AKillerWithTheStarSharesItWithTheKillers(t *testing.T) {
	s := deal(t, large, nightFirst)
	s.night("cop track t1")
	s.day("s possess cop; s heir k1; all vote t1")
	s.Want("told k2", "k1 gets a ★")
	s.Want("cards k2", "tapped [cop] bound []")
	s.night("cop investigate k1")
	s.Want("told cop", "cop investigate k1; k1 is a killer; k1 has a ★")
	s.Want("told k2", "report: cop investigate k1")
	s.day("all vote k2; k1 miracle")
	s.Want("out", "t1")
	s.night("k1 bind cop; k1 heir k2; k1 knife s")
	s.Want("stars", "k2")
	s.Want("out", "s t1")
}

func TestS15WithoutTakesAStarsAbilityAway(t *testing.T) {
	for without, left := range map[string]string{"miracle": "story_miracle", "story_miracle": "miracle", "miracle,story_miracle": ""} {
		s := deal(t, small, "rules.without="+without)
		s.day("all vote t1")
		s.Offered("s", "miracle", left)
	}
	s := triggered(t, "rules.without=possess")
	s.night("s heir t1")
	s.Offered("s", "possess", "")
	s = triggered(t, "rules.without=bind")
	s.night("s possess k")
	s.Offered("s", "bind", "")
}

func TestS16StarMovesEvenIfTheGiverIsOut(t *testing.T) {
	s := triggered(t, "")
	s.night("s heir t1; k knife s; cop investigate t1")
	s.Want("told cop", "cop investigate t1; t1 is town")
	s.Want("stars", "t1")
}

func TestS16HostDrawsIfTheHeirIsOutOrHasHeldAStar(t *testing.T) {
	s := deal(t, "k s t1 t2 t3", "")
	gametest.WantChances(t, map[string]float64{"k": 1. / 3, "t2": 1. / 3, "t3": 1. / 3}, func() string {
		s.again().day("all vote t1; s miracle")
		s.night("s heir t1; k knife t1")
		return s.Fact("stars")
	})
	gametest.WantChances(t, map[string]float64{"k": 1. / 3, "t2": 1. / 3, "t3": 1. / 3}, func() string {
		s.again().day("all vote t1; s miracle")
		s.night("s heir t1")
		s.day("all vote t2; t1 miracle")
		s.night("t1 heir s")
		return s.Fact("stars")
	})
}

func TestS16WithNoEligibleHeirAFormerHolderGetsIt(t *testing.T) {
	s := deal(t, "k s1 s2 s3", "")
	// The killer takes the first ★. That frees s1 for the second, and s2 for the third, whomever they named.
	gametest.WantChances(t, map[string]float64{"k s1 s2": 1}, func() string {
		s.again().day("all vote k; s1 miracle")
		s.night("s1,s2,s3 heir k")
		return s.Fact("stars")
	})
}

func TestS16WithEveryoneHoldingOneTheStarIsLost(t *testing.T) {
	s := deal(t, "k s1 s2 s3", "")
	s.day("all vote k; s1 miracle")
	s.night("s1,s2,s3 heir k; k knife s1")
	s.Want("stars", "k s2")
}

func TestS16StarDeath(t *testing.T) {
	for setting, want := range map[string]map[string]float64{
		"lost":   {"": 1},
		"passed": {"k": 0.25, "t1": 0.25, "t2": 0.25, "t3": 0.25},
	} {
		s := deal(t, small, "rules.star_death="+setting)
		gametest.WantChances(t, want, func() string {
			s.again().day("all vote s")
			return s.Fact("stars")
		})
	}
}

func TestS20TheHeirIsTriggeredByThePhaseInWhichTheStarMoves(t *testing.T) {
	s := triggered(t, "")
	s.night("s heir t1; cop track k")
	s.Want("told t1", "t1 gets a ★; triggered by cop")
	s.Want("told s", "s heir t1")
	s.day("t1 heir t2; all vote t3")
	s.Want("stars", "t2")
	s.Want("triggered", "")
}

func TestS20AStarPassedFromTheDeadIsTriggeredToo(t *testing.T) {
	s := deal(t, small, "rules.star_death=passed")
	s.day("all vote s; s story_miracle")
	heir := s.Fact("stars")
	s.Want("told "+heir, heir+" gets a ★; triggered by s")
}

func TestS22AbsentStarUsesNothingAndTheHostDrawsItsHeir(t *testing.T) {
	s := deal(t, small, "")
	gametest.WantChances(t, map[string]float64{"k": 0.25, "t1": 0.25, "t2": 0.25, "t3": 0.25}, func() string {
		s.again().day("all vote t1; s miracle")
		s.night("s absent")
		s.Offered("s", "possess", "")
		return s.Fact("stars")
	})
}

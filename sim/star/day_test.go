package star

import (
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/gametest"
)

const (
	small      = "k s t1 t2 t3"
	large      = "k1 k2 cop doc s t1 t2 t3 t4 t5 t6 t7"
	twoStars   = "k cop doc s1 s2 t1 t2 t3 t4"
	nightFirst = "rules.first_phase=night "
)

func TestS1DealsRolesAndStarsAtRandom(t *testing.T) {
	setup := gametest.Setup(t, testBots(nil), "roles.killer=1 roles.cop=1 roles.townie=3 rules.stars=2")
	var first string
	engine, id := setup.Game().NewEngine(setup), sim.GameID{}
	watch(engine, func(g *game, _ sim.Seats, e Event) {
		if v := g.view(0); e.Kind == phaseBegan && e.Phase.Number == 0 {
			first = roles[v.Role()].Key + map[sim.Seats]string{1: "★"}[v.Stars()]
		}
	})
	gametest.WantChances(t, map[string]float64{"killer": 0.2, "cop": 0.2, "townie": 0.2, "townie★": 0.4}, func() string {
		id.Number++
		engine.Play(id)
		return first
	})
}

func TestS1FirstPhase(t *testing.T) {
	for setting, want := range map[string][2]sim.Phase{
		"day":   {{Number: 0}, {Number: 1, Night: true}},
		"night": {{Number: 1, Night: true}, {Number: 1}},
	} {
		s := deal(t, large, "rules.first_phase="+setting)
		first := s.viewOf("k1").Phase()
		s.play(first.Night, "")
		if got := [2]sim.Phase{first, s.viewOf("k1").Phase()}; got != want {
			t.Errorf("first_phase %s opens with %v, want %v", setting, got, want)
		}
	}
}

func TestS1ArmsTheCriticalPointsAtTheDeal(t *testing.T) {
	s := deal(t, "k s t", "")
	s.Want("announced", "town critical")
	s.Want("told s", "s gets a ★")
	s.Want("told k,t", "")
}

func TestS2TalkGoesOnUntilARoundIsSilent(t *testing.T) {
	s := deal(t, large, "")
	s.day("cop say cop cop -; k1 whisper; all vote t1")
	s.Offered("k1,t7", "talk", "0 | 1 | 2")
	s.Want("board", "cop")
	s.Want("chat k1,k2", "k1")
	s.Want("chat cop,s", "")
	s.night("")
	s.Offered("k1", "talk", "")
	s.day("cop say cop; all vote t2")
	s.Offered("cop", "talk", "0 | 1 | 2 | 3 | 4 | 5")
	s.Offered("t1", "talk", "")
}

func TestS3BallotsArePublicAndTheMostVotesChoose(t *testing.T) {
	s := deal(t, small, "")
	s.day("k,s vote t1; t1 vote k; t2 vote t2")
	s.Want("ballots", "k>t1 s>t1 t1>k t2>t2 t3>-")
	s.Want("announced", "chosen t1; out t1")
	s.night("")
	s.day("all vote t2")
	s.Offered("k", "vote", "k s t2 t3")
	s.Offered("t1", "vote", "")
}

func TestS3OnlyTheFirstAbstentionIsFree(t *testing.T) {
	s := deal(t, small, "")
	s.day("k,s,t3 vote t1")
	s.night("")
	s.day("k vote -; s vote t2; t3 vote k")
	s.Want("ballots", "k>- s>t2 t2>t2 t3>k")
	s.Want("out", "t1 t2")
}

func TestS4RunOffIsAmongTheTiedAndEveryoneVotes(t *testing.T) {
	s := deal(t, small, "")
	s.day("k,t2 vote t1; s,t1 vote t2; t3 vote k t2")
	s.Offered("k,t1,t3", "vote", "k s t1 t2 t3 | t1 t2")
	s.Offered("k,t3", "polls", "0 | 1") // no ballot shows until its round closes
	s.Want("out", "t2")
}

func TestS4AbstainingAgainInARunOffIsASelfVoteOnlyForACandidate(t *testing.T) {
	s := deal(t, small, "")
	s.day("k vote t1; s vote t2; t1,t3 vote - -; t2 vote - t1")
	s.Want("ballots", "k>t1 s>t2 t1>t1 t2>t1 t3>-")
}

func TestS4WithNoVotesEveryoneIsTied(t *testing.T) {
	s := deal(t, small, "")
	s.day("k vote - t3")
	s.Offered("k", "vote", "k s t1 t2 t3 | k s t1 t2 t3")
	s.Want("ballots", "k>t3 s>s t1>t1 t2>t2 t3>t3")
	s.Want("out", "t3")
}

func TestS4HostDrawsAfterThreeRunOffs(t *testing.T) {
	s := deal(t, small, "")
	gametest.WantChances(t, map[string]float64{"t1": 0.5, "t2": 0.5}, func() string {
		s.again().day("k,t2 vote t1; s,t1 vote t2")
		return s.Fact("out")
	})
	s.Offered("k", "vote", "k s t1 t2 t3 | t1 t2 | t1 t2 | t1 t2")
	s.Want("ballots", "k>t1 s>t2 t1>t2 t2>t1 t3>-")
}

func TestS4CountsLargeVotesAtATableOf64(t *testing.T) {
	s := deal(t, "k"+gametest.Numbered("t", 63), "")
	s.day("all vote t63; t1,t2,t3,t4,t5,t6,t7,t8,t9,t10,t11,t12,t13,t14,t15 vote k")
	s.Want("out", "t63")
	s.night("k knife t62")
	s.Want("announced", "out t62")
}

func TestS5MiracleSavesAndTriggers(t *testing.T) {
	s := deal(t, small, "")
	s.day("all vote t1; s miracle")
	s.Offered("s", "miracle", "miracle story_miracle")
	s.Offered("k,t1", "miracle", "")
	s.Want("announced", "chosen t1; saved t1; out -")
	s.Want("told s", "s gets a ★; s miracle t1; triggered by s")
	s.Want("told t1,k", "")
}

func TestS5StoryMiracleTriggersAndSavesNobody(t *testing.T) {
	s := deal(t, small, "")
	s.day("all vote t1; s story_miracle")
	s.Want("announced", "chosen t1; out t1")
	s.Want("triggered", "s")
}

func TestS5MiracleCannotSaveItsUserNorSomeoneSaved(t *testing.T) {
	s := deal(t, twoStars, "")
	s.day("all vote s1; s2 miracle")
	s.Offered("s1", "miracle", "story_miracle")
	s.Want("out", "")
	s.again().day("all vote t1; s1 miracle")
	s.Offered("s2", "miracle", "story_miracle")
}

func TestS5StoryRescue(t *testing.T) {
	const both = "miracle story_miracle"
	for setting, want := range map[string]struct{ first, afterLoss, afterNone string }{
		"any_day": {both, both, both}, "after_loss": {"miracle", both, "miracle"}, "never": {"miracle", "miracle", "miracle"},
	} {
		s := deal(t, "k s t1 t2 t3 t4 t5 t6", "rules.story_rescue="+setting)
		s.day("all vote t1")
		s.Offered("s", "miracle", want.first)
		s.night("k knife t2")
		s.day("all vote t3")
		s.Offered("s", "miracle", want.afterLoss)
		s.night("")
		s.day("all vote t4")
		s.Offered("s", "miracle", want.afterNone)
	}
}

func TestS5TriggeredStarHasNoMiracle(t *testing.T) {
	s := deal(t, large, nightFirst)
	s.night("cop track t1")
	s.day("all vote t1")
	s.Offered("s", "miracle", "")
}

func TestS6ThePoisonedGoOutWithTheChosen(t *testing.T) {
	for chosen, out := range map[string]string{"t2": "t1 t2", "t1": "t1"} {
		s := deal(t, large, nightFirst)
		s.night("k1 poison t1")
		s.day("all vote " + chosen)
		s.Want("announced", "chosen "+chosen+"; out "+out)
	}
}

func TestS22AbsentPlayerNeitherTalksNorVotesNorActs(t *testing.T) {
	s := deal(t, small, "")
	s.day("t1,s absent; k vote t1 t1; t2 vote t2 t3; t3 vote t3 t2")
	s.Offered("t1,s", "talk", "")
	s.Offered("t1,s", "vote", "")
	s.Offered("s", "miracle", "")
	s.Want("ballots", "k>t1 s>- t1>t1 t2>t3 t3>t2")
	s.night("k absent")
	s.Offered("k", "order", "")
}

func TestS22AbsenceIsDrawnForEachPlayerAndPhase(t *testing.T) {
	s := deal(t, "k cop s t1 t2 t3", nightFirst+"table.absence=25%")
	gametest.WantChances(t, map[string]float64{"": 0.75 * 0.75, "k": 0.75 * 0.25, "cop": 0.75 * 0.25, "k cop": 0.25 * 0.25}, func() string {
		s.again().night("")
		return s.List(s.Unasked("order") & sim.FirstSeats(2))
	})
}

func TestS23MutedPlayersStillVoteAndAct(t *testing.T) {
	s := deal(t, large, "table.story_defeat=100%")
	s.day("all vote t1")
	s.Offered("k1,t1", "talk", "0")
	s.night("")
	s.day("all vote t2")
	s.Offered("k1,cop,t3", "talk", "")
	s.night("k1 knife t3")
	s.Want("out", "t1 t2 t3")
}

func TestS23StoryDefeatIsAChanceEachDawnAndLasts(t *testing.T) {
	s := deal(t, large, nightFirst+"table.story_defeat=50%")
	gametest.WantChances(t, map[string]float64{"k1": 0.75, "": 0.25}, func() string {
		s.again().night("")
		s.day("all vote t1")
		s.night("")
		s.day("all vote t2")
		return s.List(s.Unasked("talk") & sim.FirstSeats(1))
	})
}

func TestS23OnlyTheMurderedCanGoOnTalking(t *testing.T) {
	s := deal(t, large, nightFirst+"table.story_evasion=100%")
	s.night("k1 knife t1; k2 poison t2")
	s.day("t1 say cop -; all vote t3")
	s.Want("board", "t1")
	s.Offered("t1", "vote", "")
	s.night("")
	s.day("all vote t4")
	s.Offered("t1,t2", "talk", "0")
	s.Offered("t3", "talk", "")
}

func TestS23APoisonedPlayerWhoIsVotedOutHasNoEvasions(t *testing.T) {
	s := deal(t, large, nightFirst+"table.story_evasion=100%")
	s.night("k1 poison t1")
	s.day("all vote t1")
	s.night("")
	s.day("all vote t2")
	s.Offered("t1", "talk", "")
}

func TestS23BothEvasionsMustWork(t *testing.T) {
	s := deal(t, small, nightFirst+"table.story_evasion=50%")
	gametest.WantChances(t, map[string]float64{"": 0.25, "t1": 0.75}, func() string {
		s.again().night("k knife t1")
		s.day("all vote t2")
		return s.List(s.Unasked("talk"))
	})
}

func TestS23MutedVictimStaysSilent(t *testing.T) {
	s := deal(t, large, nightFirst+"table.story_evasion=100% table.story_defeat=100%")
	s.night("k1 knife t1; k2 poison t2")
	s.day("all vote t3")
	s.night("")
	s.day("all vote t4")
	s.Offered("t1", "talk", "0") // out before the dawn's falls
	s.Offered("t2", "talk", "")
}

func TestPublicDiceAreTheSameForAllAndNewEachDay(t *testing.T) {
	s := deal(t, large, "")
	s.day("all vote t1")
	first := s.viewOf("k1").Dice()
	s.night("")
	if first != s.viewOf("cop").Dice() {
		t.Error("the roll differs by seat, or changed overnight")
	}
	s.day("all vote t2")
	if first == s.viewOf("k1").Dice() {
		t.Error("two days have the same roll")
	}
}

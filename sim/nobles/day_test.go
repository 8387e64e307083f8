package nobles

import (
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/gametest"
)

const (
	// everyKind has each kind of couple, and r0 single.
	everyKind = "r0 r1+g1 r2+r3 g2+g3 n"
	// long keeps quiet nights and lonely ones from cutting a test short.
	long = "rules.guardians_win_from=9 rules.marks_to_convert=9 "
)

// dealChances checks how often the real deal gives each result.
func dealChances(t *testing.T, want map[string]float64, see func(*game) string) {
	setup := gametest.Setup(t, testBots(nil), "roles.renegade=1 roles.guardian=2 roles.noble=1")
	var result string
	g := watch(setup.Game().NewEngine(setup), func(g *game, _ sim.Seats, e Event) {
		if e.Kind == NewPartners && e.Phase.Number == 0 {
			result = see(g)
		}
	})
	var id sim.GameID
	gametest.WantChances(t, want, func() string {
		id.Number++
		g.Play(id)
		return result
	})
}

func TestN1DealsRolesAtRandom(t *testing.T) {
	dealChances(t, map[string]float64{"renegade": 0.25, "guardian": 0.5, "noble": 0.25}, func(g *game) string {
		return roles[g.view(0).Role()].Key
	})
}

func TestN2RenegadesNameTheirLovesBeforeTheCouplesAreMade(t *testing.T) {
	s := deal(t, "r1+g1 r2+g2 n", "r1 love r2", "")
	s.Offered("r1", "love", "g1 r2 g2 n")
	s.Offered("r1", "partners", "0")
	s.Offered("g1,n", "love", "")
	s.Want("told r1", "r1 loves r2; r1 with g1")
	s.Want("told r2", "r2 loves n; r2 with g2")
	s.Want("team r1", "r1")
	s.Want("told n", "")
}

func TestN3PairsAllButTheNoblesAndLeavesAnyOneSingle(t *testing.T) {
	dealChances(t, map[string]float64{"lowest": 1. / 3, "middle": 1. / 3, "highest": 1. / 3}, func(g *game) string {
		commoners := g.Seats &^ g.holders[Noble]
		return map[sim.Seats]string{
			commoners.First().Set():        "lowest",
			commoners.Rest().First().Set(): "middle",
			commoners.Rest().Rest():        "highest",
		}[commoners&^g.coupled]
	})
}

func TestN3TheDealCanWinTheGame(t *testing.T) {
	setup := gametest.Setup(t, testBots(nil), "roles.renegade=1 roles.guardian=1 roles.noble=1")
	engine, id := setup.Game().NewEngine(setup), sim.GameID{}
	gametest.WantChances(t, map[string]float64{"renegades true_love 0": 0.5, "": 0.5}, func() string {
		id.Number++
		if outcome := engine.Play(id); outcome.Days == 0 {
			return gametest.Result(Game(), outcome)
		}
		return ""
	})
}

func TestN3PartnersKnow(t *testing.T) {
	s := deal(t, everyKind, "", "rules.partners_know=seat")
	s.Want("told g1", "g1 with r1")
	s = deal(t, everyKind, "", "rules.partners_know=role")
	s.Want("told g1", "r1 is a renegade; g1 with r1")
	s.skipTo("r0 ntr g2; g2 accept r0")
	s.Want("told r0", "r0 marked; r0 ntr g2; g2 is a guardian; r0 with g2")
}

func TestN4TheTableTalksAndBallotsArePublic(t *testing.T) {
	s := deal(t, "r1+g1 r2+g2 n1 n2", "", "")
	s.day("r1 say guardian -; n1 whisper; r1,g1 vote r2; r2 vote -")
	s.Offered("r1", "talk", "0 | 1")
	s.Offered("g2", "vote", "r1 g1 r2 g2 n1 n2")
	s.Offered("n2", "polls", "0") // no ballot shows until the vote closes
	s.Want("board", "r1")
	s.Want("chat n1,n2", "n1")
	s.Want("chat r1,g1", "")
	s.Want("ballots", "r1>r2 g1>r2 r2>- g2>g2 n1>n1 n2>n2")
}

func TestN5OnlyASoleLeaderIsHit(t *testing.T) {
	for votes, out := range map[string]string{
		"all vote -":                     "",
		"all vote -; n vote r0":          "r0",
		"r1,g1 vote r0; r3,g2 vote r2":   "",
		"all vote r0; r1,g1,g2 vote r2":  "r0",
		"all vote r0; r1,g1,g2,n vote n": "",
	} {
		s := deal(t, everyKind, "", "")
		s.day(votes)
		s.Want("out", out)
	}
}

func TestN5ALoneSurvivorWhoAbstainsIsNotHit(t *testing.T) {
	s := deal(t, "r1+g1 n", "", long+"rules.red_card=forfeits")
	for _, votes := range []string{"n vote -", "n vote -", "n vote -", "all vote g1", "r1 vote -"} {
		s.day(votes)
		s.night("")
	}
	s.Want("out", "g1 n")
}

func TestN5TheVoteCanEndTheGame(t *testing.T) {
	s := deal(t, "r1 r2+g1 n", "", "")
	s.day("all vote r2")
	s.Want("result", "nobles all_single 1")
}

func TestN5AtATableOf64(t *testing.T) {
	s := deal(t, "n r1+g1 r2+r3"+gametest.Numbered("gg", 57)+" r4+g4", "", "")
	s.day("all vote r4")
	s.night("n barbecue r1")
	s.Want("announced", "by day r4 g4; by night r1 g1")
}

func TestN23ThreeAbstentionsOrAbsencesMakeARedCard(t *testing.T) {
	s := deal(t, everyKind, "", long)
	for _, move := range []string{"r1 vote -", "r1 absent", ""} {
		s.day(move)
		s.night("r1 absent")
	}
	s.Want("out", "")
	s.day("r1 absent")
	s.Offered("r1", "talk", "")
	s.Offered("r1", "vote", "")
	s.Want("out", "r1 g1")
	s.night("")
	s.Want("announced", "by day r1 g1; by night -")
}

func TestN23RedCardBeatsDefendAndDignity(t *testing.T) {
	s := deal(t, everyKind, "", long)
	for _, night := range []string{"", "g1 defend"} {
		s.day("r1,n vote -")
		s.night(night)
	}
	s.day("r1,n vote -")
	s.Want("out", "r1 n")
	s.Want("marks g1", "1")
}

func TestN23ThreeBluesMakeAYellow(t *testing.T) {
	s := deal(t, "r1+r2 r3+r4 g1+g2 n", "", long+"table.misconduct=100%")
	// Blues make yellows on days 3 and 6, on top of two abstentions by r1 and one by r3.
	for _, test := range []struct{ moves, out string }{
		{"r1,r3 vote -", ""}, {"r1 vote -", ""}, {"", "r1"}, {"", "r1"}, {"", "r1"}, {"", "r1 r3"},
	} {
		s.day(test.moves)
		s.Want("out", test.out)
		s.night("")
	}
}

func TestN23MisconductIsAChanceEachDay(t *testing.T) {
	s := deal(t, everyKind, "", long+"table.misconduct=80%")
	gametest.WantChances(t, map[string]float64{"r0": 0.512, "": 0.488}, func() string {
		s.again()
		for range 2 {
			s.day("r0 vote -")
			s.night("")
		}
		s.day("")
		return s.Fact("out")
	})
}

func TestN23RedCard(t *testing.T) {
	for _, test := range []struct{ setting, table, abstainers, result string }{
		{"ejects", "r1+r2 g1+g2 r3+r4 n", "r1,g1", ""},
		{"forfeits", "r1+r2 g1+g2 r3+r4 n", "r1,g1", "nobles last_standing 3"},
		{"forfeits", "r1+r2 g1+g2 n", "all", "- all_lost 3"},
		// A martyr is gone before their turn for a card comes, but not after it.
		{"forfeits", "r1+g1 r2+g2 n", "all", "guardians last_standing 3"},
		{"forfeits", "g1+r1 g2+r2 n", "all", "- all_lost 3"},
	} {
		s := deal(t, test.table, "", long+"rules.red_card="+test.setting)
		for range 2 {
			s.day(test.abstainers + " vote -")
			s.night("")
		}
		s.day(test.abstainers + " vote -")
		s.Want("result", test.result)
	}
}

func TestN23AbsentAtNightGivesNoOrderAndAcceptsNothing(t *testing.T) {
	s := deal(t, everyKind, "", "")
	s.skipTo("r1,g2 absent; r0 ntr g2")
	s.Offered("r1,g2", "orders", "")
	s.Offered("g2", "accept", "")
	s.Want("told g2", "g2 asked by r0")
}

func TestN23HostBarbecuesALivingCommonerForAbsentNobles(t *testing.T) {
	s := deal(t, "r0 r1+r2 g1 n1 n2", "", "")
	gametest.WantChances(t, map[string]float64{"r0 r1": 1. / 3, "r0 r2": 1. / 3, "r0 g1": 1. / 3}, func() string {
		s.again().day("all vote r0")
		s.night("n1,n2 absent")
		return s.Fact("out")
	})
}

func TestN23AbsenceIsDrawnForEachPhase(t *testing.T) {
	s := deal(t, "r1+g1 r2+g2 r3+g3 n", "", "table.absence=25%")
	gametest.WantChances(t, map[string]float64{"": 0.75 * 0.75, "n": 2 * 0.75 * 0.25, "nn": 0.25 * 0.25}, func() string {
		n := s.Seat("n").Set()
		s.again().day("")
		missed := s.List(s.Unasked("vote") & n)
		s.night("")
		return missed + s.List(s.Unasked("barbecue")&n)
	})
}

func TestPublicDiceAreTheSameForAllAndNewEachDay(t *testing.T) {
	s := deal(t, everyKind, "", "")
	s.day("")
	first := s.viewOf("n").Dice()
	s.night("")
	overnight := s.viewOf("r1").Dice()
	s.day("")
	if next := s.viewOf("n").Dice(); overnight != first || next == first {
		t.Errorf("rolls: %v by day, %v that night, %v the next day", first, overnight, next)
	}
}

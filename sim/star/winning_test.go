package star

import (
	"strings"
	"testing"

	"github.com/bansha/bansha/sim/internal/gametest"
)

func TestS17TownWinsWhenTheKillersAreOut(t *testing.T) {
	s := deal(t, small, "")
	s.day("all vote k")
	s.Want("result", "town killers_out 1")

	s = deal(t, "k t1 t2 t3", nightFirst)
	s.night("k poison t1")
	s.day("all vote k")
	s.Want("result", "town killers_out 1")
}

func TestS17KillersWinAtParityOrBeyond(t *testing.T) {
	for _, town := range []string{"t1 t2 t3", "t1 t2 t3 t4"} {
		s := deal(t, "k1 k2 "+town, nightFirst)
		s.night("k1 knife t1; k2 knife t2")
		s.Want("result", "killers parity 0")
	}
}

func TestS17Reveal(t *testing.T) {
	for setting, want := range map[string][2]string{"none": {}, "faction": {"k1", ""}, "role": {"k1", "cop"}} {
		s := deal(t, "k1 k2 cop c2 t1 t2 t3", nightFirst+"rules.reveal="+setting)
		s.night("k1 knife cop; k2 knife k1")
		v := s.viewOf("t1")
		if got := [2]string{s.List(v.Revealed(Killer)), s.List(v.Revealed(Cop))}; got != want {
			t.Errorf("reveal %s shows %q, want %q", setting, got, want)
		}
	}
}

func TestS18TownCritical(t *testing.T) {
	for _, test := range []struct{ setting, night, result string }{
		{"strict", "", "killers town_critical 1"},
		{"strict", "k1 knife k2", "killers town_critical 1"},
		{"strict", "k1 knife k2; k2 knife k1", "town killers_out 1"},
		{"strict", "k1 knife t2", "killers parity 1"},
		{"lenient", "", "killers town_critical 1"},
		{"lenient", "k1 knife k2", ""},
		{"off", "", ""},
	} {
		s := deal(t, "k1 k2 t1 t2 t3 t4", "rules.town_critical="+test.setting)
		s.day("all vote t1")
		s.Want("result", "")
		if armed := test.setting != "off"; s.viewOf("t2").TownAtCritical() != armed || strings.HasSuffix(s.Fact("announced"), "town critical") != armed {
			t.Errorf("%s: announced %q", test.setting, s.Fact("announced"))
		}
		s.night(test.night)
		s.Want("result", test.result)
	}
}

// pinned returns a game in which the only killer has just been bound, in day 1.
func pinned(t *testing.T, settings string) *scene {
	s := deal(t, "k cop s t1 t2 t3 t4 t5", nightFirst+settings)
	s.night("cop track k")
	s.day("s possess k; s bind k; s heir t1; all vote t5")
	return s
}

func TestS18KillersLoseIfNobodyGoesOutInThePhaseAfter(t *testing.T) {
	s := pinned(t, "rules.killer_critical=flipped")
	s.Want("announced", "chosen t5; out t5; killers critical")
	s.Want("result", "")
	s.night("")
	s.Want("result", "town killer_critical 1")

	s = pinned(t, "rules.killer_critical=off")
	s.night("")
	s.Want("result", "")
}

func TestS18BothCriticalPointsAtOnce(t *testing.T) {
	s := deal(t, "k cop s t1", nightFirst)
	s.night("cop track k")
	s.day("s possess k; s bind k; all vote cop")
	s.Want("announced", "chosen cop; out cop; town critical; killers critical")
	s.night("")
	s.Want("result", "- both_critical 1")
}

func TestS19KillerCriticalTest(t *testing.T) {
	for setting, result := range map[string]string{"once": "", "every_phase": "town killer_critical 2"} {
		s := triggered(t, "rules.killer_critical_test="+setting)
		s.night("s possess k; s bind k")
		s.day("all vote t1")
		s.Want("result", "")
		s.night("")
		s.Want("result", result)
	}
}

func TestS19TappedCardsArmTheKillersOnlyIfTheRulingSaysSo(t *testing.T) {
	for setting, announced := range map[string]string{"flipped": "out -", "tapped": "out -; killers critical", "off": "out -"} {
		s := triggered(t, "rules.killer_critical="+setting)
		s.night("s possess k")
		s.Want("announced", announced)
	}
}

func TestS19WhoseCardsCount(t *testing.T) {
	for setting, announced := range map[string]string{"living": "chosen k2; out k2; killers critical", "all": "chosen k2; out k2"} {
		s := deal(t, large, "rules.killer_critical_counts="+setting)
		s.day("all vote t1; s miracle")
		s.night("s possess k1; s bind k1")
		s.Want("announced", "out -")
		s.day("all vote k2")
		s.Want("announced", announced)
	}
	s := pinned(t, "rules.killer_critical_counts=all")
	s.Want("announced", "chosen t5; out t5; killers critical")
}

func TestS19SecretCriticalPointsAreTestedAllTheSame(t *testing.T) {
	s := deal(t, "k cop s t1", nightFirst+"rules.critical_notice=secret")
	s.night("cop track k")
	s.day("s possess k; s bind k; all vote cop")
	s.Want("announced", "chosen cop; out cop")
	if v := s.viewOf("k"); v.TownAtCritical() || v.KillersAtCritical() {
		t.Error("the view shows a secret critical point")
	}
	s.night("")
	s.Want("result", "- both_critical 1")
}

func TestS21GameIsUnfinishedAsThe64thDayEnds(t *testing.T) {
	for _, first := range []string{"day", "night"} {
		s := deal(t, "k s t1 t2", "rules.first_phase="+first)
		for range 64 {
			if s.viewOf("k").Phase().Night {
				s.night("")
			}
			holder, chosen := s.Fact("stars"), "k"
			if holder == "k" {
				chosen = "s"
			}
			s.day("all vote " + chosen + "; " + holder + " miracle")
		}
		s.Want("result", "- unfinished 64")
	}
}

func TestUnplayableSetupsAreRefused(t *testing.T) {
	for spec, playable := range map[string]bool{
		"roles.townie=3":                              false,
		"roles.killer=2 roles.townie=2":               false,
		"roles.killer=2 roles.townie=2 roles.cop=1":   true,
		"roles.killer=1 roles.townie=2 rules.stars=2": true,
		"roles.killer=1 roles.townie=2 rules.stars=3": false,
		"roles.killer=1 roles.cop=2 rules.stars=0":    true,
		"roles.killer=1 roles.townie=64":              false,
	} {
		if err := gametest.Setup(t, testBots(nil), spec).Validate(); (err == nil) != playable {
			t.Errorf("%s: %v", spec, err)
		}
	}
}

func TestIllegalChoicesAreFouls(t *testing.T) {
	// Each game opens with t7 voted out and the ★ triggered.
	for _, test := range []struct{ night, day, foul string }{
		{night: "cop knife t1", foul: "used Knife"},
		{night: "k1 knife k1", foul: "for Knife"},
		{night: "k1 poison t7", foul: "for Poison"},
		{night: "k1 seal -", foul: "for Seal"},
		{night: "cop track cop", foul: "for Track"},
		{night: "doc pray stranger", foul: "for Pray"},
		{night: "s possess s", foul: "for Possess"},
		{night: "s possess t1; s bind t2", foul: "for Bind"},
		{night: "s heir s", foul: "heir"},
		{night: "s heir -", foul: "heir"},
		{night: "s heir t7", foul: "heir"},
		{day: "t1 vote t7", foul: "for a vote"},
		{day: "t1 vote stranger", foul: "for a vote"},
		{day: "k1,k2,s vote t1 t3; cop,doc,t1 vote t2", foul: "for a vote"},
		{day: "all vote t6; t6 miracle", foul: "used Miracle"},
		{day: "cop whisper", foul: "no killer"},
		{day: "cop say jester", foul: "not in the game"},
	} {
		s := deal(t, large, "")
		s.day("all vote t7; s story_miracle")
		gametest.WantFoul(t, test.foul, func() {
			s.night(test.night)
			s.day(test.day)
		})
	}
}

func TestAViewThatABotBuildsIsNobodys(t *testing.T) {
	s := deal(t, large, nightFirst)
	s.night("k1 seal t1")
	forged := View{Public: s.viewOf("t1").Public}
	if forged.Team() != 0 || forged.Role() == Killer {
		t.Errorf("the view has the team %q", s.List(forged.Team()))
	}
}

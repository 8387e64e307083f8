package nobles

import (
	"testing"

	"github.com/bansha/bansha/sim/internal/gametest"
)

func TestN18RenegadesLoseAndTheOthersPlayOn(t *testing.T) {
	s := deal(t, "r0 g1+g2 n", "", "")
	s.day("all vote r0")
	s.Want("result", "")
	s.night("n barbecue g1")
	s.Want("result", "nobles all_single 1")
}

func TestN18TheLastRenegadeConvertsWithoutWinning(t *testing.T) {
	s := deal(t, "r0 g1+g2 n", "", "rules.marks_to_convert=1")
	s.skipTo("n barbecue r0")
	s.Want("result", "")
	s.skipTo("")
	s.Want("result", "guardians quiet_night 2")
}

func TestN18FallenGuardians(t *testing.T) {
	for setting, result := range map[string]string{"can_win": "guardians quiet_night 2", "lose": ""} {
		s := deal(t, "r1+r2 g0 n", "", "rules.fallen_guardians="+setting)
		s.skipTo("n barbecue g0")
		s.skipTo("")
		s.Want("result", result)
	}
	for setting, result := range map[string]string{"can_win": "nobles all_single 1", "lose": "nobles last_standing 1"} {
		s := deal(t, "r1+g1 n", "", "rules.fallen_guardians="+setting)
		s.day("all vote r1")
		s.Want("result", result)
	}
}

func TestN18AFactionThatHasLostCannotWin(t *testing.T) {
	for _, test := range []struct{ ejected, night string }{
		{"r0", "r2 elope r1; r1 elope r2"},     // true love
		{"g0", ""},                             // a quiet night
		{"n2", "r1,r2 breakup; n barbecue g3"}, // all single
	} {
		s := deal(t, "r0 g0 r1+g1 r2+g2 g3+g4 n n2 n3", "r1 love r2",
			"rules.red_card=forfeits rules.renegade_goal=one rules.guardians_win_from=3 rules.marks_to_convert=9")
		for _, night := range []string{"n barbecue n3", "g3 defend; n barbecue g3", test.night} {
			s.day(test.ejected + " vote -")
			s.night(night)
		}
		s.Want("result", "")
	}
}

func TestN19OnlyLivingRenegadesCountAndLoveNeedNotBeMutual(t *testing.T) {
	s := deal(t, "r0 r1+g1 n", "r1 love g1", "")
	s.Want("result", "")
	s.day("all vote r0")
	s.Want("result", "renegades true_love 1")
}

func TestN19ALoveWhoIsNowANobleStillCounts(t *testing.T) {
	s := deal(t, "r0 g1+g2 r2+g3 n", "r2 love r0", "rules.marks_to_convert=2 rules.win_check=at_dawn")
	s.skipTo("r0 elope r2; r2 elope r0; r0 ntr g1; g1 accept r0; n barbecue g1")
	s.Want("nobles", "r0 n")
	s.Want("result", "renegades true_love 1")
}

func TestN19RenegadeGoal(t *testing.T) {
	const three, four = "r1+g1 r2+g2 r3+g3 n", "r1+g1 r2+g2 r3+g3 r4+g4 n"
	for _, test := range []struct {
		goal, table, loves string
		wins               bool
	}{
		{"all", three, "r1 love g1; r2 love g2", false},
		{"all", three, "r1 love g1; r2 love g2; r3 love g3", true},
		{"half", three, "r1 love g1", false},
		{"half", three, "r1 love g1; r2 love g2", true},
		{"half", four, "r1 love g1; r2 love g2", true},
		{"one", four, "", false},
		{"one", four, "r4 love g4", true},
	} {
		s := deal(t, test.table, test.loves, "rules.renegade_goal="+test.goal)
		s.Want("result", map[bool]string{true: "renegades true_love 0"}[test.wins])
	}
}

func TestN19WinCheck(t *testing.T) {
	for setting, result := range map[string]string{"at_once": "renegades true_love 1", "at_dawn": "nobles all_single 1"} {
		s := deal(t, "r0 g1+g2 n", "r0 love g1", "rules.win_check="+setting)
		s.skipTo("r0 ntr g1; g1 accept r0; n barbecue g1")
		s.Want("result", result)
	}
}

func TestN20NoblesWinWhenNoCoupleIsLeftEvenIfNoneOfThemLives(t *testing.T) {
	s := deal(t, "r1+g1 n", "", "rules.without=dignity")
	s.day("all vote n")
	s.night("r1 breakup")
	s.Want("result", "nobles all_single 1")
}

func TestN21WhatMakesANightQuiet(t *testing.T) {
	for _, test := range []struct {
		day, night string
		quiet      bool
	}{
		{"", "", true},
		{"all vote r1", "", true},
		{"", "n barbecue r0", true},
		{"", "r1 breakup; g1 hold", true},
		{"", "g1 defend; n barbecue r1", true},
		{"", "r0 ntr g0; g0 accept r0", true},
		{"all vote r2", "n barbecue r2", true},
		{"", "r1 breakup", false},
		{"", "n barbecue r2", false},
		{"", "r0 ntr g0; g0 accept r0; n barbecue g0", false},
	} {
		s := deal(t, "g0 "+everyKind, "", "rules.marks_to_convert=9")
		s.skipTo("")
		s.day(test.day)
		s.night(test.night)
		s.Want("result", map[bool]string{true: "guardians quiet_night 2"}[test.quiet])
	}
}

func TestN21GuardiansWinFrom(t *testing.T) {
	for setting, night := range map[string]int{"1": 1, "2": 2, "9": 9} {
		s := deal(t, "r1+g1 n", "", "rules.guardians_win_from="+setting)
		for range night {
			s.skipTo("")
		}
		s.Want("result", "guardians quiet_night "+setting)
	}
}

func TestN21ComesAfterTheCheck(t *testing.T) {
	s := deal(t, "r0 r1+g1 n", "r1 love g1", "rules.guardians_win_from=1")
	s.skipTo("n barbecue r0")
	s.Want("result", "renegades true_love 1")
}

func TestN22GameIsUnfinishedAfterNight64(t *testing.T) {
	s := deal(t, "r1+r2 g0 n", "", "rules.fallen_guardians=lose")
	s.skipTo("n barbecue g0")
	for range 63 {
		s.skipTo("")
	}
	s.Want("result", "- unfinished 64")
}

func TestEachRoleNeedsAPlayer(t *testing.T) {
	for zeroed, playable := range map[string]bool{"": true, "roles.renegade=0": false, "roles.guardian=0": false, "roles.noble=0": false} {
		setup := gametest.Setup(t, testBots(nil), "roles.renegade=1 roles.guardian=1 roles.noble=1 "+zeroed)
		if err := setup.Validate(); (err == nil) != playable {
			t.Errorf("%s: %v", zeroed, err)
		}
	}
}

func TestIllegalChoicesAreFouls(t *testing.T) {
	// Each game opens with g0 barbecued, g1's Defend spent and g3's Hold used.
	for _, test := range []struct{ day, night, foul string }{
		{day: "r1 vote g0", foul: "for a vote"},
		{day: "r1 vote stranger", foul: "for a vote"},
		{day: "r1 whisper", foul: "no noble"},
		{day: "r1 say jester", foul: "not in the game"},
		{night: "r0 breakup", foul: "used Breakup"},
		{night: "r1 ntr g2", foul: "used NTR"},
		{night: "r1 hold", foul: "used Hold"},
		{night: "g2 martyr", foul: "used Martyr"},
		{night: "g3 hold", foul: "used Hold"},
		{night: "g1 defend", foul: "used Defend"},
		{night: "r2 elope r3", foul: "for Elope"},
		{night: "r2 elope r2", foul: "for Elope"},
		{night: "r2 elope g0", foul: "for Elope"},
		{night: "r0 ntr r0", foul: "for NTR"},
		{night: "r0 ntr -", foul: "for NTR"},
		{night: "r0 ntr g2; g2 accept r1", foul: "NTR to accept"},
		{night: "n barbecue -", foul: "for Barbecue"},
		{night: "n barbecue g0", foul: "for Barbecue"},
	} {
		s := deal(t, "g0 "+everyKind, "", "")
		s.skipTo("n barbecue g0; g1 defend; g3 hold")
		gametest.WantFoul(t, test.foul, func() {
			s.day(test.day)
			s.night(test.night)
		})
	}
	for _, love := range []string{"r1", "-", "stranger"} {
		gametest.WantFoul(t, "for true love", func() { deal(t, everyKind, "r1 love "+love, "") })
	}
}

func TestNobodyGetsAnothersView(t *testing.T) {
	s := deal(t, "n r1+g1 r2+g2", "", "")
	gametest.WantFoul(t, "not on its team", func() { s.viewOf("r1").Ally(s.Seat("r2")) })
	gametest.WantFoul(t, "not on its team", func() { s.viewOf("n").Ally(s.Seat("r2")) })
	if forged := (View{Public: s.viewOf("r1").Public}); forged.Team() != 0 {
		t.Errorf("a view that a bot built has the team %q", s.List(forged.Team()))
	}
}

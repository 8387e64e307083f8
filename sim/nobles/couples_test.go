package nobles

import "testing"

func TestN12Couples(t *testing.T) {
	// Only r0 has a mark before the orders.
	const unchanged = "r1+g1 r2+r3 g2+g3"
	for name, test := range map[string]struct{ moves, couples, marked string }{
		"Breakup":                   {"r1 breakup", "r2+r3 g2+g3", "r0 g1"},
		"both break up":             {"r2,r3 breakup", "r1+g1 g2+g3", "r0"},
		"Breakup held":              {"r1 breakup; g1 hold", unchanged, "r0"},
		"another couple's Hold":     {"r1 breakup; g2 hold", "r2+r3 g2+g3", "r0 g1"},
		"Elope":                     {"r1 elope r2; r2 elope r1", "r1+r2 g2+g3", "r0 g1 r3"},
		"Elope with a single":       {"r0 elope r2; r2 elope r0", "r0+r2 r1+g1 g2+g3", "r0 r3"},
		"Elope unanswered":          {"r1 elope r2; r2 elope r0", unchanged, "r0"},
		"Elope into a held couple":  {"r1 elope r2; r2 elope r1; g1 hold", unchanged, "r0"},
		"Breakup beside that Elope": {"r1 elope r2; r2 elope r1; r2 breakup; g1 hold", "r1+g1 g2+g3", "r0 r3"},
		"both partners elope":       {"r0 elope r2; r2 elope r0; r1 elope r3; r3 elope r1", "r0+r2 r1+r3 g2+g3", "r0 g1"},
		"NTR":                       {"r0 ntr g2; g2 accept r0", "r0+g2 r1+g1 r2+r3", "r0 g3"},
		"NTR refused":               {"r0 ntr g2", unchanged, "r0"},
		"NTR held by the partner":   {"r0 ntr g2; g2 accept r0; g3 hold", unchanged, "r0"},
		"NTR held by the target":    {"r0 ntr g2; g2 accept r0; g2 hold", unchanged, "r0"},
		"NTR on a held renegade":    {"r0 ntr r1; r1 accept r0; g1 hold", unchanged, "r0"},
		"NTR and Breakup":           {"r0 ntr g1; g1 accept r0; r1 breakup", "r0+g1 r2+r3 g2+g3", "r0"},
		"two couples for a suitor":  {"r0 elope r2; r2 elope r0; r0 ntr g1; g1 accept r0", "r0+g1 r0+r2 g2+g3", "r0 r1 r3"},
		"two couples for a target":  {"r1 elope r2; r2 elope r1; r0 ntr r1; r1 accept r0", "r0+r1 r1+r2 g2+g3", "r0 g1 r3"},
		"Elope and NTR on one":      {"r0 elope r2; r2 elope r0; r0 ntr r2; r2 accept r0", "r0+r2 r1+g1 g2+g3", "r0 r3"},
	} {
		t.Run(name, func(t *testing.T) {
			s := deal(t, everyKind, "", "")
			s.skipTo(test.moves)
			s.Want("couples", test.couples)
			s.Want("marked", test.marked)
		})
	}
}

func TestN12NobodyIsToldWhy(t *testing.T) {
	s := deal(t, everyKind, "", "")
	s.skipTo("r1 breakup; g1 hold; r1 elope r3; r2 breakup")
	s.Want("told r1", "r1 elope r3; r1 breakup")
	s.Want("told g1", "g1 hold")
	s.Want("told r3", "r3 marked; r3 with -")
}

// twoTimer returns a game in which r0 has just become the partner of both g1 and r2.
func twoTimer(t *testing.T, settings string) *scene {
	s := deal(t, "r0 r1+g1 r2+r3 g2+g3 r4+r5 n", "", long+settings)
	s.skipTo("r0 elope r2; r2 elope r0; r0 ntr g1; g1 accept r0")
	return s
}

func TestN12APlayerInTwoCouples(t *testing.T) {
	for name, test := range map[string]struct{ moves, partners, marks string }{
		"breaks up both":            {"r0 breakup", "", "1"},
		"breaks up the unheld one":  {"r0 breakup; g1 hold", "g1", "1"},
		"elopes from both":          {"r0 elope r4; r4 elope r0", "r4", "1"},
		"cannot elope from one":     {"r0 elope r4; r4 elope r0; g1 hold", "g1 r2", "1"},
		"cannot be won from one":    {"r1 ntr r0; r0 accept r1; g1 hold", "g1 r2", "1"},
		"is left by the unheld one": {"r2 elope r4; r4 elope r2; g1 hold", "g1", "2"},
		"is left by both":           {"r2 breakup; r1 ntr g1; g1 accept r1", "", "3"},
	} {
		t.Run(name, func(t *testing.T) {
			s := twoTimer(t, "")
			s.skipTo(test.moves)
			s.Want("partners r0", test.partners)
			s.Want("marks r0", test.marks)
		})
	}
}

func TestN15Dignity(t *testing.T) {
	for _, test := range []struct{ table, without, out string }{
		{everyKind, "none", ""}, {everyKind, "dignity", "n"}, {everyKind + " n2", "none", "n"},
	} {
		s := deal(t, test.table, "", "rules.without="+test.without)
		s.day("all vote n")
		s.Want("out", test.out)
	}
	s := deal(t, everyKind+" n2", "", "")
	s.day("all vote n")
	s.night("n2 barbecue n2")
	s.Want("out", "n")
}

func TestN15AConversionTonightEndsDignity(t *testing.T) {
	s := deal(t, "r1+g1 r2+g2 n", "", "rules.marks_to_convert=1")
	s.skipTo("r1 breakup; n barbecue n")
	s.Want("out", "n")
}

func TestN16MartyrAndBereavement(t *testing.T) {
	for _, test := range []struct{ settings, target, out, marked string }{
		{"", "r1", "r1 g1", ""},
		{"", "g2", "g2 g3", ""},
		{"rules.bereavement=marks", "g1", "g1", "r1"},
		{"rules.bereavement=spared", "g1", "g1", ""},
		{"rules.without=martyr", "r1", "r1", "g1"},
	} {
		s := deal(t, everyKind, "", test.settings)
		s.day("all vote " + test.target)
		s.Want("out", test.out)
		s.Want("marked", test.marked)
		s.Want("partners "+test.target, "")
	}
}

func TestN16APlayerInTwoCouplesGoesOut(t *testing.T) {
	s := twoTimer(t, "")
	s.day("all vote r0")
	s.Want("out", "r0 g1")
	s.Want("told r2", "r2 with -; r2 marked")
}

func TestN17MarksToConvert(t *testing.T) {
	for setting, nights := range map[string]int{"": 3, "rules.marks_to_convert=1": 1, "rules.marks_to_convert=5": 5} {
		s := deal(t, everyKind, "", "rules.guardians_win_from=9 "+setting)
		for range nights {
			s.Want("nobles", "n")
			s.skipTo("")
		}
		s.Want("nobles", "r0 n")
	}
}

func TestN17AConvertIsHandedToTheNoblesBotWithTheirPast(t *testing.T) {
	s := deal(t, everyKind, "r3 love g2", "rules.marks_to_convert=1")
	s.Offered("r3", "seat", "script")
	s.day("n whisper; all vote r2")
	s.Offered("r3", "seat", "chef")
	s.Want("told n,r3", "r3 with -; r3 marked; renegade r3 joins")
	s.Want("team n,r3", "r3 n")
	s.Want("chat r3", "n")
	s.Want("told g2", "")
	if love := s.viewOf("n").Ally(s.Seat("r3")).TrueLove(); love != s.Seat("g2") {
		t.Errorf("the nobles think that the convert loved %s", s.Name(love))
	}
}

func TestN17AConvertKeepsACoupleAndGetsNoMoreMarks(t *testing.T) {
	s := twoTimer(t, "rules.marks_to_convert=2")
	s.skipTo("r2 breakup; n barbecue r4")
	s.Want("nobles", "r0 r1 r3 n")
	s.Want("partners r0", "g1")
	s.skipTo("n barbecue g1")
	s.Offered("r0", "orders", "")
	s.Want("partners r0", "")
	s.Want("marks r0", "2")
}

func TestN17OrdersAlreadyGivenStand(t *testing.T) {
	s := deal(t, "r1+g1 r2+g2 n", "", "rules.marks_to_convert=1")
	s.skipTo("r1 breakup; g1 defend; n barbecue g1")
	s.Want("nobles", "g1 n")
	s.day("all vote g1")
	s.Want("out", "")
}

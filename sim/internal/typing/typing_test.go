package typing

import "testing"

func TestCutRange(t *testing.T) {
	for typed, want := range map[string][2]string{
		"4..7": {"4", "7"}, "4~7": {"4", "7"}, "45 – 55%": {"45", "55%"}, "45%-55%": {"45%", "55%"}, "0-20%:5": {"0", "20%:5"},
		"-1-1": {"-1", "1"}, "-2--1": {"-2", "-1"}, "1e-3-0.5": {"1e-3", "0.5"},
		"-1": {"-1"}, "1e-3": {"1e-3"}, "one-kill": {"one-kill"}, "4-": {"4-"},
	} {
		if from, to, ok := CutRange(typed); from != want[0] || to != want[1] || ok != (want[1] != "") {
			t.Errorf("%q is %q to %q (%t)", typed, from, to, ok)
		}
	}
}

func TestSimplify(t *testing.T) {
	if got := Simplify("★版殺 單身貴族 医生 NTR"); got != "★版杀 单身贵族 医生 NTR" {
		t.Error(got)
	}
}

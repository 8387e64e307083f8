package sweep

import (
	"strings"
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/internal/studytest"
	"github.com/bansha/bansha/sim/study/tweaks"
)

// axesOf reads axes that are written as PATH=VALUES.
func axesOf(t *testing.T, setup sim.Setup, typed ...string) (axes []Axis) {
	t.Helper()
	for _, line := range typed {
		path, values, _ := strings.Cut(line, "=")
		axis, err := ParseAxis(setup, path, values)
		if err != nil {
			t.Fatal(err)
		}
		axes = append(axes, axis)
	}
	return axes
}

func TestParseAxis(t *testing.T) {
	setup := studytest.RandomSetup(t, "star")
	for typed, want := range map[string]string{
		"roles.killer=2..4":               "roles.killer 2 3 4",
		"roles.杀手=１。。２，4、2":               "roles.killer 1 2 4",
		"players=9..14:2":                 "players 9 11 13",
		"table.absence=0..20%":            "table.absence 0% 5% 10% 15% 20%",
		"table.absence=0.05,5%,7%..7%":    "table.absence 5% 7%",
		"bots.town.dials.x=0.7..1:0.1":    "bots.town.dials.x 0.7 0.8 0.9 1",
		"rules.without=none, Seal+poison": "rules.without none poison+seal",
		"bots.town.mix=casual:70%+expert": "bots.town.mix casual:70%+expert",
		"Rules.Killer-Actions=ONE-KILL":   "rules.killer_actions one_kill",
		"table.absence=1,5,0.07,10%":      "table.absence 1% 5% 7% 10%",
		"table.absence=0-10%:5":           "table.absence 0% 5% 10%",
	} {
		axis := axesOf(t, setup, typed)[0]
		if got := axis.Path + " " + strings.Join(axis.Values, " "); got != want {
			t.Errorf("%s gives %q, want %q", typed, got, want)
		}
	}
}

func TestParseAxisRefuses(t *testing.T) {
	for typed, want := range map[string]string{
		"roles.killer=":                     "is missing",
		"roles.killer=1,,2":                 "is missing",
		"roles.killer=4..2":                 "backwards",
		"roles.killer=1...3":                "not a range",
		"roles.killer=a..b":                 "not a range",
		"roles.killer=1..3:0":               "not a range",
		"roles.killer=1..99999999999999999": "limit of 10,000",
		"rules.reveal=none,rol":             "did you mean `role`",
		"table.absence=0,5":                 "did you mean `5%`",
		"roles.killer=1..2:0.5":             "not a whole number",
		"name=a,b":                          "cannot be varied",
	} {
		path, values, _ := strings.Cut(typed, "=")
		if _, err := ParseAxis(studytest.RandomSetup(t, "star"), path, values); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", typed, err, want)
		}
	}
}

func TestGridHoldsTheTableAndSkipsTheImpossible(t *testing.T) {
	base := studytest.RandomSetup(t, "star")
	for _, c := range []struct {
		axes    []string
		townies string // by cell; - if skipped
	}{
		{[]string{"roles.killer=0..2"}, "-99"},
		{[]string{"roles.killer=1,4,5,9,65", "players=10"}, "74---"},
		{[]string{"players=8,9", "roles.cop=0,2"}, "5364"},
		{[]string{"players=10", "roles.townie=5..7"}, "-6-"},
		{[]string{"bots=random,expert", "bots.killers.dials.counterclaim=0,1"}, "--99"},
	} {
		grid, err := NewGrid(base, axesOf(t, base, c.axes...)...)
		if err != nil {
			t.Fatal(c.axes, err)
		}
		var got []byte
		for _, cell := range grid.Cells {
			if got = append(got, '-'); cell.Skipped == nil {
				got[len(got)-1] = '0' + byte(grid.Setups[cell.Setup].Value(tweaks.PlainSetting(base.Game())))
			}
		}
		if string(got) != c.townies {
			t.Errorf("%v deals %s townies, want %s", c.axes, got, c.townies)
		}
	}
}

func TestGridRefuses(t *testing.T) {
	base := studytest.RandomSetup(t, "star")
	for axes, want := range map[string]string{
		"bots=expert bots.killers.dials.counterclaim=0,7":      "is not a number from",
		"bots.town=random,exprt":                               "did you mean `expert`",
		"roles.kiler=1..3":                                     "did you mean `killer`",
		"roles.killer=20..22":                                  "none of the setups",
		"roles.killer=1 roles.杀手=2":                            "twice",
		"table.absence=0..100:1% table.story_defeat=0..99%:1%": "limit of 10,000",
	} {
		if _, err := NewGrid(base, axesOf(t, base, strings.Fields(axes)...)...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", axes, err, want)
		}
	}
}

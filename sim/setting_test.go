package sim_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/bansha/bansha/sim"
)

var tricks = []sim.Term{sim.NewTerm("sit", "Sit", "坐下"), sim.NewTerm("roll_over", "Roll over", "打滚"), {Key: "fetch"}}

func TestDomains(t *testing.T) {
	for _, c := range []struct {
		domain sim.Domain
		good   map[string]sim.Value
		bad    []string
	}{
		{sim.Choice(tricks), map[string]sim.Value{"sit": 0, " Roll-Over ": 1, "打滚": 1, "ＦＥＴＣＨ": 2}, []string{"", "0", "sit,fetch"}},
		{sim.Subset(tricks), map[string]sim.Value{"None": 0, "无": 0, "sit+fetch": 5, "打滚， sit": 3, "fetch、fetch": 4}, []string{"beg", "sit fetch"}},
		{sim.Count{Min: 1, Max: 20}, map[string]sim.Value{"1": 1, "２０": 20, "010": 10, "7.0": 7}, []string{"", "0", "21", "7.5", "100%", "0x5", "1_0"}},
		{sim.Chance{}, map[string]sim.Value{"0": 0, "1": 1, "7%": 0.07, "7 ％": 0.07, "0。07": 0.07, "1e-3": 0.001}, []string{"5", "-1%", "101%", "NaN", "0,5", "%"}},
		{sim.Range{Min: -2, Max: 2}, map[string]sim.Value{"-2": -2, "+.5": 0.5, "150%": 1.5}, []string{"2.01", "Inf", "1e999"}},
	} {
		for typed, want := range c.good {
			got, err := c.domain.Parse(typed)
			back, _ := c.domain.Parse(c.domain.Format(want))
			if err != nil || got != want || back != want {
				t.Errorf("%T: %q gives %v, %v and reads back as %v; want %v", c.domain, typed, got, err, back, want)
			}
		}
		for _, typed := range c.bad {
			_, err := c.domain.Parse(typed)
			wantError(t, err, typed)
		}
	}
}

func TestAnyChanceReadsBackExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := sim.Value(rapid.Float64Range(0, 1).Draw(t, "chance"))
		if got, err := (sim.Chance{}).Parse(sim.Chance{}.Format(want)); got != want || err != nil {
			t.Fatalf("%v reads back as %v, %v", want, got, err)
		}
	})
	for percent := range 101 {
		if got, want := (sim.Chance{}).Format(sim.Value(percent)/100), fmt.Sprint(percent, "%"); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestLookupSuggests(t *testing.T) {
	for typed, want := range map[string]string{
		"rollover":                `there is no trick "rollover"; did you mean ` + "`roll_over`?",
		"FECTH":                   "did you mean `fetch`?",
		"beg":                     "choose from sit, roll_over, fetch",
		"a\x1b":                   `"a\x1b"`,
		strings.Repeat("长", 9999): `"` + strings.Repeat("长", 40) + `…"`,
	} {
		_, err := sim.Lookup(typed, sim.T("trick", "把戏"), tricks)
		wantError(t, err, want)
	}
}

func TestTextsNestInEachLanguage(t *testing.T) {
	text := sim.T("%s: %s", "%s：%s").With(sim.Phase{Number: 2, Night: true}, sim.List(tricks[0].Name, sim.Verbatim("5%")))
	for lang, want := range map[sim.Lang]string{sim.English: "night 2: Sit, 5%", sim.Chinese: "第2夜：坐下、5%"} {
		if got := sim.Explain(fmt.Errorf("wrapped: %w", text)).In(lang); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got := sim.Explain(errors.New("plain")); got != sim.Verbatim("plain") {
		t.Errorf("a plain error is explained as %q", got)
	}
}

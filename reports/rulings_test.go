package reports

import (
	"context"
	"strings"
	"testing"

	"github.com/bansha/bansha/reports/internal/reporttest"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study"
)

func TestRulingsOfNoGamesClaimsNothing(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	found, _ := study.Rulings(ctx, sim.Runner{}, reporttest.ResultOf(t, "nobles", "<a>\x1b").Setup, sim.Span{To: 10})
	for format, want := range map[Format]string{
		Text:     "No change was tried",
		Markdown: "more rulings may matter than were found",
		JSON:     `"finding": "unplayed"`,
		CSV:      "table.absence=10%,unplayed",
		SVG:      "&lt;a&gt;  ·",
	} {
		out, err := Rulings(found, true).Render(format, sim.English)
		if err != nil || !strings.Contains(string(out), want) || strings.Contains(string(out), "NaN") {
			t.Errorf("%s lacks %q (%v):\n%s", format, want, err, out)
		}
	}
}

func TestRunComparesEachSetupWithTheFirstOfItsGame(t *testing.T) {
	results := []sim.Result{
		reporttest.ResultOf(t, "nobles", "N", 1, 1, 1), reporttest.ResultOf(t, "star", "A", 5000, 5000),
		reporttest.ResultOf(t, "star", "B", 4000, 6000), reporttest.ResultOf(t, "star", "C", 5050, 4950), reporttest.ResultOf(t, "star", "D"),
	}
	for format, wants := range map[Format][]string{
		Markdown: {
			"In B, against A, the town win less often, 40.0% of games instead of 50.0%.",
			"C and A cannot be told apart: very likely, none differs by more than 2.5 points.",
			"D and A cannot be compared",
			"-10.0 ±2.0 | +0.5 ±2.0 | - |", // nine intervals make z 2.77, and the standard error is 0.7 points
		},
		JSON: {`"with": 1,`},
		CSV:  {"3,B,star,10000,false,difference,killers,,0.09999"},
	} {
		out := strings.ReplaceAll(string(render(t, format, results...)), `\`, "")
		for _, want := range wants {
			if !strings.Contains(out, want) {
				t.Errorf("%s lacks %q:\n%s", format, want, out)
			}
		}
	}
}

package rulings

import (
	"context"
	"strings"
	"testing"

	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/reports/internal/reporttest"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/rulings"
)

func TestRulingsOfNoGamesClaimsNothing(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	found, _ := rulings.Run(ctx, sim.Runner{}, reporttest.ResultOf(t, "nobles", "<a>\x1b").Setup, sim.Span{To: 10})
	for format, want := range map[reports.Format]string{
		reports.Text:     "No change was tried",
		reports.Markdown: "more rulings may matter than were found",
		reports.JSON:     `"finding": "unplayed"`,
		reports.CSV:      "table.absence=10%,unplayed",
		reports.SVG:      "&lt;a&gt;  ·",
	} {
		out, err := Report(found, true).Render(format, sim.English)
		if err != nil || !strings.Contains(string(out), want) || strings.Contains(string(out), "NaN") {
			t.Errorf("%s lacks %q (%v):\n%s", format, want, err, out)
		}
	}
}

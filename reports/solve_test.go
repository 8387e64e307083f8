package reports

import (
	"bytes"
	"context"
	"image/png"
	"testing"

	"github.com/bansha/bansha/reports/internal/reporttest"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study"
	"github.com/bansha/bansha/strategies"
)

func TestSolveRendersWhateverWasFinished(t *testing.T) {
	for phrase, interrupted := range map[string]bool{"had not yet tested any equilibrium": true, "How each side plays": false} {
		ctx, cancel := context.WithCancel(t.Context())
		if interrupted {
			cancel()
		}
		solution, err := study.Solve(ctx, sim.Runner{}, strategies.Catalog(), reporttest.ResultOf(t, "nobles", "x").Setup,
			study.SolveOptions{Games: sim.Span{To: 50}})
		cancel()
		if (err != nil) != interrupted {
			t.Fatal(err)
		}
		report := Solve(&solution, interrupted)
		for _, lang := range []sim.Lang{sim.English, sim.Chinese} {
			for _, format := range []Format{Text, Markdown, BBCode, CSV, JSON} {
				out, err := report.Render(format, lang)
				if err != nil || bytes.Contains(out, []byte("%!")) || format == Text && lang == sim.English && !bytes.Contains(out, []byte(phrase)) {
					t.Errorf("%s: %v\n%s", format, err, out)
				}
			}
		}
		image, _ := report.Render(PNG, sim.Chinese)
		if _, err := png.Decode(bytes.NewReader(image)); (err != nil) != interrupted {
			t.Errorf("interrupted: %t, and the plot: %v", interrupted, err)
		}
	}
}

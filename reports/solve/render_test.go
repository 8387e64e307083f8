package solve

import (
	"bytes"
	"context"
	"image/png"
	"testing"

	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/reports/internal/reporttest"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/solve"
	"github.com/bansha/bansha/strategies"
)

func TestSolveRendersWhateverWasFinished(t *testing.T) {
	for phrase, interrupted := range map[string]bool{"had not yet tested any equilibrium": true, "How each side plays": false} {
		ctx, cancel := context.WithCancel(t.Context())
		if interrupted {
			cancel()
		}
		solution, err := solve.Run(ctx, sim.Runner{}, strategies.Catalog(), reporttest.ResultOf(t, "nobles", "x").Setup,
			solve.Options{Games: sim.Span{To: 50}})
		cancel()
		if (err != nil) != interrupted {
			t.Fatal(err)
		}
		report := Report(&solution, interrupted)
		for _, lang := range []sim.Lang{sim.English, sim.Chinese} {
			for _, format := range []reports.Format{reports.Text, reports.Markdown, reports.BBCode, reports.CSV, reports.JSON} {
				out, err := report.Render(format, lang)
				if err != nil || bytes.Contains(out, []byte("%!")) || format == reports.Text && lang == sim.English && !bytes.Contains(out, []byte(phrase)) {
					t.Errorf("%s: %v\n%s", format, err, out)
				}
			}
		}
		image, _ := report.Render(reports.PNG, sim.Chinese)
		if _, err := png.Decode(bytes.NewReader(image)); (err != nil) != interrupted {
			t.Errorf("interrupted: %t, and the plot: %v", interrupted, err)
		}
	}
}

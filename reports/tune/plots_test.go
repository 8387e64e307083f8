package tune

import (
	"strings"
	"testing"

	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/reports/internal/reporttest"
	sweepreport "github.com/bansha/bansha/reports/sweep"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/stats"
	"github.com/bansha/bansha/sim/study/sweep"
	"github.com/bansha/bansha/sim/study/tune"
)

func TestSweepAndTunePlotsKeepClearOfTheirEdges(t *testing.T) {
	start := reporttest.ResultOf(t, "star", strings.Repeat("很长的名字", 30)).Setup
	without := sweep.Axis{Path: "rules.without", Values: []string{"none", "poison+seal+investigate+track+heal+pray+possess+bind"}}
	absence, err := sweep.ParseAxis(start, "table.absence", "0..100:2.5%")
	if err != nil {
		t.Fatal(err)
	}
	var all []reports.Report
	for _, axes := range [][]sweep.Axis{{absence}, {without, absence}, {absence, without}} {
		grid, err := sweep.NewGrid(start, axes...)
		if err != nil {
			t.Fatal(err)
		}
		results := make([]sim.Result, len(grid.Setups))
		for i, setup := range grid.Setups {
			results[i] = reporttest.ResultOf(t, "star", "", int64(i%2), int64(i%3)) // 0%, 100%, and no games at all
			results[i].Setup = setup
		}
		all = append(all, sweepreport.Report(grid, results, true))
	}
	options := tune.Options{Start: start, Axes: []sweep.Axis{without}, Target: stats.Target{0, 1}, Games: sim.Span{To: 20}}
	found, err := tune.Run(t.Context(), sim.Runner{}, options)
	if err != nil {
		t.Fatal(err)
	}
	for i, report := range append(all, Report(found, false)) {
		image, err := report.Render(reports.PNG, sim.Lang(i%2))
		if err != nil {
			t.Fatal(err)
		}
		reporttest.WantClearEdges(t, image)
	}
}

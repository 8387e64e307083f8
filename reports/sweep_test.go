package reports

import (
	"strings"
	"testing"

	"github.com/bansha/bansha/reports/internal/reporttest"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study"
)

func TestSweepAndTunePlotsKeepClearOfTheirEdges(t *testing.T) {
	start := reporttest.ResultOf(t, "star", strings.Repeat("很长的名字", 30)).Setup
	without := study.Axis{Path: "rules.without", Values: []string{"none", "poison+seal+investigate+track+heal+pray+possess+bind"}}
	absence, err := study.ParseAxis(start, "table.absence", "0..100:2.5%")
	if err != nil {
		t.Fatal(err)
	}
	var all []Report
	for _, axes := range [][]study.Axis{{absence}, {without, absence}, {absence, without}} {
		grid, err := study.NewGrid(start, axes...)
		if err != nil {
			t.Fatal(err)
		}
		results := make([]sim.Result, len(grid.Setups))
		for i, setup := range grid.Setups {
			results[i] = reporttest.ResultOf(t, "star", "", int64(i%2), int64(i%3)) // 0%, 100%, and no games at all
			results[i].Setup = setup
		}
		all = append(all, Sweep(grid, results, true))
	}
	options := study.TuneOptions{Start: start, Axes: []study.Axis{without}, Target: study.Target{0, 1}, Games: sim.Span{To: 20}}
	found, err := study.Tune(t.Context(), sim.Runner{}, options)
	if err != nil {
		t.Fatal(err)
	}
	for i, report := range append(all, Tune(found, false)) {
		image, err := report.Render(PNG, sim.Lang(i%2))
		if err != nil {
			t.Fatal(err)
		}
		wantClearEdges(t, image)
	}
}

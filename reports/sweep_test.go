package reports

import (
	"strings"
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study"
)

func TestPoolTellsLuckFromAnEffect(t *testing.T) {
	// With 1,000 games each, the 5% level lies between gaps of 43 and 44 wins. A cell with no games has no say.
	for wins, want := range map[[2]int64]bool{{500, 543}: false, {500, 544}: true, {0, 0}: false, {1000, 1000}: false} {
		pooled, differ := pool([]sim.Share{{Count: wins[0], Of: 1000}, {}, {Count: wins[1], Of: 1000}})
		if differ != want || pooled != (sim.Share{Count: wins[0] + wins[1], Of: 2000}) {
			t.Errorf("%v pools to %v, and differs: %v", wins, pooled, differ)
		}
	}
}

func TestSweepAndTunePlotsKeepClearOfTheirEdges(t *testing.T) {
	start := resultOf(t, "star", strings.Repeat("很长的名字", 30)).Setup
	without := study.Axis{Path: "rules.without", Values: []string{"none", "poison+seal+investigate+track+heal+pray+possess+bind"}}
	absence, err := study.ParseAxis(start, "table.absence", "0..1:2.5%")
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
			results[i] = resultOf(t, "star", "", int64(i%2), int64(i%3)) // 0%, 100%, and no games at all
			results[i].Setup = setup
		}
		all = append(all, Sweep(grid, results, true))
	}
	brief := study.Brief{Start: start, Axes: []study.Axis{without}, Levels: []string{"random"}, Target: study.Target{0, 1}, Games: sim.Span{To: 20}}
	found, err := study.Tune(t.Context(), sim.Runner{}, brief)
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

package run

import (
	"slices"

	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/schema"
	"github.com/bansha/bansha/reports/internal/summary"
	"github.com/bansha/bansha/sim"
)

// runData returns a run's CSV and JSON, in which every setup but the first of its game has a comparison.
func runData(l summary.Results, results []sim.Result, partial bool) (doc.Records, *schema.Run) {
	out := &schema.Run{Result: schema.Result[schema.Compared]{Stamp: schema.Today, Partial: partial, Setups: make([]schema.Compared, len(l))}}
	records := make([][][]string, len(l))
	for i, e := range l {
		out.Setups[i].Setup, records[i] = schema.NewSetup(e.Result), schema.Measures(e.Result)
	}
	for _, game := range l.ByGame() {
		for _, c := range contrastsOf(game) {
			i := slices.Index(l, c.other)
			out.Setups[i].Comparison = schema.NewComparison(game.Game(), slices.Index(l, c.base), c.Comparison)
			records[i] = append(records[i], schema.DifferenceMeasures(game.Game(), c.Comparison)...)
		}
	}
	return schema.RecordsWith(results, func(i int) [][]string { return records[i] }, partial), out
}

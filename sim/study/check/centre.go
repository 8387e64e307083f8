package check

import (
	"context"
	"math"
	"slices"

	"github.com/bansha/bansha/sim"
)

// CentreBands returns the setups with each band moved to lie around its measure's present value: a margin to either
// side of a rate, and 5% of the value to either side of the mean length. A setup with no bands gets one for each
// faction, for no winner and for the mean length. If ctx ends first, it returns only the context's error.
func CentreBands(ctx context.Context, runner sim.Runner, setups []sim.Setup, budget sim.Span, margin float64) ([]sim.Setup, error) {
	if !(margin > 0) {
		return nil, sim.T("the margin must be above 0", "幅度须大于 0")
	}
	// So many games put a centre within a sixth of the margin of the truth, 95 times in 100.
	enough := min(max(100_000, math.Round(40/(margin*margin))), sim.MaxGames)
	budget.To = min(budget.To, budget.From+int64(enough))
	jobs := make([]sim.Job, len(setups))
	for i, setup := range setups {
		jobs[i] = sim.Job{Setup: setup, Games: budget}
	}
	results, err := runner.Run(ctx, jobs...)
	if err != nil {
		return nil, err
	}
	centred := make([]sim.Setup, len(results))
	for i := range results {
		var changes []sim.Change
		for _, measure := range measuresToBand(results[i].Setup) {
			band := bandAround(&results[i], measure, margin)
			changes = append(changes, sim.Change{Path: "bands." + measure.Key, Value: band.String()})
		}
		if centred[i], err = results[i].Setup.With(changes...); err != nil {
			return nil, err
		}
	}
	return centred, nil
}

func measuresToBand(setup sim.Setup) (measures []sim.Term) {
	for _, band := range setup.Bands() {
		measures = append(measures, band.Measure)
	}
	if measures == nil {
		for faction, term := range setup.Game().Factions {
			if setup.Game().Definition == nil || slices.Contains(setup.Contenders(), sim.Faction(faction)) {
				measures = append(measures, term)
			}
		}
		return append(measures, sim.NoWinnerTerm, sim.MeanDaysTerm)
	}
	return measures
}

func bandAround(r *sim.Result, measure sim.Term, margin float64) sim.Band {
	share, isShare := shareOfMeasure(r.Setup.Game(), measure, &r.Tally)
	centre, most := share.Rate(), 1.0
	places := max(3, 1+int(math.Ceil(-math.Log10(margin)))) // two figures of the margin, and at least tenths of a point
	if !isShare {
		centre, most, places = r.Tally.MeanDays(), sim.MaxDays, 2
		margin = 0.05 * max(1, centre) // a band of no width could never pass
	}
	round := func(x float64) float64 { return math.Round(x*math.Pow10(places)) / math.Pow10(places) }
	return sim.Band{Measure: measure, Low: round(max(0, centre-margin)), High: round(min(most, centre+margin))}
}

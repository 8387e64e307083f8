package check

import (
	"context"
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/stats"
)

// A Verdict says where a measure's true value lies. The graver verdict is the greater.
type Verdict uint8

// The verdicts.
const (
	Inside    Verdict = iota
	Undecided         // the games ran out while the interval still lay across an edge of the band
	Outside
)

// A Band is what the games say of one band.
type Band struct {
	Band      sim.Band
	Value     float64 // as measured
	Low, High float64 // the interval of the true value
}

// Verdict holds the interval against the band, whose edges belong to it.
func (c Band) Verdict() Verdict {
	switch {
	case c.Band.Low <= c.Low && c.High <= c.Band.High:
		return Inside
	case c.High < c.Band.Low || c.Band.High < c.Low:
		return Outside
	}
	return Undecided
}

// A Checked is the games of one setup, and what they say of each of its bands.
type Checked struct {
	sim.Result
	Bands []Band
}

// Worst returns the gravest verdict on any band of the setups.
func Worst(setups ...Checked) (verdict Verdict) {
	for _, setup := range setups {
		for _, band := range setup.Bands {
			verdict = max(verdict, band.Verdict())
		}
	}
	return verdict
}

// Run plays each setup in doubling batches, until its bands are all decided or the budget is spent. With the given
// confidence, such as 0.999, every interval holds its true value, so that no verdict at all is wrong.
// If ctx ends first, Run judges the games so far, and returns the context's error too.
func Run(ctx context.Context, runner sim.Runner, setups []sim.Setup, budget sim.Span, confidence float64) ([]Checked, error) {
	if !(0 < confidence && confidence < 1) {
		return nil, sim.T("the confidence must be above 0% and below 100%", "置信度须大于 0% 且小于 100%")
	}
	bands := 0
	for _, setup := range setups {
		bands += len(setup.Bands())
	}
	if bands == 0 {
		return nil, sim.T("there is no band to check", "没有可检查的目标范围")
	}
	g := newGate(bands, budget.Len(), confidence)
	jobs := make([]sim.Job, len(setups))
	for i, setup := range setups {
		jobs[i] = sim.Job{Setup: setup, Games: budget, Need: func(t *sim.Tally) int64 { return g.need(setup, t) }}
	}
	results, err := runner.Run(ctx, jobs...)
	checked := make([]Checked, len(results))
	for i, result := range results {
		checked[i] = Checked{result, g.judge(result.Setup, &result.Tally)}
	}
	return checked, err
}

// A gate is the plan of one check.
type gate struct {
	looks []int64 // the numbers of games after which bands are judged
	risk  float64 // the chance of error that one end of one band's interval may take at one look
}

// firstLook is a whole number of the runner's chunks, since a [sim.Job.Need] is asked only between those.
const firstLook = 1000

func newGate(bands int, budget int64, confidence float64) gate {
	var looks []int64
	for games := int64(firstLook); games < budget; games *= 2 {
		looks = append(looks, games)
	}
	looks = append(looks, budget)
	return gate{looks, (1 - confidence) / float64(2*bands*len(looks))}
}

// need returns the look to play on to, which is the present one if nothing is left to decide.
func (g gate) need(setup sim.Setup, t *sim.Tally) int64 {
	next, due := slices.BinarySearch(g.looks, t.Games)
	undecided := func(c Band) bool { return c.Verdict() == Undecided }
	if due && slices.ContainsFunc(g.judge(setup, t), undecided) {
		next++
	}
	return g.looks[min(next, len(g.looks)-1)]
}

func (g gate) judge(setup sim.Setup, t *sim.Tally) (checks []Band) {
	for _, band := range setup.Bands() {
		c := Band{Band: band}
		if share, ok := shareOfMeasure(setup.Game(), band.Measure, t); ok {
			c.Value = share.Rate()
			c.Low, c.High = stats.ShareBounds(share, g.risk)
		} else {
			c.Value = t.MeanDays()
			c.Low, c.High = stats.MeanDaysBounds(t, g.risk)
		}
		checks = append(checks, c)
	}
	return checks
}

// shareOfMeasure returns the games that count toward a band's measure, unless that is the mean length.
func shareOfMeasure(game *sim.Game, measure sim.Term, t *sim.Tally) (share sim.Share, ok bool) {
	if i := slices.Index(game.Factions, measure); i >= 0 {
		return t.Wins(sim.Faction(i)), true
	}
	if i := slices.Index(game.Endings, measure); i >= 0 {
		return t.Ended(sim.Ending(i)), true
	}
	return t.Wins(sim.NoWinner), measure == sim.NoWinnerTerm
}

package tune

import (
	"cmp"
	"math"
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/stats"
	"github.com/bansha/bansha/sim/study/sweep"
	"github.com/bansha/bansha/sim/study/tweaks"
)

// Beats reports whether c is better than other, by more than luck.
func (c Candidate) Beats(other Candidate) bool {
	return byMerit(c, other) < 0 && (c.Overrun == 0 && other.Overrun > 0 || !c.shortfall().WithinLuckOf(other.shortfall()))
}

// shortfall counts a day of overrun as 10 points of miss, so that a hopeless deal cannot win by lasting a bit longer. A
// setup with a defect is at least as far off as any fair one, and further the worse that is.
func (c Candidate) shortfall() stats.Imbalance {
	for _, defect := range c.Defects {
		c.Imbalance.Gap = max(c.Imbalance.Gap, stats.FairWithin) + defect.excess/2
	}
	c.Imbalance.Gap += 0.1 * c.Overrun
	return c.Imbalance
}

// byMerit puts the candidates of the right length first.
func byMerit(a, b Candidate) int {
	if (a.Overrun == 0) != (b.Overrun == 0) {
		return cmp.Compare(a.Overrun, b.Overrun)
	}
	return cmp.Compare(a.shortfall().Gap, b.shortfall().Gap)
}

// rank sorts the candidates that have games by merit, and then brings to the front the one that a host should use.
// A mean length may be so many standard errors outside its limits.
func (o Options) rank(field []Candidate, leeway float64) []Candidate {
	field = slices.DeleteFunc(field, func(c Candidate) bool { return c.games() == 0 })
	if len(field) == 0 {
		return field
	}
	o.sort(field, leeway)
	for i := range field {
		field[i].Tied = !field[0].Beats(field[i])
	}
	for at := o.choose(field); at > 0; at-- {
		field[at-1], field[at] = field[at], field[at-1]
	}
	return field
}

// sort judges the candidates, and puts them in order of merit.
func (o Options) sort(field []Candidate, leeway float64) {
	for i := range field {
		o.judge(&field[i], leeway)
	}
	slices.SortStableFunc(field, byMerit)
}

// onePoint is a gap in fairness that no host would feel.
const onePoint = 0.01

// choose returns the place of the one to use, among candidates in order of merit.
func (o Options) choose(field []Candidate) int {
	places, costs := make([]int, len(field)), make([]cost, len(field))
	for i := range field {
		places[i], costs[i] = i, o.costOf(field[i].Setup)
		if field[i].Good() && o.isAsItStands(field[i].Setup) {
			return i
		}
	}
	// keepLeast narrows the choice to those whose score is within slack of the lowest.
	keepLeast := func(slack float64, score func(i int) float64) {
		least := score(slices.MinFunc(places, func(a, b int) int { return cmp.Compare(score(a), score(b)) }))
		places = slices.DeleteFunc(places, func(i int) bool { return score(i) > least+slack })
	}
	if slices.ContainsFunc(field, Candidate.Good) { // the host's roles count for more than being sure
		places = slices.DeleteFunc(places, func(i int) bool { return !field[i].Good() })
		keepLeast(0, func(i int) float64 { return float64(costs[i].redefined) })
		keepLeast(0, func(i int) float64 { return float64(costs[i].removed) })
	}
	keepLeast(0, func(i int) float64 { return field[i].doubt() })
	if field[places[0]].Good() {
		keepLeast(0, func(i int) float64 { return float64(costs[i].rules) })
	}
	// Where nothing is good, each change must at least be felt.
	best := field[places[0]].Imbalance
	keepLeast(max(onePoint, math.Sqrt2*best.Margin), func(i int) float64 {
		return field[i].shortfall().Gap + 2*onePoint*float64(costs[i].rules+2*(costs[i].removed+costs[i].redefined))
	})
	keepLeast(2*onePoint, func(i int) float64 { return field[i].spoilt() })
	best = field[places[0]].Imbalance
	keepLeast(math.Sqrt2*best.Margin, func(i int) float64 { return field[i].shortfall().Gap })
	keepLeast(0, func(i int) float64 { return costs[i].cards })
	return places[0]
}

// doubt grades a candidate: surely good, good, of the right length, or none of these.
func (c Candidate) doubt() float64 {
	switch {
	case c.surelyGood():
		return 0
	case c.Good():
		return 1
	case c.Overrun == 0:
		return 2
	}
	return 3
}

// spoilt adds up the flaws.
func (c Candidate) spoilt() (sum float64) {
	for _, flaw := range c.Flaws() {
		sum += flaw.Rate()
	}
	return sum
}

// isAsItStands reports whether the setup is the start, and nothing was asked of the search but to be fair.
func (o Options) isAsItStands(setup sim.Setup) bool {
	equal, _ := o.Aim() // only shares that are given can be wrong
	hinted := slices.ContainsFunc(o.Axes, func(a sweep.Axis) bool { return a.Path != sweep.Players })
	return !hinted && slices.Equal(o.Target, equal) && tweaks.Between(o.Start, setup) == nil
}

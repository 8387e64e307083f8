package stats

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/bansha/bansha/sim"
)

// A Difference is one setup's measure less another's, and an interval for the true difference.
type Difference struct{ Value, Low, High float64 }

// Detected reports whether luck is an unlikely reason for the difference.
func (d Difference) Detected() bool { return d.Low > 0 || d.High < 0 }

// Margin returns how far the interval reaches from the value, on its longer side.
func (d Difference) Margin() float64 { return max(d.Value-d.Low, d.High-d.Value) }

// A Comparison is how one result differs from another of the same game.
type Comparison struct {
	Finding  Finding
	Wins     []Difference // by faction
	MeanDays Difference
}

// A Finding is what a comparison shows of the win rates.
type Finding uint8

// The findings, from the most to the least telling.
const (
	Detected   Finding = iota // some faction's rate differs by more than luck explains
	Undetected                // any difference may be luck
	Identical                 // the same games gave the same count of every winner, ending and length
	Unplayed                  // one of the two has no games
)

// Largest returns the faction whose rate differs most, preferring those for which that is not luck.
func (c Comparison) Largest() (sim.Faction, Difference) {
	best := 0
	for faction, d := range c.Wins {
		if sure := d.Detected(); sure == c.Wins[best].Detected() && math.Abs(d.Value) > math.Abs(c.Wins[best].Value) ||
			sure && !c.Wins[best].Detected() {
			best = faction
		}
	}
	return sim.Faction(best), c.Wins[best]
}

// Compare returns how other differs from base, as one of so many comparisons. The intervals of all of them hold
// together with a chance of at least 95%, by Bonferroni's correction.
//
// Results that have the same games on record are compared pair by pair. Any others are taken as independent, which under
// one seed makes the intervals wider than they need be.
func Compare(base, other *sim.Result, comparisons int) Comparison {
	factions := len(base.Setup.Game().Factions)
	tail := tailAmong(comparisons, factions)
	c := Comparison{Finding: Undetected, MeanDays: meanDaysDifference(&base.Tally, &other.Tally, tail)}
	if pairs(base, other) >= fewestPairs {
		c.MeanDays = pairedDifference(base, other, daysOf, sim.MaxDays, tail)
	}
	for faction := range sim.Faction(factions) {
		c.Wins = append(c.Wins, Gain(faction, base, other, tail))
	}
	switch {
	case base.Tally.Games == 0 || other.Tally.Games == 0:
		c.Finding = Unplayed
	case identical(base, other):
		c.Finding = Identical
	case slices.ContainsFunc(c.Wins, Difference.Detected):
		c.Finding = Detected
	}
	return c
}

// tailAmong returns the chance of a miss on one side of one interval, among those of so many comparisons.
func tailAmong(comparisons, factions int) float64 {
	return 0.05 / 2 / float64(comparisons*(factions+1))
}

// identical reports whether other's games came out as the same games of base did.
func identical(base, other *sim.Result) bool {
	n := pairs(base, other)
	return base.Tally == other.Tally && slices.Equal(base.Played, other.Played) ||
		int64(n) == other.Tally.Games && slices.Equal(base.Outcomes[:n], other.Outcomes)
}

// Gain returns how much more often the faction wins in one result than in another, pair by pair if it can. The interval
// misses on each side with the chance tail.
func Gain(faction sim.Faction, from, to *sim.Result, tail float64) Difference {
	if pairs(from, to) >= fewestPairs {
		return pairedDifference(from, to, winOf(faction), 1, tail)
	}
	return ShareDifference(from.Tally.Wins(faction), to.Tally.Wins(faction), tail)
}

// ShareDifference returns b less a, with Newcombe's hybrid score interval, which is built of the two Wilson
// intervals and so stays sound at 0% and 100%. It misses on each side with the chance tail.
func ShareDifference(a, b sim.Share, tail float64) Difference {
	if a.Of == 0 || b.Of == 0 {
		return Difference{0, -1, 1}
	}
	z := -distuv.UnitNormal.Quantile(tail)
	aLow, aHigh := a.IntervalAt(z)
	bLow, bHigh := b.IntervalAt(z)
	value := b.Rate() - a.Rate()
	return Difference{value,
		value - math.Hypot(b.Rate()-bLow, aHigh-a.Rate()),
		value + math.Hypot(bHigh-b.Rate(), a.Rate()-aLow)}
}

// meanDaysDifference returns b's mean length less a's, with Welch's interval on the smaller sample's degrees of
// freedom.
func meanDaysDifference(a, b *sim.Tally, tail float64) Difference {
	games := min(a.Games, b.Games)
	if games == 0 {
		return Difference{0, -sim.MaxDays, sim.MaxDays}
	}
	value := b.MeanDays() - a.MeanDays()
	if games == 1 {
		return Difference{value, -sim.MaxDays, sim.MaxDays}
	}
	const asGoodAsNormal = 1e6 // gonum's quantile loses accuracy far beyond
	t := -distuv.StudentsT{Sigma: 1, Nu: min(float64(games-1), asGoodAsNormal)}.Quantile(tail)
	margin := t * math.Sqrt(VarianceOfMeanDays(a)+VarianceOfMeanDays(b))
	return Difference{value, max(value-margin, -sim.MaxDays), min(value+margin, sim.MaxDays)}
}

func VarianceOfMeanDays(t *sim.Tally) (variance float64) {
	mean := t.MeanDays()
	for days := range sim.MaxDays + 1 {
		off := float64(days) - mean
		variance += off * off * t.Lasted(days).Rate()
	}
	return variance / float64(t.Games-1)
}

// GainAmong returns what the faction gains, as one of so many gains whose intervals hold together with a chance of 95%.
func GainAmong(gains int, faction sim.Faction, from, to *sim.Result) Difference {
	return Gain(faction, from, to, 0.025/float64(gains))
}

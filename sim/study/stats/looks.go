package stats

import (
	"math"
	"slices"

	"github.com/bansha/bansha/sim"
)

// Looks is the numbers of games after which a study may stop, in rising order.
type Looks []int64

// LooksUpTo returns looks that end at the budget, each after half as many games again as the one before.
func LooksUpTo(budget int64) Looks {
	const most = 8
	looks := Looks{budget}
	for games := budget * 2 / 3; games >= fewestPairs && len(looks) < most; games = games * 2 / 3 {
		looks = append(looks, games)
	}
	slices.Reverse(looks)
	return looks
}

// Last returns the budget.
func (l Looks) Last() int64 { return l[len(l)-1] }

// Split returns into how many parts an interval's chance of a miss is split, after so many games. The last look gets half
// of it and the others share the rest, so the interval holds wherever the study stops, and for whatever reason.
func (l Looks) Split(games int64) int {
	switch {
	case len(l) == 1:
		return 1
	case games >= l.Last():
		return 2
	}
	return 2 * (len(l) - 1)
}

// A Design is that of some comparisons, each of which stops at the first look that settles it.
type Design struct {
	Looks
	Comparisons int
	// Worth is the games of each setup that a fixed design would play. A comparison is given up only if that design would
	// find nothing either.
	Worth int64
}

// Compare is [Compare] at one of the looks.
func (d Design) Compare(base, other *sim.Result) Comparison {
	return Compare(base, other, d.Comparisons*d.Split(other.Tally.Games))
}

// Settles reports whether some faction's difference is sure and its size known well enough to rank it, or every faction's
// is likely one that the fixed design would not detect.
func (d Design) Settles(base, other *sim.Result) bool {
	const unlikely = 0.1 // a larger chance gives up on effects that the fixed design finds
	wins, negligible := d.Compare(base, other).Wins, true
	for i, win := range wins {
		faction := sim.Faction(i)
		fixed := d.fixedMargin(base.Tally.Wins(faction), len(wins))
		if win.Detected() && win.Margin() <= max(2*fixed, math.Abs(win.Value)*2/3) {
			return true
		}
		likely := Gain(faction, base, other, unlikely)
		negligible = negligible && max(-likely.Low, likely.High) < fixed
	}
	return negligible
}

// fixedMargin returns the margin of the fixed design, with independent samples, for a faction that wins so often.
func (d Design) fixedMargin(wins sim.Share, factions int) float64 {
	const rare = 0.05 // a rarer winner is held to the margin of this rate
	sample := sim.Share{Count: int64(min(max(wins.Rate(), rare), 1-rare) * float64(d.Worth)), Of: d.Worth}
	return ShareDifference(sample, sample, tailAmong(d.Comparisons, factions)).Margin()
}

// Gain is [GainAmong] at one of the looks.
func (d Design) Gain(faction sim.Faction, from, to *sim.Result) Difference {
	return GainAmong(d.Comparisons*d.Split(to.Tally.Games), faction, from, to)
}

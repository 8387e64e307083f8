package stats

import (
	"math"

	"github.com/bansha/bansha/sim"
)

// FairWithin is the largest miss of a setup that counts as on target.
const FairWithin = 0.07

// A Target is the share of games that each faction should win, by faction.
type Target []float64

// NewTarget gives the named factions their shares, and splits the rest equally among the others.
func NewTarget(game *sim.Game, shares ...sim.Change) (Target, error) {
	given := map[int]float64{}
	for _, share := range shares {
		faction, err := sim.Lookup(share.Path, sim.T("faction", "阵营"), game.Factions)
		if err != nil {
			return nil, err
		}
		chance, err := sim.Chance{}.Parse(share.Value)
		if err != nil {
			return nil, err
		}
		given[faction] = float64(chance)
	}
	target, rest := make(Target, len(game.Factions)), 1.0
	for faction := range target {
		target[faction] = given[faction]
		rest -= given[faction]
	}
	if rest < -1e-9 {
		return nil, sim.T("the shares add up to more than 100%; lower them", "各阵营的目标胜率之和超过了 100%；请调低")
	}
	for faction := range target {
		if _, named := given[faction]; !named {
			target[faction] = max(0, rest) / float64(len(target)-len(given))
		}
	}
	return target, nil
}

// An Imbalance is how far from its target the furthest faction is.
type Imbalance struct {
	Gap     float64 // a fraction of the games
	Margin  float64 // how far the 95% interval reaches from Gap
	Faction sim.Faction
}

// Imbalance measures the games against the target.
func (t Target) Imbalance(tally *sim.Tally) (worst Imbalance) {
	for faction, share := range t {
		wins := tally.Wins(sim.Faction(faction))
		// Of two factions that mirror each other, rounding must not decide which is named.
		if by := math.Abs(wins.Rate() - share); faction == 0 || by > worst.Gap+1e-12 {
			worst = Imbalance{by, wins.Margin(), sim.Faction(faction)}
		}
	}
	return worst
}

// MaxGap returns the largest miss that the games leave possible, within z standard errors.
func (t Target) MaxGap(tally *sim.Tally, z float64) (by float64) {
	for faction, share := range t {
		low, high := tally.Wins(sim.Faction(faction)).IntervalAt(z)
		by = max(by, share-low, high-share)
	}
	return by
}

// MinGap returns the least miss that the games leave possible, within z standard errors.
func (t Target) MinGap(tally *sim.Tally, z float64) (by float64) {
	for faction, share := range t {
		low, high := tally.Wins(sim.Faction(faction)).IntervalAt(z)
		by = max(by, low-share, share-high)
	}
	return by
}

// WithinLuckOf reports whether luck could well account for the gap between two misses.
func (m Imbalance) WithinLuckOf(other Imbalance) bool {
	return math.Abs(m.Gap-other.Gap) <= math.Hypot(m.Margin, other.Margin)
}

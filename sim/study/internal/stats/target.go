package stats

import (
	"math"

	"github.com/bansha/bansha/sim"
)

// NearEnough is the largest miss of a setup that counts as on target.
const NearEnough = 0.07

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

// A Miss is how far from its target the furthest faction is.
type Miss struct {
	By      float64 // a fraction of the games
	Margin  float64 // how far the 95% interval reaches from By
	Faction sim.Faction
}

// Miss measures the games against the target.
func (t Target) Miss(tally *sim.Tally) (worst Miss) {
	for faction, share := range t {
		wins := tally.Wins(sim.Faction(faction))
		// Of two factions that mirror each other, rounding must not decide which is named.
		if by := math.Abs(wins.Rate() - share); faction == 0 || by > worst.By+1e-12 {
			worst = Miss{by, wins.Margin(), sim.Faction(faction)}
		}
	}
	return worst
}

// Furthest returns the largest miss that the games leave possible, within z standard errors.
func (t Target) Furthest(tally *sim.Tally, z float64) (by float64) {
	for faction, share := range t {
		low, high := tally.Wins(sim.Faction(faction)).IntervalAt(z)
		by = max(by, share-low, high-share)
	}
	return by
}

// Nearest returns the least miss that the games leave possible, within z standard errors.
func (t Target) Nearest(tally *sim.Tally, z float64) (by float64) {
	for faction, share := range t {
		low, high := tally.Wins(sim.Faction(faction)).IntervalAt(z)
		by = max(by, low-share, share-high)
	}
	return by
}

// Like reports whether luck could well account for the gap between two misses.
func (m Miss) Like(other Miss) bool {
	return math.Abs(m.By-other.By) <= math.Hypot(m.Margin, other.Margin)
}

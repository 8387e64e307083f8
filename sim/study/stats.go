package study

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/internal/stats"
)

type (
	// A Comparison is how one result differs from another of the same game.
	Comparison = stats.Comparison
	// A Difference is one setup's measure less another's, and an interval for the true difference.
	Difference = stats.Difference
	// A Finding is what a comparison shows of the win rates.
	Finding = stats.Finding
	// A Target is the share of games that each faction should win, by faction.
	Target = stats.Target
	// A Miss is how far from its target the furthest faction is.
	Miss = stats.Miss
)

// The findings, from the most to the least telling.
const (
	Detected   = stats.Detected   // some faction's rate differs by more than luck explains
	Undetected = stats.Undetected // any difference may be luck
	Identical  = stats.Identical  // the same games gave the same count of every winner, ending and length
	Unplayed   = stats.Unplayed   // one of the two has no games
)

// NearEnough is the largest miss of a setup that counts as on target.
const NearEnough = stats.NearEnough

// Compare returns how other differs from base, as one of so many comparisons, whose intervals hold together 95 times in 100.
func Compare(base, other *sim.Result, comparisons int) Comparison {
	return stats.Compare(base, other, comparisons)
}

// Leads reports whether a faction's wins are above another's in the same games, by more than luck.
func Leads(wins, others sim.Share) bool { return stats.Leads(wins, others) }

// Pool adds up shares of different games, and reports whether they differ by more than luck.
func Pool(shares []sim.Share) (pooled sim.Share, differ bool) { return stats.Pool(shares) }

// NewTarget gives the named factions their shares, and splits the rest equally among the others.
func NewTarget(game *sim.Game, shares ...sim.Change) (Target, error) {
	return stats.NewTarget(game, shares...)
}

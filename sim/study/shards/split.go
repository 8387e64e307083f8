// Package shards shares out a run's games among machines, and adds their results up.
package shards

import (
	"slices"

	"github.com/bansha/bansha/sim"
)

// MaxShards bounds a split.
const MaxShards = 10_000

// A Split shares out the first games of a seed among shards, which can be played anywhere. Every shard has a part of
// every setup, so all take about as long.
type Split struct {
	Seed   uint64
	Games  int64
	Shards int
}

// Shard returns the games of one shard, counted from 1.
func (s Split) Shard(number int) sim.Span {
	end := func(shard int) int64 { return s.Games * int64(shard) / int64(s.Shards) }
	return sim.Span{Seed: s.Seed, From: end(number - 1), To: end(number)}
}

// Missing returns the shards that some result lacks, wholly or in part.
func (s Split) Missing(results []sim.Result) (numbers []int) {
	var played [][]sim.Span
	for i := range results {
		played = append(played, results[i].Played)
	}
	played = slices.CompactFunc(played, slices.Equal)
	for number := 1; number <= s.Shards; number++ {
		if slices.ContainsFunc(played, func(spans []sim.Span) bool { return !covers(spans, s.Shard(number)) }) {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

// covers reports whether one of the spans has all the games.
func covers(spans []sim.Span, games sim.Span) bool {
	return slices.ContainsFunc(spans, func(s sim.Span) bool { return s.Seed == games.Seed && s.From <= games.From && games.To <= s.To })
}

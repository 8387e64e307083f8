package shards

import (
	"flag"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/bansha/bansha/sim"
)

// The package's property tests try the same cases in each run, unless -rapid.seed asks for others.
func init() { _ = flag.Set("rapid.seed", "1") }

func resultOver(span sim.Span) *sim.Result {
	return &sim.Result{Played: []sim.Span{span}, Tally: sim.Tally{Games: span.Len()}}
}

func TestShardsAddUpInAnyOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		split := Split{Seed: 3, Shards: rapid.IntRange(1, 12).Draw(t, "shards")}
		split.Games = rapid.Int64Range(int64(split.Shards), sim.MaxGames).Draw(t, "games")
		sum := make([]sim.Result, 1)
		left := rapid.Permutation(split.Missing(sum)).Draw(t, "order")
		for ; len(left) > 0; left = left[1:] {
			if missing := split.Missing(sum); !slices.Equal(missing, slices.Sorted(slices.Values(left))) {
				t.Fatalf("%v are missing, want %v", missing, left)
			}
			shard := resultOver(split.Shard(left[0]))
			if err := Merge(&sum[0], shard); err != nil {
				t.Fatal(err)
			}
			if Merge(&sum[0], shard) == nil {
				t.Fatal("a shard was counted twice")
			}
		}
		if !slices.Equal(sum[0].Played, []sim.Span{{Seed: 3, To: split.Games}}) || sum[0].Tally.Games != split.Games || split.Missing(sum) != nil {
			t.Fatalf("the sum has %d games: %v", sum[0].Tally.Games, sum[0].Played)
		}
	})
}

func TestAShardCutShortInOneSetupIsMissing(t *testing.T) {
	results := []sim.Result{*resultOver(sim.Span{To: 100}), *resultOver(sim.Span{To: 70}), *resultOver(sim.Span{Seed: 0, To: 100})}
	if missing := (Split{Games: 100, Shards: 4}).Missing(results); !slices.Equal(missing, []int{3, 4}) {
		t.Errorf("%v are missing", missing)
	}
}

func TestMergeKeepsToTheLimit(t *testing.T) {
	if Merge(resultOver(sim.Span{To: sim.MaxGames}), resultOver(sim.Span{Seed: 1, To: 1})) == nil {
		t.Error("no error")
	}
}

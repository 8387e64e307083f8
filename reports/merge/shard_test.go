package merge

import (
	"testing"

	"github.com/bansha/bansha/sim/study/shards"
)

func TestMissingShardsAreNamedInRuns(t *testing.T) {
	got := missingShards(shards.Split{Seed: 7, Games: 5000, Shards: 20}, []int{1, 2, 4, 5, 6, 7, 20})
	if want := "Shards 1, 2, 4–7, 20 of 20 are missing or cut short (5,000 games, seed 7)."; got.Error() != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

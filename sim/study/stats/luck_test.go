package stats

import (
	"testing"

	"github.com/bansha/bansha/sim"
)

func TestPoolTellsLuckFromAnEffect(t *testing.T) {
	// With 1,000 games each, the 5% level lies between gaps of 43 and 44 wins. A cell with no games has no say.
	for wins, want := range map[[2]int64]bool{{500, 543}: false, {500, 544}: true, {0, 0}: false, {1000, 1000}: false} {
		pooled, differ := Pool([]sim.Share{{Count: wins[0], Of: 1000}, {}, {Count: wins[1], Of: 1000}})
		if differ != want || pooled != (sim.Share{Count: wins[0] + wins[1], Of: 2000}) {
			t.Errorf("%v pools to %v, and differs: %v", wins, pooled, differ)
		}
	}
}

func TestALeadCountsOnlyTheGamesThatEitherWon(t *testing.T) {
	for wins, want := range map[int64]bool{39: false, 58: false, 62: true} {
		if got := Leads(sim.Share{Count: wins, Of: 1e6}, sim.Share{Count: 100 - wins, Of: 1e6}); got != want {
			t.Errorf("%d to %d: %t", wins, 100-wins, got)
		}
	}
}

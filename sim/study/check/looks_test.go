package check

import (
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/stats"
)

// Sampling cannot tell 0.08% from 0.12% in a quick test, so this sums the chance of every path that the wins can take.
func TestTheChanceThatAnyLookMissesTheTruth(t *testing.T) {
	const truth = 0.35
	g := newGate(1, 8000, 0.999)
	missed, paths := 0.0, []float64{1} // by wins so far, the chance of getting there with no miss
	for _, games := range g.looks {
		batch := distuv.Binomial{N: float64(games + 1 - int64(len(paths))), P: truth}
		next := make([]float64, games+1)
		for more := range int(batch.N) + 1 {
			floats.AddScaled(next[more:more+len(paths)], batch.Prob(float64(more)), paths)
		}
		for wins, chance := range next {
			if chance < 1e-15 {
				continue
			}
			if low, high := stats.ShareBounds(sim.Share{Count: int64(wins), Of: games}, g.risk); truth < low || high < truth {
				missed, next[wins] = missed+chance, 0
			}
		}
		paths = next
	}
	t.Logf("the chance of a miss is %.4f%%", 100*missed)
	if missed > 0.001 || missed < 0.0007 {
		t.Error("want a little under 0.1%")
	}
}

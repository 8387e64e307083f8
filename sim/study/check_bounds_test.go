package study

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/bansha/bansha/sim"
)

// No test can play so many games. There, a middling rate is normal and a rare count is Poisson.
func TestShareBoundsHoldUpToTheLimitOfGames(t *testing.T) {
	for _, risk := range []float64{0.25, 1e-3, 1e-6, 1e-12} {
		for games := int64(1e7); games <= sim.MaxGames; games *= 10 {
			near := func(count int64, got, want float64) {
				if !(math.Abs(got/want-1) < 0.01) {
					t.Errorf("%d of %d at a risk of %v: %v, want %v", count, games, risk, got, want)
				}
			}
			n, wins := float64(games), games*35/100
			radius := -distuv.UnitNormal.Quantile(risk) * math.Sqrt(0.35*0.65/n)
			low, high := shareBounds(sim.Share{Count: wins, Of: games}, risk)
			near(wins, 0.35-low, radius)
			near(wins, high-0.35, radius)
			_, high = shareBounds(sim.Share{Of: games}, risk)
			near(0, high, -math.Log(risk)/n)
			low, high = shareBounds(sim.Share{Count: 30, Of: games}, risk)
			near(30, low, distuv.Gamma{Alpha: 30, Beta: n}.Quantile(risk))
			near(30, high, distuv.Gamma{Alpha: 31, Beta: n}.Quantile(1-risk))
		}
	}
}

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
			if low, high := shareBounds(sim.Share{Count: int64(wins), Of: games}, g.risk); truth < low || high < truth {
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

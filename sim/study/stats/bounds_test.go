package stats

import (
	"math"
	"testing"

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
			low, high := ShareBounds(sim.Share{Count: wins, Of: games}, risk)
			near(wins, 0.35-low, radius)
			near(wins, high-0.35, radius)
			_, high = ShareBounds(sim.Share{Of: games}, risk)
			near(0, high, -math.Log(risk)/n)
			low, high = ShareBounds(sim.Share{Count: 30, Of: games}, risk)
			near(30, low, distuv.Gamma{Alpha: 30, Beta: n}.Quantile(risk))
			near(30, high, distuv.Gamma{Alpha: 31, Beta: n}.Quantile(1-risk))
		}
	}
}

package stats

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/bansha/bansha/sim"
)

// Each bound here lies on the wrong side of the truth with a chance of at most risk.

// ShareBounds returns Clopper and Pearson's exact bounds on a rate.
func ShareBounds(s sim.Share, risk float64) (low, high float64) {
	return leastRate(s, risk), 1 - leastRate(sim.Share{Count: s.Of - s.Count, Of: s.Of}, risk)
}

// leastRate returns the rate at which a count of s or more has the chance risk. It bisects, since gonum's own
// Beta.Quantile goes far astray at a tiny risk in millions of games.
func leastRate(s sim.Share, risk float64) float64 {
	beta := distuv.Beta{Alpha: float64(s.Count), Beta: float64(s.Of - s.Count + 1)}
	low, high := 0.0, s.Rate()
	for mid := high / 2; low < mid && mid < high; mid = (low + high) / 2 {
		if beta.CDF(mid) <= risk {
			low = mid
		} else {
			high = mid
		}
	}
	return low
}

// MeanDaysBounds returns normal bounds on the mean length of a game. Alone, those would trust a sample whose games
// all had one length, so each also allows for as many games of the furthest length as could have gone unseen.
func MeanDaysBounds(t *sim.Tally, risk float64) (low, high float64) {
	if t.Games < 2 {
		return 0, sim.MaxDays
	}
	n, mean, squares := float64(t.Games), t.MeanDays(), 0.0
	for days := range sim.MaxDays + 1 {
		gap := float64(days) - mean
		squares += float64(t.Lasted(days).Count) * gap * gap
	}
	radius := -distuv.UnitNormal.Quantile(risk) * math.Sqrt(squares/(n-1)/n)
	_, unseen := ShareBounds(sim.Share{Of: t.Games}, risk)
	return max(0, mean-radius-unseen*mean), min(sim.MaxDays, mean+radius+unseen*(sim.MaxDays-mean))
}

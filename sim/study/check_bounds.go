package study

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/bansha/bansha/sim"
)

// Each bound here lies on the wrong side of the truth with a chance of at most risk.

// shareBounds returns Clopper and Pearson's exact bounds on a rate.
func shareBounds(s sim.Share, risk float64) (low, high float64) {
	least := func(count int64) float64 {
		if count == 0 {
			return 0
		}
		return distuv.Beta{Alpha: float64(count), Beta: float64(s.Of - count + 1)}.Quantile(risk)
	}
	return least(s.Count), 1 - least(s.Of-s.Count)
}

// meanDaysBounds returns normal bounds on the mean length of a game. Alone, those would trust a sample whose games
// all had one length, so each also allows for as many games of the furthest length as could have gone unseen.
func meanDaysBounds(t *sim.Tally, risk float64) (low, high float64) {
	if t.Games < 2 {
		return 0, sim.MaxDays
	}
	n, mean, squares := float64(t.Games), t.MeanDays(), 0.0
	for days := range sim.MaxDays + 1 {
		gap := float64(days) - mean
		squares += float64(t.Lasted(days).Count) * gap * gap
	}
	radius := -distuv.UnitNormal.Quantile(risk) * math.Sqrt(squares/(n-1)/n)
	_, unseen := shareBounds(sim.Share{Of: t.Games}, risk)
	return max(0, mean-radius-unseen*mean), min(sim.MaxDays, mean+radius+unseen*(sim.MaxDays-mean))
}

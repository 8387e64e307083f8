package stats

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/bansha/bansha/sim"
)

// Under one seed, the games of one number have the same deal and the same dice in every setup, and so often end alike.
// This file measures a difference on such pairs, where the luck that they share cancels.

// fewestPairs is the least number for which the normal interval is trusted.
const fewestPairs = 1000

// pairs returns how many of the same games both results have on record.
func pairs(a, b *sim.Result) int {
	if len(a.Played) != 1 || len(b.Played) != 1 || a.Played[0].Seed != b.Played[0].Seed || a.Played[0].From != b.Played[0].From {
		return 0
	}
	return min(len(a.Outcomes), len(b.Outcomes))
}

// A measure is a number that a game has by its winner and its length.
type measure func(sim.Outcome) int64

func daysOf(o sim.Outcome) int64 { return int64(o.Days) }

func winOf(faction sim.Faction) measure {
	return func(o sim.Outcome) int64 {
		if o.Winner == faction {
			return 1
		}
		return 0
	}
}

func (m measure) mean(t *sim.Tally) float64 {
	var sum int64
	for winner := range t.Days {
		for days, games := range &t.Days[winner] {
			sum += games * m(sim.Outcome{Winner: sim.Faction(winner), Days: uint8(days)})
		}
	}
	return float64(sum) / float64(t.Games)
}

// moments is what pairs of games say of a measure, which is x in the first of a pair and y in the second.
type moments struct{ meanX, varX, varY, covariance float64 }

func (m measure) moments(first, second []sim.Outcome) moments {
	var sumX, sumY, sumXX, sumYY, sumXY int64
	for i := range first {
		x, y := m(first[i]), m(second[i])
		sumX, sumY, sumXX, sumYY, sumXY = sumX+x, sumY+y, sumXX+x*x, sumYY+y*y, sumXY+x*y
	}
	n := int64(len(first))
	central := func(products, sumA, sumB int64) float64 { return float64(n*products-sumA*sumB) / float64(n*(n-1)) }
	return moments{float64(sumX) / float64(n), central(sumXX, sumX, sumX), central(sumYY, sumY, sumY), central(sumXY, sumX, sumY)}
}

// varianceLess returns the variance of y - slope·x.
func (m moments) varianceLess(slope float64) float64 {
	return max(0, m.varY-2*slope*m.covariance+slope*slope*m.varX)
}

// pairedDifference returns b's mean less a's, kept within ±limit. The interval misses on each side with the chance tail.
//
// If a has more games, they show how lucky the shared ones were, and b's mean is corrected for as much of that luck as
// carries over. This is the regression estimator of double sampling.
func pairedDifference(a, b *sim.Result, of measure, limit, tail float64) Difference {
	if b.Tally.Games > a.Tally.Games {
		d := pairedDifference(b, a, of, limit, tail)
		return Difference{-d.Value, -d.High, -d.Low}
	}
	n := pairs(a, b)
	m, meanA := of.moments(a.Outcomes[:n], b.Outcomes[:n]), of.mean(&a.Tally)
	var slope float64
	if int64(n) == b.Tally.Games && m.varX > 0 {
		slope = m.covariance / m.varX
	}
	value := of.mean(&b.Tally) - meanA - slope*(m.meanX-meanA)

	z, many, few := -distuv.UnitNormal.Quantile(tail), float64(a.Tally.Games), float64(b.Tally.Games)
	// Where few pairs differ, their variance says little. So it allows for z² more that do, as Wilson's interval does.
	unseen := z * z / float64(n) * max(1, m.varX+m.varY)
	margin := z * math.Sqrt(m.varianceLess(slope)*(1/few-1/many)+m.varianceLess(1)/many+unseen/few)
	return Difference{min(max(value, -limit), limit), max(value-margin, -limit), min(value+margin, limit)}
}

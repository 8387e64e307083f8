package stats

import (
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/bansha/bansha/sim"
)

// Leads reports whether luck is an unlikely reason for one faction's lead over another in the same games: of the
// games that either won, its share is surely over half.
func Leads(wins, others sim.Share) bool {
	low, _ := sim.Share{Count: wins.Count, Of: wins.Count + others.Count}.Interval()
	return low > 0.5
}

// Pool adds up shares, and reports whether they differ by Pearson's χ² test at the 5% level.
func Pool(shares []sim.Share) (pooled sim.Share, differ bool) {
	for _, share := range shares {
		pooled.Count, pooled.Of = pooled.Count+share.Count, pooled.Of+share.Of
	}
	if pooled.Count == 0 || pooled.Count == pooled.Of {
		return pooled, false
	}
	p, statistic, freedom := pooled.Rate(), 0.0, -1.0
	for _, share := range shares {
		if gap := share.Rate() - p; share.Of > 0 {
			statistic += float64(share.Of) * gap * gap / (p * (1 - p))
			freedom++
		}
	}
	return pooled, distuv.ChiSquared{K: freedom}.Survival(statistic) < 0.05
}

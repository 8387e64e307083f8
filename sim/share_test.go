package sim_test

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/bansha/bansha/sim"
)

// Each end is the true rate from which the observed one lies 1.96 standard errors away.
func TestWilsonIntervals(t *testing.T) {
	for share, want := range map[sim.Share][2]float64{
		{81, 263}: {0.2553, 0.3662},
		{15, 148}: {0.0624, 0.1605},
		{0, 20}:   {0, 0.1611},
		{1, 29}:   {0.0061, 0.1718},
		{20, 20}:  {0.8389, 1},
		{0, 0}:    {0, 1},
	} {
		low, high := share.Interval()
		margin := max(share.Rate()-want[0], want[1]-share.Rate())
		if max(math.Abs(low-want[0]), math.Abs(high-want[1]), math.Abs(share.Margin()-margin)) > 0.00005 {
			t.Errorf("%v: %v to %v, margin %v; want %v", share, low, high, share.Margin(), want)
		}
		for _, end := range []float64{low, high} {
			reach := distuv.UnitNormal.Quantile(0.975) * math.Sqrt(end*(1-end)/float64(share.Of))
			if share.Of > 0 && math.Abs(math.Abs(share.Rate()-end)-reach) > 1e-12 {
				t.Errorf("%v: the end %v fails the score test", share, end)
			}
		}
	}
}

func TestIntervalsAreExactAtTheEnds(t *testing.T) {
	for n := int64(1); n <= sim.MaxGames; n = 3*n + 1 {
		low, _ := sim.Share{Count: 0, Of: n}.Interval()
		if _, high := (sim.Share{Count: n, Of: n}).Interval(); low != 0 || high != 1 {
			t.Errorf("%d games: ends at %v and %v", n, low, high)
		}
	}
}

// Coverage is summed over the binomial distribution, not sampled.
func TestIntervalsCoverTheTruth95TimesIn100(t *testing.T) {
	const games = 10_000
	for _, p := range []float64{0.005, 0.0127, 0.1, 0.352, 0.5, 0.98} {
		coverage := 0.0
		for wins := range int64(games + 1) {
			if low, high := (sim.Share{Count: wins, Of: games}).Interval(); low <= p && p <= high {
				coverage += distuv.Binomial{N: games, P: p}.Prob(float64(wins))
			}
		}
		if math.Abs(coverage-0.95) > 0.01 {
			t.Errorf("a rate of %v is covered with chance %v", p, coverage)
		}
	}
}

package fit

import (
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/bansha/bansha/sim"
)

// A profile is the log likelihood of the samples at every tenth of a point of the reads.
type profile [401]float64

func profileOf(curves []curve) *profile {
	p := new(profile)
	for step := range p {
		for i := range curves {
			p[step] += curves[i].weight() * curves[i].logLikelihood(p.reads(step))
		}
	}
	return p
}

func (p *profile) reads(step int) float64 { return readsAt(step, len(p)-1) }

func (p *profile) likeliest() float64 { return p.reads(floats.MaxIdx(p[:])) }

// interval returns the 95% interval that so many times the games would give, with the same shares won.
func (p *profile) interval(times float64) (low, high float64) {
	least := floats.Max(p[:]) - distuv.ChiSquared{K: 1}.Quantile(0.95)/2/times
	first := slices.IndexFunc(p[:], func(l float64) bool { return l >= least })
	last := len(p) - 1
	for p[last] < least {
		last--
	}
	return p.reads(first), p.reads(last)
}

// timesToHalve is 4 where the likelihood is a parabola, and more where the ends of the scale cut the interval short. It
// is 1 if the interval cannot be halved.
func (p *profile) timesToHalve() float64 {
	low, high := p.interval(1)
	for times := 1.0; times < 1000; times *= 1.05 {
		if from, to := p.interval(times); to-from <= (high-low)/2 {
			return times
		}
	}
	return 1
}

// explains is Pearson's test of the likeliest reads, at 1%. Samples that are too small for it are pooled by game.
func explains(curves []curve, reads float64) bool {
	const enough, risk = 10, 0.01
	type pool struct {
		game   string
		sample int
	}
	type cell struct{ surplus, variance float64 }
	pools := map[pool]*[sim.NoWinner]cell{}
	for i := range curves {
		c := &curves[i]
		key := pool{game: c.Setup.Game().Key}
		if c.Games() >= enough {
			key.sample = i + 1
		}
		if pools[key] == nil {
			pools[key] = new([sim.NoWinner]cell)
		}
		for faction, chance := range c.at(reads) {
			expected := chance * float64(c.Games())
			pools[key][faction].surplus += float64(c.Wins[faction]) - expected
			pools[key][faction].variance += expected / c.weight()
		}
	}

	var statistic, freedom float64
	for _, cells := range pools {
		freedom--
		for _, c := range cells {
			if c.variance > 0 {
				statistic += c.surplus * c.surplus / c.variance
				freedom++
			}
		}
	}
	// The reads use up one degree of freedom. With no other, any misfit is that of the scale's end, or of a flat curve.
	return distuv.ChiSquared{K: max(1, freedom-1)}.Survival(statistic) >= risk
}

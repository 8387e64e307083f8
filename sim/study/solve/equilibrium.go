package solve

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/internal/nash"
)

// equilibrium solves the table, and plays more of the cells on which that solution rests, until they have enough.
func (s *solver) equilibrium(ctx context.Context, pace pace) (nash.Mix, error) {
	const (
		passes = 5
		// A faction leaves what the scenario gives it only for a gain of some three quarters of the tolerance. Smaller
		// gains are too near the noise to agree from seed to seed, yet taking them can cost a third faction dear.
		novelty, sharpness = 0.002, 8
	)
	mix, habits := s.Matchups.mixOf(s.Setup), s.Matchups.mixOf(s.Setup)
	for _, weights := range habits {
		floats.AddConst(novelty, weights)
	}
	for pass := range passes {
		played, err := s.deepen(ctx, mix, pace.of(s.depth)*int64(min(pass, 1))) // until it is solved once, no cell is special
		if err != nil {
			return nil, err
		}
		if pass > 0 && !played {
			break
		}
		game := nash.Game(s.Matchups.rates)
		mix = game.Simplify(game.Equilibrium(habits, s.Tolerance/sharpness), s.Tolerance/3)
		for _, shares := range mix {
			roundToPercents(shares)
		}
	}
	s.latest = mix
	return mix, nil
}

// stakes returns how many games each strategy deserves against the others' mix: depth if it is in the running, and
// otherwise enough to be sure that it is not.
func (m *Matchups) stakes(mix nash.Mix, depth int64) [][]float64 {
	stakes := nash.Game(m.rates).Payoffs(mix)
	for _, rates := range stakes {
		top := slices.Max(rates)
		for i, rate := range rates {
			const sure = 9 // at 9/gap² games, a gap is six standard errors or more
			rates[i] = min(float64(depth), sure/((top-rate)*(top-rate)))
		}
	}
	return stakes
}

// deepen gives every cell a few games, and more to those that matter to the mix. It reports whether any needed more.
func (s *solver) deepen(ctx context.Context, mix nash.Mix, depth int64) (played bool, err error) {
	const leastParts = 100
	m := &s.Matchups
	var jobs []sim.Job
	var keys []cellKey
	stakes := m.stakes(mix, depth)
	for choice := range mix.Choices() {
		key, need := keyOf(choice), max(s.effort/leastParts, 1)
		var changes []sim.Change
		for faction, strategy := range choice {
			need = max(need, int64(mix.Chance(choice, faction)*stakes[faction][strategy]))
			changes = append(changes, m.Strategies[faction][strategy].changes(s.Setup.Game(), sim.Faction(faction))...)
		}
		if m.cells[key] == nil {
			m.cells[key] = make([]sim.Share, len(choice))
		}
		if have := m.cells[key][0].Of; have*4 < need*3 {
			setup, err := s.planned.With(changes...)
			if err != nil {
				return false, err
			}
			jobs, keys = append(jobs, sim.Job{Setup: setup, Games: sim.Span{Seed: m.seed, From: have, To: need}}), append(keys, key)
		}
	}
	results, err := s.spend(ctx, jobs...)
	if err != nil {
		return false, err
	}
	for i, key := range keys {
		for faction, had := range m.cells[key] {
			wins := results[i].Tally.Wins(sim.Faction(faction))
			m.cells[key][faction] = sim.Share{Count: had.Count + wins.Count, Of: had.Of + wins.Of}
		}
	}
	return jobs != nil, nil
}

// roundToPercents makes shares whole percentages that still add up to 1, by largest remainders.
func roundToPercents(shares []float64) {
	remainders, left := make([]float64, len(shares)), 100.0
	for i, share := range shares {
		shares[i], remainders[i] = math.Modf(100 * share)
		left -= shares[i]
	}
	for ; left > 0; left-- {
		i := floats.MaxIdx(remainders)
		shares[i], remainders[i] = shares[i]+1, -1
	}
	for i := range shares {
		shares[i] /= 100
	}
}

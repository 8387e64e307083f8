package solve

import (
	"context"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/plans"
	"github.com/bansha/bansha/sim/study/sweep"
)

// settlePlans tries the plans with a bot that knows them, and adopts the best until none is left that gains. They go
// one at a time, since two plans that each pay may spoil each other. They come before the dials because they are
// public: the others choose their play knowing them.
func (s *solver) settlePlans(ctx context.Context, bot string) error {
	for open := s.Setup.Game().Plans; len(open) > 0; open = plans.Open(s.planned) {
		setup, err := s.planned.With(sim.Change{Path: "bots", Value: bot})
		if err != nil {
			return err
		}
		games := s.fresh(s.effort / 2)
		play := func(setups []sim.Setup) ([]sim.Result, error) { return s.spend(ctx, sweep.Jobs(games, setups)...) }
		trials, err := plans.Try(setup, open, play)
		if s.Adopted == nil {
			s.Plans = trials
		}
		if err != nil || len(plans.Open(setup)) == 0 {
			return err
		}
		base, err := play([]sim.Setup{setup})
		if err != nil {
			return err
		}
		best, found := plans.Best(&base[0], trials, s.Tolerance)
		if !found {
			return nil
		}
		s.Adopted = append(s.Adopted, best)
		if s.planned, err = s.planned.With(best); err != nil {
			return err
		}
	}
	return nil
}

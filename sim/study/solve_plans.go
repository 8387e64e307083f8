package study

import (
	"context"

	"github.com/bansha/bansha/sim"
)

// settlePlans tries the plans with a bot that knows them, and adopts the best until none is left that gains. They go
// one at a time, since two plans that each pay may spoil each other. They come before the dials because they are
// public: the others choose their play knowing them.
func (s *solver) settlePlans(ctx context.Context, bot string) error {
	for plans := s.Setup.Game().Plans; len(plans) > 0; plans = openPlans(s.planned) {
		setup, err := s.planned.With(sim.Change{Path: "bots", Value: bot})
		if err != nil {
			return err
		}
		games := s.fresh(s.effort / 2)
		play := func(setups []sim.Setup) ([]sim.Result, error) { return s.spend(ctx, jobsOver(games, setups)...) }
		trials, err := tryPlans(setup, plans, play)
		if s.Adopted == nil {
			s.Plans = trials
		}
		if err != nil || len(openPlans(setup)) == 0 {
			return err
		}
		base, err := play([]sim.Setup{setup})
		if err != nil {
			return err
		}
		best, found := bestPlan(&base[0], trials, s.Tolerance)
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

package sparring

import (
	"context"

	"github.com/bansha/bansha/sim"
)

// Gym is the built-in [sim.Sparring].
type Gym struct{}

// Partners implements [sim.Sparring]. It leaves out those that a host would not allow.
func (Gym) Partners(setup sim.Setup) (bots []sim.Bot) {
	for _, partner := range Partners(setup) {
		if !partner.Forbidden {
			bots = append(bots, partner.Bot)
		}
	}
	return bots
}

// Learners implements [sim.Sparring].
func (Gym) Learners(ctx context.Context, runner sim.Runner, setup sim.Setup, faction sim.Faction, seed uint64, games int64) (bots []sim.Bot, _ error) {
	if _, known := expertOf(setup.Game()); !known {
		return nil, nil
	}
	for _, t := range Forms(setup.Game()) {
		t.Seed, t.Games = seed, games
		learner, err := Learn(ctx, runner, setup, faction, t)
		if err != nil {
			return bots, err
		}
		bots = append(bots, learner.Bot)
	}
	return bots, nil
}

package solve

import (
	"cmp"
	"context"
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/internal/nash"
	"github.com/bansha/bansha/sim/study/stats"
	"github.com/bansha/bansha/sim/study/sweep"
)

// A Round is one way for all to play, and the best deviation from it that was found for each faction with players.
type Round struct {
	sim.Result
	Deviations []Deviation
	// Drift is the most that any win rate moved when the table was solved again with the deviations. It is looked
	// at only if no gain was above the tolerance.
	Drift float64

	mix  nash.Mix
	pace pace
}

// A Deviation is one faction's change of strategy while the others play on as before.
type Deviation struct {
	Faction  sim.Faction
	Strategy Strategy
	Gain     stats.Difference // in its win rate, on games that had no part in choosing it
}

// Largest returns the deviation that gains most.
func (r *Round) Largest() Deviation {
	return slices.MaxFunc(r.Deviations, func(a, b Deviation) int { return cmp.Compare(a.Gain.Value, b.Gain.Value) })
}

// Ceiling returns the most that any of the deviations may gain, allowing for luck.
func (r *Round) Ceiling() (most float64) {
	for _, d := range r.Deviations {
		most = max(most, d.Gain.High)
	}
	return most
}

func (r *Round) calm(tolerance float64) bool { return r.Largest().Gain.Value <= tolerance }

// setups returns the round's setup, and then each deviation's.
func (r *Round) setups() ([]sim.Setup, error) {
	setups := []sim.Setup{r.Setup}
	for _, d := range r.Deviations {
		setup, err := r.Setup.With(d.Strategy.changes(r.Setup.Game(), d.Faction)...)
		if err != nil {
			return nil, err
		}
		setups = append(setups, setup)
	}
	return setups, nil
}

// record takes the results of the round's setups.
func (r *Round) record(results []sim.Result) {
	r.Result, r.Deviations = results[0], slices.Clone(r.Deviations)
	for i, d := range r.Deviations {
		const tail = 0.025
		r.Deviations[i].Gain = stats.ShareDifference(r.Tally.Wins(d.Faction), results[1+i].Tally.Wins(d.Faction), tail)
	}
}

// challenge finds each faction's best response to the round's setup, and records the round.
func (s *solver) challenge(ctx context.Context, round *Round) error {
	effort := round.pace.of(s.effort)
	for _, faction := range s.Setup.Contenders() {
		best, err := responder{s, round.Setup, faction, effort}.best(ctx, s.Matchups.leaders(round.mix, faction))
		if err != nil {
			return err
		}
		round.Deviations = append(round.Deviations, Deviation{Faction: faction, Strategy: best})
	}
	if err := s.confirm(ctx, round, effort/2); err != nil {
		return err
	}
	var err error
	// A near miss would end the search, so it is measured again, more closely.
	if round.pace == thoroughPace && round.calm(s.Tolerance) && round.Ceiling() > s.Tolerance {
		err = s.confirm(ctx, round, effort*3/2)
	}
	s.Rounds = append(s.Rounds, *round)
	return err
}

// confirm measures the round's gains on games that had no part in choosing its deviations.
func (s *solver) confirm(ctx context.Context, round *Round, games int64) error {
	setups, err := round.setups()
	if err != nil {
		return err
	}
	results, err := s.spend(ctx, sweep.Jobs(s.fresh(games), setups)...)
	if err == nil {
		round.record(results)
	}
	return err
}

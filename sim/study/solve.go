package study

import (
	"context"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/internal/plans"
	"github.com/bansha/bansha/sim/study/internal/solve"
)

type (
	// SolveOptions says how hard [Solve] tries.
	SolveOptions = solve.SolveOptions
	// A Solution is what [Solve] found.
	Solution = solve.Solution
	// A Strategy is a bot with its dials, for one faction.
	Strategy = solve.Strategy
	// Matchups is the table of each faction's strategies against the others'.
	Matchups = solve.Matchups
	// A Round is one way for all to play, and the best deviation from it that was found for each faction.
	Round = solve.Round
	// A Deviation is one faction's change of strategy while the others play on as before.
	Deviation = solve.Deviation
	// A Lock is a strategy that surely wins most games, whichever of the table's strategies the others choose.
	Lock = solve.Lock
	// A Kingmaker is a faction whose best strategies are alike for itself, and far from alike for another.
	Kingmaker = solve.Kingmaker
	// A PlanTrial is the same games of a setup without a plan and with it.
	PlanTrial = plans.PlanTrial
)

// The defaults of [SolveOptions].
const (
	DefaultTolerance = solve.DefaultTolerance
	BudgetFactor     = solve.BudgetFactor
)

// Solve looks for a mix of strategies for each faction that no faction gains by leaving.
func Solve(ctx context.Context, runner sim.Runner, catalog sim.Catalog, setup sim.Setup, options SolveOptions) (Solution, error) {
	return solve.Solve(ctx, runner, catalog, setup, options)
}

// SoleBot returns the name of the bot that has every seat, with its dials at their defaults, if one does.
func SoleBot(setup sim.Setup) (name string, ok bool) { return solve.SoleBot(setup) }

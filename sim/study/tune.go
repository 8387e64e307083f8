package study

import (
	"context"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/internal/tune"
)

type (
	// TuneOptions is what a host asks of [Tune].
	TuneOptions = tune.TuneOptions
	// A Tuning is what [Tune] found.
	Tuning = tune.Tuning
	// A Shortlist is the best setups for one size of table.
	Shortlist = tune.Shortlist
	// A Candidate is a setup, and how it did.
	Candidate = tune.Candidate
	// A Defect is a flaw so grave that a game should not be opened.
	Defect = tune.Defect
	// A PlanResult is games in all of which a faction follows a plan.
	PlanResult = tune.PlanResult
	// A Flaw is the share of games, or of players, that something other than the odds spoils.
	Flaw = tune.Flaw
)

// Brief is [TuneOptions].
//
// Deprecated: Use TuneOptions.
type Brief = TuneOptions

// Tune searches for the setups whose win rates are nearest the target and that have no defect.
func Tune(ctx context.Context, runner sim.Runner, options TuneOptions) (Tuning, error) {
	return tune.Tune(ctx, runner, options)
}

package study

import (
	"errors"
	"slices"

	"github.com/bansha/bansha/sim"
)

// A Stumble is a bot's failure in a setup that a study derived.
type Stumble struct {
	error
	Changes []sim.Change // which turn the study's start into that setup
}

// Unwrap returns the [sim.BotError].
func (s Stumble) Unwrap() error { return s.error }

// traced turns a bot's failure into a Stumble, given what makes the setup of each job. It returns any other error as it is.
func traced(err error, changesFor func(job int) []sim.Change) error {
	if failure, ok := errors.AsType[*sim.BotError](err); ok {
		return Stumble{err, changesFor(failure.Job)}
	}
	return err
}

// Trace turns a bot's failure, in a run of a job for each of the grid's Setups, into a [Stumble]. It returns any other
// error as it is.
func (g Grid) Trace(err error) error {
	return traced(err, func(job int) []sim.Change {
		at := slices.IndexFunc(g.Cells, func(c Cell) bool { return c.Skipped == nil && c.Setup == job })
		if at < 0 {
			return nil
		}
		changes := changesAlong(g.Axes, g.Cells[at].Values)
		if setup := g.Setups[job]; axisOf(g.Axes, Players) >= 0 {
			plain := plainSetting(setup.Game())
			changes = append(changes, Tweak{Setting: plain, To: setup.Value(plain)}.Change())
		}
		return changes
	})
}

package study

import (
	"errors"

	"github.com/bansha/bansha/sim"
)

// A Stumble is a bot's failure in a setup that a study derived.
type Stumble struct {
	error
	Changes []sim.Change // which turn the study's start into that setup
}

// Unwrap returns the [sim.BotError].
func (s Stumble) Unwrap() error { return s.error }

// arisesIn reports whether err is a bot's failure, in a game that also fails in this setup.
func arisesIn(err error, setup sim.Setup) bool {
	failure, ok := errors.AsType[*sim.BotError](err)
	if !ok {
		return false
	}
	_, again := sim.Replay(setup, failure.Game, sim.NoSeat)
	return again != nil
}

// Trace turns a bot's failure in one of the grid's setups into a [Stumble]. It returns any other error as it is.
func (g Grid) Trace(err error) error {
	for _, cell := range g.Cells {
		if cell.Skipped == nil && arisesIn(err, g.Setups[cell.Setup]) {
			changes := changesAlong(g.Axes, cell.Values)
			if setup := g.Setups[cell.Setup]; axisOf(g.Axes, Players) >= 0 {
				plain := plainSetting(setup.Game())
				changes = append(changes, Tweak{Setting: plain, To: setup.Value(plain)}.Change())
			}
			return Stumble{err, changes}
		}
	}
	return err
}

// trace is [Grid.Trace] for jobs that run through the levels of each candidate in turn.
func (b Brief) trace(err error, jobs []sim.Job) error {
	for i, job := range jobs {
		if arisesIn(err, job.Setup) {
			return Stumble{err, append(b.seatings()[i%len(b.seatings())], changesBetween(b.Start, job.Setup)...)}
		}
	}
	return err
}

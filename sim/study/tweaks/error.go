package tweaks

import (
	"errors"

	"github.com/bansha/bansha/sim"
)

// A SetupError is a bot's failure in a setup that a study derived.
type SetupError struct {
	error
	Changes []sim.Change // which turn the study's start into that setup
}

// Unwrap returns the [sim.BotError].
func (s SetupError) Unwrap() error { return s.error }

// Traced turns a bot's failure into a SetupError, given what makes the setup of each job. It returns any other error as it is.
func Traced(err error, changesFor func(job int) []sim.Change) error {
	if failure, ok := errors.AsType[*sim.BotError](err); ok {
		return SetupError{err, changesFor(failure.Job)}
	}
	return err
}

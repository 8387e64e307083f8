package study

import (
	"context"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/internal/rulings"
	"github.com/bansha/bansha/sim/study/internal/tweaks"
)

type (
	// A Tweak moves one setting.
	Tweak = tweaks.Tweak
	// A Sensitivity is how a setup's result moves when one thing at a time is changed.
	Sensitivity = rulings.Sensitivity
	// An Effect is what came of one tweak.
	Effect = rulings.Effect
	// An Unplayable is a tweak that leaves no game to play.
	Unplayable = rulings.Unplayable
	// A SetupError is a bot's failure in a setup that a study derived, with the changes that give that setup.
	SetupError = tweaks.SetupError
)

// Stumble is [SetupError].
//
// Deprecated: Use SetupError.
type Stumble = SetupError

// Rulings plays the same games of the setup and of each of its [Tweaks], and ranks the tweaks by effect.
func Rulings(ctx context.Context, runner sim.Runner, setup sim.Setup, games sim.Span) (Sensitivity, error) {
	return rulings.Rulings(ctx, runner, setup, games)
}

// Tweaks returns the changes that [Rulings] tries, playable or not.
func Tweaks(setup sim.Setup) []Tweak { return tweaks.AllOf(setup) }

// TweaksBetween returns what turns one setup's settings into another's.
func TweaksBetween(from, to sim.Setup) []Tweak { return tweaks.Between(from, to) }

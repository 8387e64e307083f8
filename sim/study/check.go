package study

import (
	"context"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/internal/check"
)

type (
	// A Checked is the games of one setup, and what they say of each of its bands.
	Checked = check.Checked
	// A BandCheck is what the games say of one band.
	BandCheck = check.BandCheck
	// A BandVerdict says where a measure's true value lies. The graver verdict is the greater.
	BandVerdict = check.BandVerdict
)

// The verdicts.
const (
	Inside    = check.Inside
	Undecided = check.Undecided // the games ran out while the interval still lay across an edge of the band
	Outside   = check.Outside
)

// Check plays each setup until its bands are all decided or the budget is spent. With the given confidence, such as
// 0.999, no verdict at all is wrong.
func Check(ctx context.Context, runner sim.Runner, setups []sim.Setup, budget sim.Span, confidence float64) ([]Checked, error) {
	return check.Check(ctx, runner, setups, budget, confidence)
}

// Gravest returns the gravest verdict on any band of the setups.
func Gravest(setups ...Checked) BandVerdict { return check.Gravest(setups...) }

// CentreBands returns the setups with each band moved to lie around its measure's present value. If ctx ends first,
// it returns only the context's error.
func CentreBands(ctx context.Context, runner sim.Runner, setups []sim.Setup, budget sim.Span, margin float64) ([]sim.Setup, error) {
	return check.CentreBands(ctx, runner, setups, budget, margin)
}

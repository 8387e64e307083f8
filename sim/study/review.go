package study

import (
	"context"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/internal/review"
)

type (
	// ReviewOptions says what [Review] plays.
	ReviewOptions = review.ReviewOptions
	// Reviewed is every study of one setup. A part is nil if an interruption kept it from being finished.
	Reviewed = review.Reviewed
	// A Swept is a grid, and a result for each of its setups.
	Swept = review.Swept
	// An Example is a game of the most usual length among those that its winner wins.
	Example = review.Example
)

// Dossier is [Reviewed].
//
// Deprecated: Use Reviewed.
type Dossier = Reviewed

// Review runs, one after another, the studies that a host should see before opening a game.
func Review(ctx context.Context, runner sim.Runner, catalog sim.Catalog, setup sim.Setup, options ReviewOptions) (Reviewed, error) {
	return review.Review(ctx, runner, catalog, setup, options)
}

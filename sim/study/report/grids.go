package report

import (
	"context"
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/stats"
	"github.com/bansha/bansha/sim/study/sweep"
)

// Most cells of a heat map give only a colour, and need fewer games than those that a host will read. Which are which is
// decided before their games are played, so every interval holds as it would in a sweep.

// A spotlight picks out the setups of a grid that get all of a cell's games.
type spotlight func(context.Context, sweep.Grid) ([]bool, error)

// cellGames are those of a setup in the spotlight, and sketchGames those of any other.
func (r *reporter) cellGames() sim.Span   { return r.oneIn(20) }
func (r *reporter) sketchGames() sim.Span { return r.oneIn(100) }

// oneIn returns a part of the headline's games. In a small report that would be too few, and it returns more.
func (r *reporter) oneIn(parts int64) sim.Span {
	const fewest = 1000
	games := r.fifths(1)
	games.To = games.From + min(games.Len(), max(fewest, r.Games.Len()/parts))
	return games
}

// sweep returns the part that plays a grid, and leaves it in result.
func (r *reporter) sweep(result **Swept, axes []sweep.Axis, pick spotlight) part {
	const usuallyPicked = 3
	grid, err := sweep.NewGrid(r.setup, axes...)
	return part{func(ctx context.Context) error {
		if err != nil {
			return err
		}
		picked, err := pick(ctx, grid)
		if err != nil {
			return grid.Trace(err)
		}
		jobs := sweep.Jobs(r.sketchGames(), grid.Setups)
		for i := range jobs {
			if picked[i] {
				jobs[i].Games = r.cellGames()
			}
		}
		results, err := r.ledger.Run(ctx, r.runner(), jobs...)
		if err == nil {
			*result = &Swept{grid, results}
		}
		return grid.Trace(err)
	}, r.sketchGames().Len()*int64(len(grid.Setups)) + usuallyPicked*r.cellGames().Len()}
}

// mayBeFair picks the host's own setup, and those that look fair in a few games. These are the first that the search for
// advice plays, and so mostly cost nothing.
func (r *reporter) mayBeFair(ctx context.Context, grid sweep.Grid) (picked []bool, _ error) {
	const part = 100 // which is that of the search's first heat
	pilot := r.comparisonGames()
	pilot.From, pilot.To = pilot.To, pilot.To+max(1, pilot.Len()/part)
	results, err := r.ledger.Run(ctx, r.runner(), sweep.Jobs(pilot, grid.Setups)...)
	for i := range results {
		own := slices.Equal(results[i].Setup.Dealt(), r.setup.Dealt())
		picked = append(picked, own || r.standard().Target.MinGap(&results[i].Tally, 1) <= stats.FairWithin)
	}
	return picked, err
}

// showWorthOfSkill picks the matchups that the page quotes: those in which at most one faction is not at its best.
func (r *reporter) showWorthOfSkill(_ context.Context, grid sweep.Grid) (picked []bool, _ error) {
	levels := r.skillLevels()
	for _, cell := range grid.Cells {
		if cell.Skipped == nil {
			lesser := slices.DeleteFunc(slices.Clone(cell.Values), func(level string) bool { return level == levels[len(levels)-1] })
			picked = append(picked, len(lesser) <= 1)
		}
	}
	return picked, nil
}

// Package review runs all the studies that a host should see before opening a game.
package review

import (
	"context"
	"errors"
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/internal/plans"
	"github.com/bansha/bansha/sim/study/internal/rulings"
	"github.com/bansha/bansha/sim/study/internal/solve"
	"github.com/bansha/bansha/sim/study/internal/stats"
	"github.com/bansha/bansha/sim/study/internal/sweep"
	"github.com/bansha/bansha/sim/study/internal/tune"
	"github.com/bansha/bansha/sim/study/internal/tweaks"
)

// ReviewOptions says what [Review] plays.
type ReviewOptions struct {
	Games  sim.Span // those of a headline figure; every other part plays a fixed fraction of them
	Levels []string // for the advice on what to deal: see [tune.TuneOptions]
	Solve  bool     // whether to look for the equilibrium too
}

// Reviewed is every study of one setup. A part is nil if an interruption kept it from being finished.
type Reviewed struct {
	Headline sim.Result // the setup as it is, with a census
	Typical  []Example  // one for each faction that won a game
	Ladder   *Swept     // each level of skill in every seat
	Skilled  []string   // the levels of the ladder that stand for real tables
	Nearby   *Swept     // role counts near the setup's, at the same table
	Rulings  *rulings.Sensitivity
	Fix      *Fix
	Plans    []plans.PlanTrial // with the catalog's default bot, which knows them
	Tuning   *tune.Tuning
	Matchups *Swept          // every choice of a level of skill for each faction
	Solution *solve.Solution // only if asked for

	Played int64 // games in all
}

// A Swept is a grid, and a result for each of its setups.
type Swept struct {
	sweep.Grid
	Results []sim.Result
}

// An Example is a game of the most usual length among those that its winner wins.
type Example struct {
	ID sim.GameID
	sim.Story
}

// Review runs, one after another, the studies that a host should see before opening a game. A bot's failure in a
// derived setup is a [tweaks.SetupError].
func Review(ctx context.Context, runner sim.Runner, catalog sim.Catalog, setup sim.Setup, options ReviewOptions) (Reviewed, error) {
	r := &reviewer{ReviewOptions: options, catalog: catalog, setup: setup}
	r.Headline.Setup, r.Skilled = setup, catalog.Levels
	parts := r.parts()
	var ahead, sofar int64
	for _, p := range parts {
		ahead += p.games
	}
	r.runner = sim.Runner{Workers: runner.Workers, Progress: func(played, expected int64) {
		if sofar = played; runner.Progress != nil {
			runner.Progress(r.Played+played, r.Played+expected+ahead)
		}
	}}
	for _, p := range parts {
		ahead, sofar = ahead-p.games, 0
		err := p.play(ctx)
		r.Played += sofar
		if err != nil {
			return r.Reviewed, err
		}
	}
	return r.Reviewed, nil
}

// A reviewer is a review in the making.
type reviewer struct {
	Reviewed
	ReviewOptions
	runner  sim.Runner
	catalog sim.Catalog
	setup   sim.Setup
}

// A part is one study, and about how many games it takes, for the progress bar.
type part struct {
	play  func(context.Context) error
	games int64
}

func (r *reviewer) parts() []part {
	const tuningHeats = 10 // a usual search, in finalists' games
	headline, comparison := r.Games.Len(), r.comparisonGames().Len()
	ladder, nearby, matchups := []sweep.Axis{{Path: "bots", Values: r.skillLevels()}}, nearbyAxes(r.setup), r.matchupAxes()
	parts := []part{
		{r.playHeadline, headline},
		r.sweep(&r.Ladder, r.Games, ladder),
		r.sweep(&r.Nearby, r.cellGames(), nearby),
		{r.tryRulings, comparison * int64(1+len(tweaks.AllOf(r.setup)))},
		{r.findFix, headline},
		{r.tryPlans, r.cellGames().Len() * int64(2*len(r.setup.Game().Plans))},
		{r.tune, comparison * tuningHeats * int64(max(1, len(r.Levels)))},
		r.sweep(&r.Matchups, r.cellGames(), matchups),
	}
	if r.Solve {
		parts = append(parts, part{r.solve, solve.BudgetFor(r.setup, headline)})
	}
	return parts
}

func (r *reviewer) comparisonGames() sim.Span { return r.fifths(2) }
func (r *reviewer) cellGames() sim.Span       { return r.fifths(1) }

func (r *reviewer) fifths(n int64) sim.Span {
	games := r.Games
	games.To = games.From + max(1, games.Len()*n/5)
	return games
}

func (r *reviewer) playHeadline(ctx context.Context) error {
	results, err := r.runner.Run(ctx, sim.Job{Setup: r.setup, Games: r.Games, Census: true})
	if results != nil {
		r.Headline = results[0]
	}
	for _, faction := range r.setup.Contenders() {
		if err == nil && r.Headline.Tally.Wins(faction).Count > 0 {
			err = r.findExample(ctx, faction)
		}
	}
	return err
}

func (r *reviewer) findExample(ctx context.Context, winner sim.Faction) error {
	byLength := r.Headline.Tally.Days[winner][:]
	usual := slices.Index(byLength, slices.Max(byLength))
	quiet := sim.Runner{Workers: r.runner.Workers} // these games are counted already
	id, _, err := quiet.Find(ctx, r.setup, r.Games, func(t *sim.Tally) int64 { return t.Days[winner][usual] })
	if err != nil {
		return err
	}
	story, err := sim.Replay(r.setup, id, sim.NoSeat)
	r.Typical = append(r.Typical, Example{id, story})
	return err
}

// sweep returns the part that plays a grid, and leaves it in result.
func (r *reviewer) sweep(result **Swept, games sim.Span, axes []sweep.Axis) part {
	grid, err := sweep.NewGrid(r.setup, axes...)
	return part{func(ctx context.Context) error {
		if err != nil {
			return err
		}
		results, err := r.runner.Run(ctx, sweep.Jobs(games, grid.Setups)...)
		if err == nil {
			*result = &Swept{grid, results}
		}
		return grid.Trace(err)
	}, games.Len() * int64(len(grid.Setups))}
}

func (r *reviewer) tryRulings(ctx context.Context) error {
	found, err := rulings.Rulings(ctx, r.runner, r.setup, r.comparisonGames())
	if err == nil {
		r.Rulings = &found
	}
	return err
}

func (r *reviewer) tryPlans(ctx context.Context) error {
	seating := sim.Change{Path: "bots", Value: r.catalog.DefaultBot}
	setup, err := r.setup.With(seating)
	if err != nil {
		return err
	}
	r.Plans, err = plans.Try(setup, setup.Game().Plans, func(variants []sim.Setup) ([]sim.Result, error) {
		results, err := r.runner.Run(ctx, sweep.Jobs(r.cellGames(), variants)...)
		return results, tweaks.Traced(err, func(job int) []sim.Change { return append(tweaks.Changes(setup, variants[job]), seating) })
	})
	return err
}

func (r *reviewer) tune(ctx context.Context) error {
	found, err := tune.Tune(ctx, r.runner, tune.TuneOptions{Start: r.setup, Levels: r.Levels, Target: r.equalShares(), Games: r.comparisonGames()})
	if err == nil {
		r.Tuning = &found
	}
	return err
}

func (r *reviewer) equalShares() stats.Target {
	equal, _ := stats.NewTarget(r.setup.Game()) // only shares that are given can be wrong
	return equal
}

func (r *reviewer) solve(ctx context.Context) error {
	found, err := solve.Solve(ctx, r.runner, r.catalog, r.setup, solve.SolveOptions{Games: r.Games})
	switch {
	case err == nil:
		r.Solution = &found
	case errors.Is(err, solve.ErrOverBudget):
		return sim.T("so few games cannot buy one round of the search for an equilibrium; ask for more",
			"局数太少，连一轮均衡搜索都跑不完；请增加局数")
	case found.Failing != nil:
		return tweaks.Traced(err, func(int) []sim.Change { return found.Failing })
	}
	return err
}

package report

import (
	"context"
	"errors"
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/internal/ledger"
	"github.com/bansha/bansha/sim/study/plans"
	"github.com/bansha/bansha/sim/study/rulings"
	"github.com/bansha/bansha/sim/study/solve"
	"github.com/bansha/bansha/sim/study/spar"
	"github.com/bansha/bansha/sim/study/stats"
	"github.com/bansha/bansha/sim/study/sweep"
	"github.com/bansha/bansha/sim/study/tune"
	"github.com/bansha/bansha/sim/study/tweaks"
)

// Options says what [Run] plays.
type Options struct {
	Games sim.Span // those of a headline figure; every other part plays a fixed fraction of them
	Solve bool     // whether to look for the equilibrium too
	// VerdictOnly leaves out every part after the verdict.
	VerdictOnly bool
}

// Findings is every study of one setup. A part is nil if an interruption kept it from being finished.
type Findings struct {
	Headline sim.Result      // the setup as it is, with a census
	Judged   *tune.Candidate // the same by the one meaning of fair
	Advice   *tune.Candidate // what to play in its place; nil if it is good, or if nothing is surely better
	Outplays []spar.Bout     // the sparring partners that gain much, from the most
	Typical  []Example       // one for each faction that won a game
	Nearby   *Swept          // role counts near the setup's, at the same table
	Rulings  *rulings.Sensitivity
	Fix      *tune.Candidate // the one change, of a rule or a role's count, that helps most; nil if none does
	Plans    []plans.Trial   // with the catalog's default bot, which knows them
	Tuning   *tune.Tuning    // nil if the setup is good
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

// Run runs, one after another, the studies that a host should see before opening a game. A bot's failure in a
// derived setup is a [tweaks.SetupError].
func Run(ctx context.Context, runner sim.Runner, catalog sim.Catalog, setup sim.Setup, options Options) (Findings, error) {
	setup = runner.WarmUp(ctx, setup)
	r := &reporter{Options: options, catalog: catalog, setup: setup}
	r.Headline.Setup = setup
	r.whole = runner
	parts := r.parts()
	for _, p := range parts {
		r.ahead += p.games
	}
	for _, p := range parts {
		r.ahead -= p.games
		if err := p.play(ctx); err != nil {
			return r.Findings, err
		}
		r.runner().Progress(0, 0) // a part may take fewer games than it expected, or none
	}
	return r.Findings, nil
}

// A reporter is a report in the making.
type reporter struct {
	Findings
	Options
	catalog sim.Catalog
	setup   sim.Setup
	whole   sim.Runner // whose progress is that of the whole report
	ahead   int64      // about how many games the later parts take
	ledger  ledger.Ledger
}

// runner returns one for the next study.
func (r *reporter) runner() sim.Runner {
	before := r.Played
	return sim.Runner{Workers: r.whole.Workers, Progress: func(played, expected int64) {
		if r.Played = before + played; r.whole.Progress != nil {
			r.whole.Progress(r.Played, before+expected+r.ahead)
		}
	}}
}

// A part is one study, and about how many games it takes, for the progress bar.
type part struct {
	play  func(context.Context) error
	games int64
}

func (r *reporter) parts() []part {
	// What the parts that stop early usually take, in games of a comparison.
	const oneChange, search, perTweak, perPlan, sparring = 1, 4, 0.25, 0.25, 0.5
	headline := r.Games.Len()
	about := func(comparisons float64, times int) int64 {
		return int64(comparisons*float64(r.comparisonGames().Len())) * int64(times)
	}
	parts := []part{{r.playHeadline, headline}, {r.judge, about(perPlan, len(r.setup.Game().Plans))}}
	if r.VerdictOnly {
		return parts
	}
	parts = append(parts,
		part{r.spar, about(sparring, 1)},
		part{r.findFix, about(oneChange, 1)},
		part{r.tune, about(search, 1)},
		r.sweep(&r.Nearby, nearbyAxes(r.setup), r.mayBeFair),
		part{r.tryRulings, about(perTweak, len(tweaks.AllOf(r.setup)))},
		part{r.tryPlans, about(perPlan, len(r.setup.Game().Plans))},
		r.sweep(&r.Matchups, r.matchupAxes(), r.showWorthOfSkill),
	)
	if r.Solve {
		parts = append(parts, part{r.solve, solve.BudgetFor(r.setup, headline)})
	}
	return parts
}

func (r *reporter) comparisonGames() sim.Span { return r.fifths(2) }
func (r *reporter) planGames() sim.Span       { return r.fifths(1) }

func (r *reporter) fifths(n int64) sim.Span {
	games := r.Games
	games.To = games.From + max(1, games.Len()*n/5)
	return games
}

func (r *reporter) playHeadline(ctx context.Context) error {
	results, err := r.ledger.Run(ctx, r.runner(), sim.Job{Setup: r.setup, Games: r.Games, Census: true, Record: true})
	if results != nil {
		r.Headline = results[0]
	}
	for _, faction := range r.setup.Contenders() {
		if err == nil && !r.VerdictOnly && r.Headline.Tally.Wins(faction).Count > 0 {
			err = r.findExample(ctx, faction)
		}
	}
	return err
}

func (r *reporter) findExample(ctx context.Context, winner sim.Faction) error {
	byLength := r.Headline.Tally.Days[winner][:]
	usual := slices.Index(byLength, slices.Max(byLength))
	id, err := r.firstGame(ctx, winner, usual)
	if err != nil {
		return err
	}
	story, err := sim.Replay(r.setup, id, sim.NoSeat)
	r.Typical = append(r.Typical, Example{id, story})
	return err
}

// firstGame returns the first of the headline's that the faction won in so many days.
func (r *reporter) firstGame(ctx context.Context, winner sim.Faction, days int) (sim.GameID, error) {
	if at := slices.IndexFunc(r.Headline.Outcomes, func(o sim.Outcome) bool { return o.Winner == winner && int(o.Days) == days }); at >= 0 {
		return sim.GameID{Seed: r.Games.Seed, Number: r.Games.From + int64(at)}, nil
	}
	quiet := sim.Runner{Workers: r.whole.Workers} // these games are counted already
	id, _, err := quiet.Find(ctx, r.setup, r.Games, func(t *sim.Tally) int64 { return t.Days[winner][days] })
	return id, err
}

func (r *reporter) spar(ctx context.Context) (err error) {
	if r.catalog.Sparring != nil {
		r.Outplays, err = spar.Screen(ctx, r.runner(), r.catalog.Sparring, &r.Headline)
	}
	return err
}

// Overturns reports whether the verdict would surely be another, had the faction played as the partner does: a fair game would
// not be, or an unfair one would be, or would lean another way.
func (f *Findings) Overturns(b *spar.Bout) bool {
	const sure = 2 // standard errors
	aim, _ := tune.Options{Start: f.Headline.Setup}.Aim()
	if f.Judged.Fair() {
		return aim.MinGap(&b.After.Tally, sure) > stats.FairWithin
	}
	share := 1 / float64(len(f.Headline.Setup.Contenders()))
	behind, ahead := b.Before.Tally.Wins(b.Faction()).Rate() < share, b.After.Tally.Wins(b.Faction()).Rate() > share
	return behind && (ahead || aim.Imbalance(&b.After.Tally).Gap <= stats.FairWithin)
}

func (r *reporter) tryRulings(ctx context.Context) error {
	found, err := rulings.Screen(ctx, r.runner(), &r.ledger, r.Headline, r.comparisonGames().Len())
	if err == nil {
		r.Rulings = &found
	}
	return err
}

func (r *reporter) tryPlans(ctx context.Context) error {
	seating := sim.Change{Path: "bots", Value: r.catalog.DefaultBot}
	setup, err := r.setup.With(seating)
	if err != nil {
		return err
	}
	r.Plans, err = plans.Screen(ctx, r.runner(), &r.ledger, setup, r.planGames())
	if failure, ok := errors.AsType[tweaks.SetupError](err); ok {
		failure.Changes = append(failure.Changes, seating)
		return failure
	}
	return err
}

func (r *reporter) solve(ctx context.Context) error {
	found, err := solve.Run(ctx, r.runner(), r.catalog, r.setup, solve.Options{Games: r.Games})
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

package tune

import (
	"cmp"
	"context"
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/internal/ledger"
	"github.com/bansha/bansha/sim/study/stats"
	"github.com/bansha/bansha/sim/study/sweep"
)

// Options is what a host asks of [Run].
type Options struct {
	Start  sim.Setup
	Axes   []sweep.Axis // table sizes, counts in place of a role's usual ones, and other settings to search
	Target stats.Target // see [stats.NewTarget]
	Days   *sim.Range   // the mean lengths allowed, or nil for any
	Games  sim.Span     // played by each finalist; the search uses the games after them
	Rules  bool         // whether to change rules too, where the deal alone cannot be made fair
	Held   []string     // the paths of rules that must stay as they are

	report *ledger.Ledger // nil unless the search is a part of one
}

// InReport returns the options for a search that shares its games with the other parts of a report, and whose finalists
// play only until the choice is sure.
func InReport(options Options, played *ledger.Ledger) Options {
	options.report = played
	return options
}

// Aim returns the target that gives the named factions their shares, and splits the rest equally among the others
// that the search can deal.
func (o Options) Aim(shares ...sim.Change) (stats.Target, error) {
	start := sweep.Naming(o.Start, o.Axes)
	game, dealt := start.Game(), sim.SetOf(start.Contenders()...)
	for role, r := range game.Roles {
		if sweep.Place(o.Axes, game.Settings[role].Path()) >= 0 {
			dealt = dealt.With(r.Faction)
		}
	}
	for faction, term := range game.Factions {
		if dealt.Several() && !dealt.Has(sim.Faction(faction)) {
			shares = append([]sim.Change{{Path: term.Key, Value: "0"}}, shares...)
		}
	}
	return stats.NewTarget(game, shares...)
}

// A Tuning is what [Run] found.
type Tuning struct {
	Options
	Shortlists []Shortlist // one for each table size
	Played     int64       // games in all
}

// A Shortlist is the best setups for one size of table.
type Shortlist struct {
	Players    int
	Skipped    error       // why no setup of this size can be played, or nil
	Candidates int         // how many were compared
	Finalists  []Candidate // the one to use first, and then by merit; none that has no games
	Replayed   bool        // whether the finalists' games are fresh, which only an interruption prevents
	// Remedy is the first finalist under the one change of a house rule that helps it most. It is sought only if
	// that finalist is not good and rules were not searched, and is nil if no house rule can be changed.
	Remedy *Candidate
}

// Run searches for the setups whose win rates are nearest the target, and that have no defect.
func Run(ctx context.Context, runner sim.Runner, options Options) (Tuning, error) {
	options.Start = sweep.Naming(runner.WarmUp(ctx, options.Start), options.Axes)
	lists, fields, err := options.fields()
	if err != nil {
		return Tuning{}, err
	}
	r := newRacer(options, runner)
	for _, field := range fields {
		if len(field) > 0 {
			r.expected += r.cost(len(field), finalists) + r.finalCost(min(r.finalists(), len(field))) + r.remedyCost(field[0]) + r.crowdsCost()
		}
	}
	for _, i := range fromBothEnds(len(fields)) {
		if len(fields[i]) > 0 && err == nil {
			err = r.shortlist(ctx, &lists[i], fields[i])
		}
	}
	return Tuning{options, lists, r.played}, err
}

// fromBothEnds returns the last place, the first, the last but one, and so on. A large table's games cost many times
// a small one's, and in this order the pace so far says how long the rest will take.
func fromBothEnds(n int) (places []int) {
	for i := 0; len(places) < n; i++ {
		places = append(places, n-1-i, i)
	}
	return places[:n]
}

func (r *racer) shortlist(ctx context.Context, list *Shortlist, field []sim.Setup) error {
	r.ledger = cmp.Or(r.report, new(ledger.Ledger)) // tables of two sizes share no setup
	err := r.find(ctx, list, field)
	if err == nil && r.report == nil {
		err = r.compareCrowds(ctx, &list.Finalists[0])
	}
	r.expected -= r.remedyCost(field[0]) // which was a guess
	if err != nil || r.Rules || list.Finalists[0].Good() {
		return err
	}
	best := list.Finalists[0].Setup
	r.expected += r.remedyCost(best)
	list.Remedy, err = r.best(ctx, r.ruleMoves(best, sim.HouseRule), r.remedyGames())
	return err
}

// remedyGames are fewer, since a remedy is a hint and no headline.
func (o Options) remedyGames() sim.Span { return fraction(o.Games, 2, 5) }

func (r *racer) remedyCost(setup sim.Setup) int64 {
	if r.Rules {
		return 0
	}
	return r.bestCost(len(r.ruleMoves(setup, sim.HouseRule)), r.remedyGames())
}

// Ranked returns the shortlists that have a finalist, the one with the best first.
func (t Tuning) Ranked() []Shortlist {
	lists := slices.DeleteFunc(slices.Clone(t.Shortlists), func(s Shortlist) bool { return len(s.Finalists) == 0 })
	slices.SortStableFunc(lists, func(a, b Shortlist) int { return byMerit(a.Finalists[0], b.Finalists[0]) })
	return lists
}

// Package tune searches for the role counts that make a fair game.
package tune

import (
	"cmp"
	"context"
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/internal/stats"
	"github.com/bansha/bansha/sim/study/internal/sweep"
)

// TuneOptions is what a host asks of [Tune].
type TuneOptions struct {
	Start  sim.Setup
	Axes   []sweep.Axis // table sizes, counts in place of a role's usual ones, and other settings to search
	Levels []string     // bots to try in every seat; if none, the start's own play
	Target stats.Target // see [stats.NewTarget]
	Days   *sim.Range   // the mean lengths allowed, or nil for any
	Games  sim.Span     // played by each finalist at each level; the search uses the games after them
}

// Brief is the name under which a [Tuning] holds its options.
type Brief = TuneOptions

// A Tuning is what [Tune] found.
type Tuning struct {
	Brief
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
	// that finalist is not near the target, and is nil if no house rule can be changed.
	Remedy *Candidate
}

// A Candidate is a setup, and how it did.
type Candidate struct {
	Setup   sim.Setup    // with the start's bots
	Results []sim.Result // by level
	Miss    stats.Miss   // the worst of any level
	Level   int          // the level of that miss
	Overrun float64      // the days by which the mean length is outside its limits, at worst
	Tied    bool         // whether luck could be all that parts it from the best
}

// Near reports whether the candidate does what was asked.
func (c Candidate) Near() bool { return c.Miss.By <= stats.NearEnough && c.Overrun == 0 }

// Beats reports whether c is better than other, by more than luck.
func (c Candidate) Beats(other Candidate) bool {
	return byMerit(c, other) < 0 && (c.Overrun == 0 && other.Overrun > 0 || !c.shortfall().Like(other.shortfall()))
}

// shortfall counts a day of overrun as 10 points of miss, so that a hopeless deal cannot win by lasting a bit longer.
func (c Candidate) shortfall() stats.Miss {
	c.Miss.By += 0.1 * c.Overrun
	return c.Miss
}

// byMerit puts the candidates of the right length first.
func byMerit(a, b Candidate) int {
	if (a.Overrun == 0) != (b.Overrun == 0) {
		return cmp.Compare(a.Overrun, b.Overrun)
	}
	return cmp.Compare(a.shortfall().By, b.shortfall().By)
}

func (o TuneOptions) mainFinal() final { return final{o.Games, 5} }

// remedyFinal is shorter, since a remedy is a hint and no headline.
func (o TuneOptions) remedyFinal() final {
	games := o.Games
	games.To = games.From + max(1, games.Len()*2/5)
	return final{games, 1}
}

// Tune searches for the setups whose win rates are nearest the target at the worst of the levels.
func Tune(ctx context.Context, runner sim.Runner, options TuneOptions) (Tuning, error) {
	lists, fields, err := options.fields()
	if err != nil {
		return Tuning{}, err
	}
	r := &racer{TuneOptions: options, runner: runner}
	for _, field := range fields {
		if len(field) > 0 {
			r.expected += r.cost(len(field), r.mainFinal()) + r.remedyCost(field[0])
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

func (r *racer) shortlist(ctx context.Context, list *Shortlist, field []sim.Setup) (err error) {
	list.Finalists, err = r.race(ctx, field, r.mainFinal())
	list.Replayed = err == nil
	r.expected -= r.remedyCost(field[0]) // which was a guess
	if err != nil || list.Finalists[0].Near() {
		return err
	}
	best := list.Finalists[0].Setup
	r.expected += r.remedyCost(best)
	remedies, err := r.race(ctx, r.remedies(best), r.remedyFinal())
	if err == nil && len(remedies) > 0 {
		list.Remedy = &remedies[0]
	}
	return err
}

func (r *racer) remedyCost(setup sim.Setup) int64 {
	return r.cost(len(r.remedies(setup)), r.remedyFinal())
}

// Ranked returns the shortlists that have a finalist, the one with the best first.
func (t Tuning) Ranked() []Shortlist {
	lists := slices.DeleteFunc(slices.Clone(t.Shortlists), func(s Shortlist) bool { return len(s.Finalists) == 0 })
	slices.SortStableFunc(lists, func(a, b Shortlist) int { return byMerit(a.Finalists[0], b.Finalists[0]) })
	return lists
}

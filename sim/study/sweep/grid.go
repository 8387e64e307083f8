// Package sweep lays out a setup under every combination of some values.
package sweep

import (
	"errors"
	"slices"
	"strings"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/tweaks"
)

// MaxSetups bounds the cells of a grid.
const MaxSetups = 10_000

var ErrTooManySetups = sim.T("the grid is over the limit of 10,000 setups; vary fewer paths, or fewer values",
	"组合数超过了 10,000 个配置的上限；请减少要比较的项或取值")

// A Grid is a setup under every combination of some axes' values. To sweep it, run a job for each of its Setups.
type Grid struct {
	Axes   []Axis
	Cells  []Cell      // the last axis moves fastest
	Setups []sim.Setup // of the cells that can be played, in the same order
}

// A Cell is one combination.
type Cell struct {
	Values  []string // by axis
	Setup   int      // its place in [Grid.Setups], unless it is skipped
	Skipped error    // why it cannot be played, or nil
}

// NewGrid lays out the grid. A cell that cannot be played is skipped. It is an error only if all are, or if some
// value cannot be read in any cell, and so is a slip of the hand. Any of a grid's setups, as base, gives it again.
func NewGrid(base sim.Setup, axes ...Axis) (Grid, error) {
	cells, err := combinations(axes)
	if err != nil {
		return Grid{}, err
	}
	g := Grid{Axes: axes, Cells: cells}
	for i := range cells {
		setup, err := derive(base, axes, cells[i].Values)
		if cells[i].Skipped = err; err == nil {
			cells[i].Setup, g.Setups = len(g.Setups), append(g.Setups, setup)
		}
	}
	if err := g.unreadable(base); err != nil {
		return Grid{}, err
	}
	if len(g.Setups) == 0 {
		return Grid{}, sim.T("none of the setups can be played; the first fails on %s", "没有一个配置可以开局；第一个的问题是 %s").
			With(sim.Explain(cells[0].Skipped))
	}
	return g, nil
}

func combinations(axes []Axis) ([]Cell, error) {
	cells := []Cell{{}}
	for i, axis := range axes {
		switch {
		case slices.ContainsFunc(axes[:i], func(a Axis) bool { return a.Path == axis.Path }):
			return nil, sim.T("`%s` is varied twice; give all its values at once", "`%s` 指定了两次；请把取值写在一起").With(axis.Path)
		case len(axis.Values) == 0:
			return nil, sim.T("`%s` has no values to try", "`%s` 没有任何取值").With(axis.Path)
		case len(cells)*len(axis.Values) > MaxSetups:
			return nil, ErrTooManySetups
		}
		var longer []Cell
		for _, cell := range cells {
			for _, value := range axis.Values {
				longer = append(longer, Cell{Values: append(slices.Clip(cell.Values), value)})
			}
		}
		cells = longer
	}
	return cells, nil
}

// derive returns the valid setup that has these values on the axes.
func derive(base sim.Setup, axes []Axis, values []string) (sim.Setup, error) {
	setup, err := base.With(changesAlong(axes, values)...)
	if size := Place(axes, Players); err == nil && size >= 0 {
		setup, err = fillTable(setup, values[size], Place(axes, tweaks.PlainSetting(base.Game()).Path()) >= 0)
	}
	if err != nil {
		return setup, err
	}
	return setup, setup.Validate()
}

// changesAlong leaves out the size of the table, which is no key of a scenario.
func changesAlong(axes []Axis, values []string) (changes []sim.Change) {
	for i, axis := range axes {
		if axis.Path != Players {
			changes = append(changes, sim.Change{Path: axis.Path, Value: values[i]})
		}
	}
	return changes
}

// Naming returns the setup with every role that the axes count among its game's, so that it lists the same as a grid's.
func Naming(setup sim.Setup, axes []Axis) sim.Setup {
	for _, axis := range axes {
		if key, ok := strings.CutPrefix(axis.Path, "roles."); ok && setup.Value(sim.Setting{Key: key}) == 0 {
			setup, _ = setup.With(sim.Change{Path: axis.Path, Value: "0"}) // the grid will name a role that is unknown
		}
	}
	return setup
}

// Place returns the place of the path's axis, or -1.
func Place(axes []Axis, path string) int {
	return slices.IndexFunc(axes, func(a Axis) bool { return a.Path == path })
}

// fillTable deals the plain role to whoever is left at a table of that size. If its count is pinned, it only checks.
func fillTable(setup sim.Setup, size string, pinned bool) (sim.Setup, error) {
	filled, err := setup.ForPlayers(size)
	if err == nil && pinned && filled.Players() != setup.Players() {
		err = sim.T("the roles do not add up to a table of %s", "各身份的人数凑不成 %s 人").With(size)
	}
	if err != nil {
		return setup, sim.Problems{{Path: Players, Cause: sim.Explain(err)}}
	}
	return filled, nil
}

// unreadable returns the problem with the first value that is refused wherever it occurs.
func (g Grid) unreadable(base sim.Setup) error {
	for i, axis := range g.Axes {
		refusals, accepted := map[string]sim.Problem{}, map[string]bool{}
		for _, cell := range g.Cells {
			var problems sim.Problems
			if cell.Skipped != nil {
				_, err := base.With(changesAlong(g.Axes, cell.Values)...)
				problems, _ = errors.AsType[sim.Problems](err)
			}
			if at := slices.IndexFunc(problems, func(p sim.Problem) bool { return p.Path == axis.Path }); at >= 0 {
				refusals[cell.Values[i]] = problems[at]
			} else {
				accepted[cell.Values[i]] = true
			}
		}
		for _, value := range axis.Values {
			if !accepted[value] && !isCount(value, axis.domain(base.Game())) {
				return sim.Problems{refusals[value]}
			}
		}
	}
	return nil
}

// Trace turns a bot's failure, in a run of a job for each of the grid's Setups, into a [tweaks.SetupError]. It returns any other
// error as it is.
func (g Grid) Trace(err error) error {
	return tweaks.Traced(err, func(job int) []sim.Change {
		at := slices.IndexFunc(g.Cells, func(c Cell) bool { return c.Skipped == nil && c.Setup == job })
		if at < 0 {
			return nil
		}
		changes := changesAlong(g.Axes, g.Cells[at].Values)
		if setup := g.Setups[job]; Place(g.Axes, Players) >= 0 {
			plain := tweaks.PlainSetting(setup.Game())
			changes = append(changes, tweaks.Tweak{Setting: plain, To: setup.Value(plain)}.Change())
		}
		return changes
	})
}

// Jobs gives every setup the same games, so that they share deals.
func Jobs(games sim.Span, setups []sim.Setup) []sim.Job {
	jobs := make([]sim.Job, len(setups))
	for i, setup := range setups {
		jobs[i] = sim.Job{Setup: setup, Games: games}
	}
	return jobs
}

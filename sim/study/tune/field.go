package tune

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/sweep"
	"github.com/bansha/bansha/sim/study/tweaks"
)

// fields returns a shortlist to fill in for each table size, and the setups that compete for it.
func (o Options) fields() (lists []Shortlist, fields [][]sim.Setup, err error) {
	sizes, axes := []string{strconv.Itoa(o.Start.Players())}, slices.Clone(o.Axes)
	if i := sweep.Place(axes, sweep.Players); i >= 0 && len(axes[i].Values) > 0 {
		sizes, axes = o.Axes[i].Values, slices.Delete(axes, i, i+1)
	}
	if slices.ContainsFunc(axes, func(a sweep.Axis) bool {
		return strings.HasPrefix(a.Path, "bots") || a.Path == sim.CrowdPath || a.Path == sim.ReadsSetting.Path()
	}) {
		return nil, nil, sim.T("a host cannot choose how well people play, so bots cannot be tuned, nor crowds or reads; compare them with `sweep`",
			"玩家的水平不由导演决定，所以不能把机器人、玩家群体或抿人准度当作调整对象；请用 `sweep` 比较")
	}
	var setups int
	var firstFailure error
	for _, size := range sizes {
		players, err := sweep.TableSizes.Parse(size)
		if err != nil {
			return nil, nil, sim.Problems{{Path: sweep.Players, Cause: sim.Explain(err)}}
		}
		grid, err := o.gridFor(int(players), axes)
		if setups += len(grid.Setups); setups > sweep.MaxSetups || err == sweep.ErrTooManySetups {
			return nil, nil, sweep.ErrTooManySetups
		}
		lists = append(lists, Shortlist{Players: int(players), Skipped: err, Candidates: len(grid.Setups)})
		fields, firstFailure = append(fields, grid.Setups), cmp.Or(firstFailure, err)
	}
	if setups == 0 {
		return nil, nil, firstFailure
	}
	return lists, fields, nil
}

// gridFor returns every usual deal for the table. Among many roles those are too many, and it returns the ones that
// are within two cards of the start's.
func (o Options) gridFor(players int, given []sweep.Axis) (sweep.Grid, error) {
	const tooMany = 150
	axes, deals := o.axesFor(players, given), 1
	for _, axis := range axes[1+len(given):] {
		deals = min(deals*len(axis.Values), tooMany)
	}
	if deals < tooMany || o.Start.Game().Definition == nil {
		return sweep.NewGrid(o.Start, axes...)
	}
	grid, err := sweep.NewGrid(o.Start, axes[:1+len(given)]...)
	seen := map[string]bool{}
	for round, from := 0, 0; round < 2 && len(grid.Setups) <= sweep.MaxSetups; round++ {
		parents := grid.Setups[from:]
		from = len(grid.Setups)
		for _, parent := range parents {
			seen[o.key(parent)] = true
			for _, setup := range cardMoves(parent, 1) {
				held := slices.ContainsFunc(tweaks.Between(parent, setup), func(t tweaks.Tweak) bool { return sweep.Place(given, t.Setting.Path()) >= 0 })
				if key := o.key(setup); !seen[key] && !held {
					grid.Setups, seen[key] = append(grid.Setups, setup), true
				}
			}
		}
	}
	return grid, err
}

// axesFor adds to the given axes one for the table's size, and one for each role that they leave out.
// A role that the start does without stays out of the game.
func (o Options) axesFor(players int, given []sweep.Axis) []sweep.Axis {
	axes := append([]sweep.Axis{{Path: sweep.Players, Values: []string{strconv.Itoa(players)}}}, given...)
	game := o.Start.Game()
	for role, dealt := range o.Start.Dealt() {
		axis := sweep.Axis{Path: game.Settings[role].Path()}
		if game.Roles[role].Usual == nil || dealt == 0 || sweep.Place(given, axis.Path) >= 0 {
			continue
		}
		usual := game.Roles[role].Usual(players)
		if players == o.Start.Players() { // so that the start itself competes
			usual = sim.Count{Min: min(usual.Min, dealt), Max: max(usual.Max, dealt)}
		}
		for n := usual.Min; n <= max(usual.Min, usual.Max); n++ {
			axis.Values = append(axis.Values, strconv.Itoa(n))
		}
		axes = append(axes, axis)
	}
	return axes
}

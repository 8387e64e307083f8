package study

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/bansha/bansha/sim"
)

// fields returns a shortlist to fill in for each table size, and the setups that compete for it.
func (b Brief) fields() (lists []Shortlist, fields [][]sim.Setup, err error) {
	sizes, axes := []string{strconv.Itoa(b.Start.Players())}, slices.Clone(b.Axes)
	if i := axisOf(axes, Players); i >= 0 && len(axes[i].Values) > 0 {
		sizes, axes = b.Axes[i].Values, slices.Delete(axes, i, i+1)
	}
	if slices.ContainsFunc(axes, func(a Axis) bool { return strings.HasPrefix(a.Path, "bots") }) {
		return nil, nil, sim.T("a host cannot choose how well people play, so bots cannot be tuned; compare them with `sweep`",
			"玩家的水平不由导演决定，所以不能把机器人当作调整对象；请用 `sweep` 比较")
	}
	var setups int
	var firstFailure error
	for _, size := range sizes {
		players, err := tableSizes.Parse(size)
		if err != nil {
			return nil, nil, sim.Problems{{Path: Players, Cause: sim.Explain(err)}}
		}
		grid, err := NewGrid(b.Start, b.axesFor(int(players), axes)...)
		if setups += len(grid.Setups); setups > MaxSetups || err == errTooManySetups {
			return nil, nil, errTooManySetups
		}
		lists = append(lists, Shortlist{Players: int(players), Skipped: err, Candidates: len(grid.Setups)})
		fields, firstFailure = append(fields, grid.Setups), cmp.Or(firstFailure, err)
	}
	if setups == 0 {
		return nil, nil, firstFailure
	}
	return lists, fields, nil
}

// axesFor adds to the given axes one for the table's size, and one for each role that they leave out.
// A role that the start does without stays out of the game.
func (b Brief) axesFor(players int, given []Axis) []Axis {
	axes := append([]Axis{{Players, []string{strconv.Itoa(players)}}}, given...)
	game := b.Start.Game()
	for role, dealt := range b.Start.Dealt() {
		axis := Axis{Path: game.Settings[role].Path()}
		if game.Roles[role].Usual == nil || dealt == 0 || axisOf(given, axis.Path) >= 0 {
			continue
		}
		usual := game.Roles[role].Usual(players)
		if players == b.Start.Players() { // so that the start itself competes
			usual = sim.Count{Min: min(usual.Min, dealt), Max: max(usual.Max, dealt)}
		}
		for n := usual.Min; n <= max(usual.Min, usual.Max); n++ {
			axis.Values = append(axis.Values, strconv.Itoa(n))
		}
		axes = append(axes, axis)
	}
	return axes
}

// remedies returns the setup under each playable change of one house rule that the brief has not searched.
func (b Brief) remedies(setup sim.Setup) (setups []sim.Setup) {
	for _, setting := range setup.Game().Settings {
		if setting.Kind != sim.HouseRule || axisOf(b.Axes, setting.Path()) >= 0 {
			continue
		}
		asRuling := setting
		asRuling.Kind = sim.Ruling // so that every option is tried, and not only the next
		for _, value := range otherRules(asRuling, setup.Value(setting)) {
			changed, err := setup.With(Tweak{Setting: setting, To: value}.Change())
			if err == nil && changed.Validate() == nil {
				setups = append(setups, changed)
			}
		}
	}
	return setups
}

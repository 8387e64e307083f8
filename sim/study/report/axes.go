package report

import (
	"slices"
	"strconv"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/sweep"
)

// skillLevels returns the catalog's levels, after the bot that has no skill at all, if the game has one.
func (r *reporter) skillLevels() []string {
	const unskilled = "random"
	if _, err := r.setup.With(sim.Change{Path: "bots", Value: unskilled}); err != nil || slices.Contains(r.catalog.Levels, unskilled) {
		return r.catalog.Levels
	}
	return append([]string{unskilled}, r.catalog.Levels...)
}

func (r *reporter) matchupAxes() (axes []sweep.Axis) {
	for _, faction := range r.setup.Contenders() {
		axes = append(axes, sweep.Axis{Path: "bots." + r.setup.Game().Factions[faction].Key, Values: r.skillLevels()})
	}
	return axes
}

// nearbyAxes holds the table's size, and moves the count of each role that is dealt, but for the plain one, a
// step or two either way.
func nearbyAxes(setup sim.Setup) []sweep.Axis {
	game, dealt := setup.Game(), setup.Dealt()
	var moved []int
	for role, n := range dealt {
		if n > 0 && role != game.PlainRole() {
			moved = append(moved, role)
		}
	}
	const most = 3
	if len(moved) > most { // the teams' roles, which are listed first, and the most dealt
		slices.SortStableFunc(moved, func(a, b int) int { return dealt[b] - dealt[a] })
		moved = slices.Sorted(slices.Values(moved[:most]))
	}
	steps := 2
	if len(moved) > 2 { // or the grid would outgrow a page
		steps = 1
	}
	axes := []sweep.Axis{{Path: sweep.Players, Values: []string{strconv.Itoa(setup.Players())}}}
	for _, role := range moved {
		axis, n := sweep.Axis{Path: game.Settings[role].Path()}, dealt[role]
		fewest := min(1, game.Roles[role].Usual(setup.Players()).Min)
		for count := max(fewest, n-steps); count <= n+steps; count++ {
			axis.Values = append(axis.Values, strconv.Itoa(count))
		}
		axes = append(axes, axis)
	}
	return axes
}

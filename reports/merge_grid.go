package reports

import (
	"slices"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study"
)

// grid returns a saved sweep's grid, given its setups. It goes by the saved cells and lays nothing out afresh, since
// another release, or a program with other bots, might skip other cells.
func (s *savedResult) grid(setups []sim.Setup) (study.Grid, error) {
	g, cells := study.Grid{Setups: setups}, 1
	for _, axis := range s.Axes {
		g.Axes, cells = append(g.Axes, study.Axis(axis)), min(cells*len(axis.Values), study.MaxSetups+1)
	}
	if len(g.Axes) == 0 || cells > study.MaxSetups || cells != len(s.Setups)+len(s.Skipped) {
		return g, damaged("axes")
	}
	played, skipped := 0, s.Skipped
	for place := range cells {
		cell := study.Cell{Values: valuesAt(g.Axes, place), Setup: played}
		switch {
		case played < len(s.Setups) && isAt(s.Setups[played].Cell, g.Axes, cell) && setups[played].Game() == setups[0].Game():
			played++
		case len(skipped) > 0 && isAt(skipped[0].Cell, g.Axes, cell):
			cell.Skipped, skipped = sim.Verbatim(skipped[0].Reason), skipped[1:]
		default:
			return g, damaged("cell")
		}
		g.Cells = append(g.Cells, cell)
	}
	return g, nil
}

// valuesAt returns the values of a grid's cell. The last axis moves fastest.
func valuesAt(axes []study.Axis, place int) []string {
	values := make([]string, len(axes))
	for i, axis := range slices.Backward(axes) {
		values[i], place = axis.Values[place%len(axis.Values)], place/len(axis.Values)
	}
	return values
}

func isAt(saved object[string], axes []study.Axis, cell study.Cell) bool {
	return slices.EqualFunc(axes, cell.Values, func(axis study.Axis, value string) bool { return saved.get(axis.Path) == value })
}

// translateReasons gives both languages to the reasons for skipping, which are saved in English, where this release
// has the same reason.
func (s *savedResult) translateReasons(g study.Grid, catalog sim.Catalog) {
	base, err := scenarios.Parse(catalog, "scenario", s.Setups[0].Scenario)
	if err != nil || len(s.Skipped) == 0 {
		return
	}
	fresh, _ := study.NewGrid(base, g.Axes...) // a grid that it refuses has no cells
	for i, cell := range fresh.Cells {
		if saved := &g.Cells[i]; cell.Skipped != nil && saved.Skipped != nil && cell.Skipped.Error() == saved.Skipped.Error() {
			saved.Skipped = cell.Skipped
		}
	}
}

package merge

import (
	"encoding/json"
	"slices"

	"github.com/bansha/bansha/reports/internal/schema"
	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/sweep"
)

// gridOf returns a saved sweep's grid, given its setups. It goes by the saved cells and lays nothing out afresh, since
// another release, or a program with other bots, might skip other cells.
func gridOf(s *schema.Saved, setups []sim.Setup) (sweep.Grid, error) {
	g, cells := sweep.Grid{Setups: setups}, 1
	for _, axis := range s.Axes {
		g.Axes, cells = append(g.Axes, sweep.Axis(axis)), min(cells*len(axis.Values), sweep.MaxSetups+1)
	}
	if len(g.Axes) == 0 || cells > sweep.MaxSetups || cells != len(s.Setups)+len(s.Skipped) {
		return g, schema.Damaged("axes")
	}
	played, skipped := 0, s.Skipped
	for place := range cells {
		cell := sweep.Cell{Values: valuesAt(g.Axes, place), Setup: played}
		switch {
		case played < len(s.Setups) && isAt(s.Setups[played].Cell, g.Axes, cell) && setups[played].Game().Key == setups[0].Game().Key:
			played++
		case len(skipped) > 0 && isAt(skipped[0].Cell, g.Axes, cell):
			cell.Skipped, skipped = sim.Verbatim(skipped[0].Reason), skipped[1:]
		default:
			return g, schema.Damaged("cell")
		}
		g.Cells = append(g.Cells, cell)
	}
	return g, nil
}

// valuesAt returns the values of a grid's cell. The last axis moves fastest.
func valuesAt(axes []sweep.Axis, place int) []string {
	values := make([]string, len(axes))
	for i, axis := range slices.Backward(axes) {
		values[i], place = axis.Values[place%len(axis.Values)], place/len(axis.Values)
	}
	return values
}

func isAt(saved schema.Object[string], axes []sweep.Axis, cell sweep.Cell) bool {
	return slices.EqualFunc(axes, cell.Values, func(axis sweep.Axis, value string) bool { return saved.Get(axis.Path) == value })
}

// explainSkips takes this release's reason for each cell that it skips too, since a saved reason is only in English.
func explainSkips(g sweep.Grid, catalog sim.Catalog, scenario json.RawMessage) {
	base, err := scenarios.Parse(catalog, "scenario", scenario)
	if err != nil || len(g.Cells) == len(g.Setups) {
		return
	}
	today, _ := sweep.NewGrid(base, g.Axes...) // a grid that it refuses has no cells
	for i, cell := range today.Cells {
		if saved := &g.Cells[i]; cell.Skipped != nil && saved.Skipped != nil {
			saved.Skipped = cell.Skipped
		}
	}
}

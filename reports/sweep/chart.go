package sweep

import (
	"cmp"
	"slices"

	"github.com/bansha/bansha/reports/internal/chart"
	"github.com/bansha/bansha/reports/internal/summary"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/sim"
)

// Chart draws one axis of numbers as lines, one of names as bars, and more axes as heat maps.
func (s Sweep) Chart() chart.Chart {
	var names []sim.Text
	for _, axis := range s.moving {
		names = append(names, s.axisName(axis))
	}
	title := sim.T("Win rates by %s", "胜率对比：%s").With(sim.Verbatim(" × ").Join(names...))
	if s.partial {
		title = words.Labelled(sim.T("Partial result", "部分结果"), title)
	}
	if !s.HasOneAxis() {
		return s.HeatMaps(title, names)
	}
	if numbers, ok := s.Axes[s.moving[0]].Numbers(); ok {
		return s.lines(title, numbers)
	}
	return s.bars(title)
}

func (s Sweep) caption() sim.Text {
	parts := []sim.Text{words.Name(s.first())}
	switch {
	case s.varies("bots") || s.varies(sim.CrowdPath):
	case s.varies(sim.ReadsSetting.Path()):
		parts = append(parts, words.LineUp(s.first()))
	default:
		parts = append(parts, words.Bots(s.first()))
	}
	return sim.Verbatim(" · ").Join(append(parts, s.describeGames())...)
}

func (s Sweep) lines(title sim.Text, numbers []float64) chart.Chart {
	rising := make([]int, len(numbers))
	for i := range rising {
		rising[i] = i
	}
	slices.SortStableFunc(rising, func(a, b int) int { return cmp.Compare(numbers[a], numbers[b]) })
	scale := chart.Scale{Name: s.explained(s.moving[0]), Values: pick(numbers, rising)}
	for _, typed := range pick(s.Axes[s.moving[0]].Values, rising) {
		scale.Labels = append(scale.Labels, sim.Verbatim(typed))
	}
	var curves []chart.Curve
	for _, w := range s.winners() {
		curves = append(curves, chart.Curve{Faction: w.faction, Name: w.Name, Wins: pick(w.byCell, rising)})
	}
	return chart.Lines(title, s.caption(), scale, words.EqualShare(s.first()), curves...)
}

// explained adds its line of help to the name of an axis that is known only by its key.
func (s Sweep) explained(axis int) sim.Text {
	if setting, ok := s.setting(axis); ok && setting.Kind != sim.RoleCount {
		return words.Labelled(s.axisName(axis), setting.Help)
	}
	return s.axisName(axis)
}

// pick returns the items at those places.
func pick[T any](items []T, places []int) (picked []T) {
	for _, place := range places {
		picked = append(picked, items[place])
	}
	return picked
}

func (s Sweep) bars(title sim.Text) chart.Chart {
	var named summary.Results
	for _, cell := range s.playable {
		named = append(named, summary.Entry{Result: &s.results[cell.Setup], Name: s.where(cell), Decimals: s.Decimals})
	}
	return chart.Rates(title, named.Groups()...)
}

// HeatMaps gives the last axis the columns, and every combination of the others a row.
func (s Sweep) HeatMaps(title sim.Text, names []sim.Text) chart.Chart {
	last := len(s.moving) - 1
	rows, columns := chart.Side{Name: sim.Verbatim(" / ").Join(names[:last]...)}, chart.Side{Name: names[last]}
	along := func(values []string, axes []int) sim.Text {
		var labels []sim.Text
		for _, axis := range axes {
			labels = append(labels, s.label(axis, values[axis]))
		}
		return sim.Verbatim(" / ").Join(labels...)
	}
	for _, value := range s.Axes[s.moving[last]].Values {
		columns.Labels = append(columns.Labels, s.label(s.moving[last], value))
	}
	for row := range slices.Chunk(s.Cells, len(columns.Labels)) {
		rows.Labels = append(rows.Labels, along(row[0].Values, s.moving[:last]))
	}
	if s.own != nil {
		rows.Own, columns.Own = along(s.own, s.moving[:last]), along(s.own, s.moving[last:])
	}
	var maps []chart.Curve
	for _, w := range s.factions() {
		maps = append(maps, chart.Curve{Faction: w.faction, Name: w.Name, Wins: w.byCell})
	}
	return chart.HeatMaps(title, s.caption(), rows, columns, words.EqualShare(s.first()), maps...)
}

package tune

import (
	"slices"

	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study"
)

type shortlistRow struct {
	label sim.Text
	study.Candidate
}

// tables shows the setups beside their results. If rules were searched, the two are too wide for one table.
func (t tuning) tables(label sim.Text, rows []shortlistRow) []doc.Block {
	settings := t.shown(rows)
	if !slices.ContainsFunc(settings, func(s sim.Setting) bool { return s.Kind != sim.RoleCount }) {
		return []doc.Block{t.withOutcomes(settingsTable(label, rows, settings), rows)}
	}
	return []doc.Block{settingsTable(label, rows, settings), t.withOutcomes(settingsTable(label, rows, nil), rows)}
}

// shown returns the roles that some row deals, and the other settings that were searched.
func (t tuning) shown(rows []shortlistRow) []sim.Setting {
	return slices.DeleteFunc(slices.Clone(t.game().Settings), func(s sim.Setting) bool {
		if s.Kind == sim.RoleCount {
			return !slices.ContainsFunc(rows, func(row shortlistRow) bool { return row.Setup.Value(s) > 0 })
		}
		return !slices.ContainsFunc(t.Axes, func(a study.Axis) bool { return a.Path == s.Path() })
	})
}

func settingsTable(label sim.Text, rows []shortlistRow, settings []sim.Setting) doc.Table {
	table := doc.Table{Columns: []doc.Column{doc.Numbers(label)}}
	for _, setting := range settings {
		title := sim.Verbatim(setting.Key)
		if setting.Kind == sim.RoleCount {
			title = setting.Help
		}
		table.Columns = append(table.Columns, doc.Numbers(title))
	}
	for _, row := range rows {
		cells := []sim.Text{row.label}
		for _, setting := range settings {
			cells = append(cells, sim.Verbatim(setting.Domain.Format(row.Setup.Value(setting))))
		}
		table.Add(cells...)
	}
	return table
}

// withOutcomes adds to each of a table's rows its results, on a line for each level.
func (t tuning) withOutcomes(setups doc.Table, rows []shortlistRow) doc.Table {
	table := doc.Table{Columns: append(setups.Columns, doc.Numbers(sim.T("off by", "偏差")))}
	if t.Levels != nil {
		table.Columns = append(table.Columns, doc.Words(sim.T("bots", "机器人")))
	}
	for _, faction := range t.game().Factions {
		table.Columns = append(table.Columns, doc.Numbers(faction.Name))
	}
	table.Columns = append(table.Columns, doc.Numbers(sim.T("days", "天数")))
	for i, row := range rows {
		lead := append(setups.Rows[i], sim.Verbatim(t.Points(row.Miss.By)))
		for level := range row.Results {
			table.Add(slices.Concat(lead, t.outcomeCells(row.Candidate, level))...)
			lead = make([]sim.Text, len(lead))
		}
	}
	return table
}

func (t tuning) outcomeCells(c study.Candidate, level int) (cells []sim.Text) {
	if t.Levels != nil {
		cells = append(cells, sim.Verbatim(t.Levels[level]))
	}
	tally := &c.Results[level].Tally
	for faction := range t.Target {
		cells = append(cells, t.Rate(tally.Wins(sim.Faction(faction))))
	}
	return append(cells, sim.Verbatim("%.2f").With(tally.MeanDays()))
}

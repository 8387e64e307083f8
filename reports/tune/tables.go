package tune

import (
	"slices"

	"github.com/bansha/bansha/reports/fairness"
	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/sweep"
	"github.com/bansha/bansha/sim/study/tune"
)

type shortlistRow struct {
	label sim.Text
	tune.Candidate
}

// tables shows the setups, and then their results: the two are too wide for one table.
func (t tuning) tables(label sim.Text, rows []shortlistRow) []doc.Block {
	return []doc.Block{t.setupsTable(label, rows), t.outcomesTable(label, rows)}
}

// shown returns the roles that some row deals, and the other settings that were varied or changed.
func (t tuning) shown(rows []shortlistRow) []sim.Setting {
	return slices.DeleteFunc(slices.Clone(t.game().Settings), func(s sim.Setting) bool {
		if s.Kind == sim.RoleCount {
			return !slices.ContainsFunc(rows, func(row shortlistRow) bool { return row.Setup.Value(s) > 0 })
		}
		return !slices.ContainsFunc(t.Axes, func(a sweep.Axis) bool { return a.Path == s.Path() }) &&
			!slices.ContainsFunc(rows, func(row shortlistRow) bool { return row.Setup.Value(s) != t.Start.Value(s) })
	})
}

func (t tuning) setupsTable(label sim.Text, rows []shortlistRow) doc.Table {
	table, shown := doc.Table{Columns: []doc.Column{doc.Numbers(label)}}, t.shown(rows)
	roles := slices.DeleteFunc(slices.Clone(shown), func(s sim.Setting) bool { return s.Kind != sim.RoleCount })
	for _, role := range roles {
		table.Columns = append(table.Columns, doc.Numbers(role.Help))
	}
	if len(shown) > len(roles) {
		table.Columns = append(table.Columns, doc.Prose(sim.T("rules changed", "改动的规则")))
	}
	for _, row := range rows {
		cells := []sim.Text{row.label}
		for _, role := range roles {
			cells = append(cells, role.Label(row.Setup.Value(role)))
		}
		if changed := t.rulesChanged(row.Setup); changed != nil {
			cells = append(cells, sim.List(changed...))
		}
		table.Add(append(cells, words.NoFigure)[:len(table.Columns)]...)
	}
	return table
}

func (t tuning) rulesChanged(setup sim.Setup) (changed []sim.Text) {
	for _, tweak := range fairness.RuleTweaks(t.Start, setup) {
		changed = append(changed, words.Setting(tweak.Setting, tweak.To))
	}
	return changed
}

func (t tuning) outcomesTable(label sim.Text, rows []shortlistRow) doc.Table {
	table := doc.Table{Columns: []doc.Column{doc.Numbers(label), doc.Numbers(sim.T("off by", "偏差"))}}
	table.Columns = append(table.Columns, fairness.Of(rows[0].Candidate).Columns()...)
	for _, row := range rows {
		lead := []sim.Text{row.label, sim.Verbatim(t.Points(row.Imbalance.Gap))}
		for _, cells := range (fairness.Judgement{Candidate: row.Candidate, Decimals: t.Decimals}).Rows() {
			table.Add(slices.Concat(lead, cells)...)
			lead = make([]sim.Text, len(lead))
		}
	}
	return table
}

package summary

import (
	"math"
	"slices"
	"strings"

	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/sim"
)

// The tables here are of results of one game.

// A measure is one row of a table: a share of the games, whatever the setup.
type measure struct {
	name sim.Text
	Of   func(*sim.Tally) sim.Share
}

// occurs reports whether any game counts toward the measure.
func (l Results) occurs(m measure) bool {
	return slices.ContainsFunc(l, func(e Entry) bool { return m.Of(&e.Tally).Count > 0 })
}

// sharesTable spreads a lone setup's figures over two columns, and gives each of several setups one.
func (l Results) sharesTable(subject, unit sim.Text, rows []measure) doc.Table {
	t := doc.Table{Columns: []doc.Column{doc.Words(subject)}}
	cells := func(e Entry, s sim.Share) []sim.Text { return []sim.Text{e.Estimate(s)} }
	if len(l) == 1 {
		t.Columns = append(t.Columns, doc.Numbers(unit), doc.Numbers(sim.T("95% interval", "95% 置信区间")))
		cells = func(e Entry, s sim.Share) []sim.Text { return []sim.Text{e.Rate(s), e.Interval(s)} }
	} else {
		t.Columns = append(t.Columns, l.columns()...)
	}
	for _, m := range rows {
		row := []sim.Text{m.name}
		for _, e := range l {
			row = append(row, cells(e, m.Of(&e.Tally))...)
		}
		t.Add(row...)
	}
	return t
}

func (l Results) columns() (columns []doc.Column) {
	for _, e := range l {
		columns = append(columns, doc.Numbers(e.Name))
	}
	return columns
}

var shareOfGames = sim.T("Share", "占比")

// RatesTable gives the win rate of every faction that is dealt.
func (l Results) RatesTable() doc.Table {
	var rows []measure
	for faction, term := range words.Winners(l.Game()) {
		m := measure{term.Name, func(t *sim.Tally) sim.Share { return t.Wins(faction) }}
		if l.occurs(m) || slices.ContainsFunc(l, func(e Entry) bool { return slices.Contains(e.Setup.Contenders(), faction) }) {
			rows = append(rows, m)
		}
	}
	return l.sharesTable(sim.T("Faction", "阵营"), sim.T("Win rate", "胜率"), rows)
}

// EndingsTable gives each ending's key too, since that is what replay and bands take.
func (l Results) EndingsTable() doc.Table {
	var rows []measure
	var keys []sim.Text
	for ending, term := range l.Game().Endings {
		m := measure{term.Name, func(t *sim.Tally) sim.Share { return t.Ended(sim.Ending(ending)) }}
		if l.occurs(m) {
			rows, keys = append(rows, m), append(keys, sim.Verbatim(term.Key))
		}
	}
	t := l.sharesTable(sim.T("Ending", "结局"), shareOfGames, rows)
	t.Columns = append(t.Columns, doc.Keys(sim.T("Key", "代号")))
	for i := range t.Rows {
		t.Rows[i] = append(t.Rows[i], keys[i])
	}
	return t
}

// LengthsTable gives the share of games of each length, and the mean.
func (l Results) LengthsTable() doc.Table {
	t := doc.Table{Columns: append([]doc.Column{doc.Words(sim.T("Days", "天数"))}, l.columns()...)}
	alone := len(l) == 1
	if alone {
		t.Columns = append(t.Columns[:1], doc.Numbers(shareOfGames), doc.Words(sim.Text{}))
	}
	addRow := func(name sim.Text, cell func(Entry) sim.Text, bar float64) {
		row := []sim.Text{name}
		for _, e := range l {
			row = append(row, cell(e))
		}
		if alone {
			const fullBar = 40
			row = append(row, sim.Verbatim(strings.Repeat("█", int(math.Round(bar*fullBar)))))
		}
		t.Add(row...)
	}
	for _, m := range l.lengths() {
		addRow(m.name, func(e Entry) sim.Text { return e.Rate(m.Of(&e.Tally)) }, m.Of(&l[0].Tally).Rate())
	}
	addRow(sim.T("mean", "平均"), func(e Entry) sim.Text { return words.MeanDays(e.Result) }, 0)
	return t
}

// ThinTail is the share of games under which the longest are counted together.
const ThinTail = 0.005

// lengths returns a measure for each length from the shortest on. The last takes in the thin tail.
func (l Results) lengths() (rows []measure) {
	for days := 0; l.occurs(Lasting(days, sim.MaxDays)); days++ {
		exactly, longer := Lasting(days, days), Lasting(days+1, sim.MaxDays)
		thick := slices.ContainsFunc(l, func(e Entry) bool { return longer.Of(&e.Tally).Rate() >= ThinTail })
		if !thick && l.occurs(longer) {
			return append(rows, Lasting(days, sim.MaxDays))
		}
		if l.occurs(exactly) {
			rows = append(rows, exactly)
		}
	}
	return rows
}

// Lasting measures the games of exactly one length, or of that length and more.
func Lasting(from, to int) measure {
	name := words.Count(int64(from))
	if to > from {
		name = sim.T("%d or more", "%d 及以上").With(from)
	}
	return measure{name, func(t *sim.Tally) sim.Share {
		share := sim.Share{Of: t.Games}
		for days := from; days <= to; days++ {
			share.Count += t.Lasted(days).Count
		}
		return share
	}}
}

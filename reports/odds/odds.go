// Package odds lays out each side's chances in a real game.
package odds

import (
	"slices"

	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/schema"
	"github.com/bansha/bansha/reports/internal/summary"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/record"
)

// Report tells who wins from a moment, given a result for each of its jobs. Partial says that the games were interrupted.
func Report(m record.Supposition, results []sim.Result, partial bool) reports.Report {
	setup, asked := results[0].Setup, &results[0]
	when, place := sim.T("in %s", "%s进行中").With(m.Phase()), positionJSON{Phase: m.Phase().In(sim.English)}
	if m.After != nil {
		when, place.After = sim.T("after %s", "%s结束时").With(*m.After), m.After.In(sim.English)
	} else if m.Over {
		when = sim.T("at the end", "终局")
	}
	table := doc.Table{Columns: []doc.Column{doc.Words(sim.T("Side", "阵营")), doc.Numbers(sim.T("Chance", "胜率"))}}
	if m.Removed != sim.NoSeat {
		place.Without = m.Names()[m.Removed]
		table.Columns = []doc.Column{table.Columns[0], doc.Numbers(sim.T("Without %s", "罚下%s后").With(place.Without)), doc.Numbers(sim.T("As it stands", "现状"))}
	}
	for faction, term := range words.Winners(setup.Game()) {
		row, shown := []sim.Text{term.Name}, slices.Contains(setup.Contenders(), faction)
		for _, result := range results {
			wins := result.Tally.Wins(faction)
			row, shown = append(row, Chance(wins)), shown || wins.Rate() >= 0.005
		}
		if shown {
			table.Add(row...)
		}
	}
	d := doc.Document{doc.Title(sim.T("%s: the odds %s", "%s：%s的胜率").With(scenarios.Title(setup), when))}
	if partial {
		d.Add(doc.Paragraph(words.PartialNotice))
	}
	d.Add(table, doc.Paragraph(Method(setup, asked.Tally.Games)))
	if !m.Over {
		d.Add(doc.Highlight(ForTheHost))
	}
	d.Add(doc.Figure{Chart: summary.Of(results[:1]).RatesChart(partial)})
	out := oddsJSON{schema.Result[schema.Setup]{Stamp: schema.Today, Partial: partial, Setups: []schema.Setup{schema.NewSetup(asked)}}, place}
	rows := schema.RecordsWith(results[:1], func(int) [][]string { return schema.Measures(asked) }, partial)
	return reports.Report{Document: d, Records: rows, JSON: out, Empty: summary.Unplayed(results...)}
}

// Chance prints odds in whole points, which is as closely as they are known.
func Chance(wins sim.Share) sim.Text { return words.Decimals(0).Rate(wins) }

// ForTheHost warns against showing the odds.
var ForTheHost = sim.T("For the host's eyes: the odds give the true roles away.", "胜率仅供导演查看，给玩家看会泄露身份。")

// Method says where odds come from, and what they leave out.
func Method(setup sim.Setup, games int64) sim.Text {
	return words.Sentences(
		sim.T("Bots played on from there in %s, with the true roles, and each with only what its seat was told.",
			"机器人从该时刻接着打了%s：身份是真实的，每个座位只知道自己被告知的事。").With(words.Games(games)),
		words.PlayedBy(setup),
		sim.T("They know each finished vote, and the claims that were entered. Other talk, and how people have come across, is not counted.",
			"它们知道已结束的票型和已录入的跳身份、报验人；其他发言和场上的观感不算。"))
}

type oddsJSON struct {
	schema.Result[schema.Setup]
	Position positionJSON `json:"position"`
}

type positionJSON struct {
	Phase   string `json:"phase"`
	After   string `json:"after,omitempty"`
	Without string `json:"without,omitempty"`
}

package run

import (
	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/summary"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/sim"
)

// Report reports who wins each setup, how and how soon. Setups of one game stand side by side, each compared with
// the first. Partial says that the games were interrupted.
func Report(results []sim.Result, partial bool) reports.Report {
	all := summary.Of(results)
	d := doc.Document{doc.Title(all.Title())}
	if partial {
		d.Add(doc.Paragraph(words.PartialNotice))
	}
	d.Add(all.Verdicts()...)
	d.Add(doc.Figure{Chart: all.RatesChart(partial)})
	games := all.ByGame()
	for _, l := range games {
		heading := func(title sim.Text) doc.Heading {
			if len(games) > 1 {
				title = words.Labelled(l.Game().Name, title)
			}
			return doc.Heading(title)
		}
		d.Add(heading(sim.T("Who wins", "各阵营胜率")), l.RatesTable())
		if len(l) > 1 {
			d.Add(heading(sim.T("Differences", "差异")))
			d.Add(differences(l)...)
		}
		d.Add(heading(sim.T("How games end", "结束方式")), l.EndingsTable())
		d.Add(heading(sim.T("How long they last", "对局天数")), l.LengthsTable())
	}
	d.Add(doc.Heading(sim.T("What was played", "模拟设置")))
	d.Add(all.Method()...)
	records, json := runData(all, results, partial)
	return reports.Report{Document: d, Records: records, JSON: json, Warnings: words.UnfinishedWarnings(results), Empty: summary.Unplayed(results...)}
}

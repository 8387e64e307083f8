package report

import (
	"slices"

	"github.com/bansha/bansha/reports/fairness"
	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/summary"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/sim"
)

// forPlayers is the short version for the forum. It has no replay, no plan and no advice.
func (r page) forPlayers(command string) doc.Document {
	about := doc.Paragraph(words.Sentences(words.Setup(r.Setup), words.Doubt(r.Setup)))
	method := doc.Document{doc.Paragraph(sim.T("Played by bansha %s: %s, seed %s. This command makes the page again:",
		"由 bansha %s 模拟，共 %s，种子 %s。用下面的命令可以重新生成：").
		With(sim.Version, words.Games(r.Tally.Games), words.Seeds(r.Result))), doc.Command(command)}
	if r.Judged == nil {
		return append(doc.Document{doc.Highlight(words.Verdict(r.Result)), about}, method...)
	}
	j, heading := fairness.Of(*r.Judged), sim.T("Who wins", "各阵营胜率")
	unplanned := j
	unplanned.Plan = nil
	return slices.Concat(doc.Document{doc.Highlight(j.Answer())}, r.outplays(), doc.Document{
		doc.Paragraph(words.Sentences(j.PublicRecord(fairness.AnEqualShare), j.OtherCrowdsSay())), about,
		doc.Heading(heading), unplanned.Table(), doc.Paragraph(j.AboutFlaws()), figure("rates", heading, ratesChart(r.crowds())),
		doc.Heading(sim.T("How games end", "结束方式")), doc.Paragraph(sim.T("With %s:", "%s时：").With(words.Bots(r.Setup))),
		summary.Results{r.Entry}.EndingsTable(), r.lengthsFigure(),
	}.ForPage(), method)
}

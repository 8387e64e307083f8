package reports

import (
	"slices"

	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/sim"
)

// The sections of a review that are borrowed from the reports of sweep, tune, rulings and solve.

func (r review) whatToDeal() doc.Document {
	if r.Nearby == nil {
		return nil
	}
	heading, s := sim.T("What to deal", "身份配置"), newSweep(r.Nearby.Grid, r.Nearby.Results, false)
	d := doc.Document{doc.Heading(heading), doc.Paragraph(sim.T(
		"These are role counts near yours, for the same %d players; whoever is left is a %s. The paler a cell, the nearer it is to an equal share.",
		"以下是与本方案相近的身份配置，总人数仍为 %d 人，余下的都是%s。格子颜色越浅，越接近均等胜率。").
		With(r.Setup.Players(), r.game().Roles[r.game().PlainRole()].Term)),
		figure("roles", heading, s.chart()), inFigures(s.tables()...)}
	if len(s.moving) == 1 { // the chart is then a line
		d[1] = doc.Paragraph(s.findings())
	}
	if r.Tuning != nil {
		t := tuning{Tuning: *r.Tuning, decimals: decimalsFor(r.Tuning.Games.Len())}
		d.Add(doc.Subheading(sim.T("Recommended for %d players", "%d 人局的推荐配置").With(r.Setup.Players())))
		d.Add(t.shortlist(t.Shortlists[0])...)
		d.Add(doc.Fold{Summary: sim.T("How these were chosen", "推荐的依据"), Body: doc.Document{doc.Paragraph(t.method())}})
	}
	return d
}

func (r review) rulings() doc.Document {
	if r.Rulings == nil {
		return nil
	}
	heading, found := sim.T("Rules that matter", "影响胜负的规则"), newRulings(*r.Rulings, false)
	d := doc.Document{doc.Heading(heading), doc.Paragraph(found.summary()), figure("rulings", heading, found.tornado()),
		inFigures(slices.Concat(found.detected(), found.others())...),
		doc.Subheading(sim.T("State before the game", "开局前请公示"))}
	return append(d, found.toPost()...)
}

func (r review) forTheHost() doc.Document {
	if r.Matchups == nil {
		return nil
	}
	s := newSweep(r.Matchups.Grid, r.Matchups.Results, false)
	d := doc.Document{
		doc.Heading(sim.T("For the host's eyes only", "仅限导演阅读")),
		doc.Paragraph(sim.T("Do not post this part: publishing a strategy changes the game. The Markdown and BBCode versions leave it out.",
			"请勿公开这一部分：打法一旦公开，对局就会改变。Markdown 和 BBCode 版本不含这一部分。")),
		doc.Subheading(sim.T("When the sides differ in skill", "各方水平不同时")),
		doc.Paragraph(s.findings()), doc.Figure{Chart: s.chart()}, inFigures(s.tables()...),
		doc.Subheading(sim.T("Once every side adapts", "各方调整打法之后")),
	}
	return doc.Document{doc.Private(append(d, r.equilibrium()...))}
}

func (r review) equilibrium() (d doc.Document) {
	if r.Solution == nil {
		return doc.Document{doc.Paragraph(sim.T("This was not worked out. Add --solve to see whether the balance holds, and how each side then plays.",
			"本次没有计算。加上 --solve，可以看到平衡是否依然成立，以及届时各方的打法。"))}
	}
	s := solved{r.Solution, r.decimals}
	for _, finding := range s.findings() {
		d.Add(doc.Paragraph(finding))
	}
	d.Add(s.lineup().ratesTable(), doc.Subheading(sim.T("How each side plays", "各方的打法")))
	d.Add(s.mixes()...)
	d.Add(doc.Figure{Chart: s.chart(false)})
	return append(d, inFigures(append(s.matchups(), s.exploitsTable(), doc.Paragraph(aboutExploitability), doc.Paragraph(s.method()))...))
}

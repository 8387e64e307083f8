package reports

import (
	"slices"

	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study"
)

// The sections of a review that are borrowed from the reports of sweep, tune, rulings and solve.

func (r review) whatToDeal() doc.Document {
	if r.Nearby == nil {
		return nil
	}
	heading, s := sim.T("What to deal", "身份配置"), newSweep(r.Nearby.Grid, r.Nearby.Results, false)
	for _, cell := range s.playable {
		if study.TweaksBetween(r.Setup, s.Setups[cell.Setup]) == nil {
			s.own = cell.Values
		}
	}
	reading := sim.T("Yours is outlined. The paler a cell, the nearer it is to an equal share.", "带框的是本方案。格子颜色越浅，越接近均等胜率。")
	if len(s.moving) == 1 { // the chart is then a line
		reading = s.findings()
	}
	return append(doc.Document{doc.Heading(heading), doc.Paragraph(sentences(sim.T(
		"These are role counts near yours, for the same %d players; whoever is left is a %s.",
		"以下是与本方案相近的身份配置，总人数仍为 %d 人，余下的都是%s。").
		With(r.Setup.Players(), r.game().Roles[r.game().PlainRole()].Term), reading)),
		figure("roles", heading, s.chart()), inFigures(s.tables()...)}, r.recommended()...)
}

// recommended is tune's advice, with its plot in the place of its table.
func (r review) recommended() doc.Document {
	if r.Tuning == nil {
		return nil
	}
	t := tuning{Tuning: *r.Tuning, decimals: decimalsFor(r.Tuning.Games.Len())}
	heading := sim.T("Recommended for %d players", "%d 人局的推荐配置").With(r.Setup.Players())
	d := doc.Document{doc.Subheading(heading)}
	if len(t.Levels) > 1 {
		d.Add(doc.Paragraph(sim.T(
			"You may not know how well your table plays, so here a setup counts by its worst result at these levels: %s. The advice can therefore differ from that at the top of the page.",
			"玩家的水平事先难以知道，所以这里按各配置在 %s 水平下较差的结果排名，建议可能与页首的不同。").With(t.bots())))
	}
	var detail doc.Document
	for _, block := range t.shortlist(t.Shortlists[0]) {
		if _, isText := block.(doc.Paragraph); isText && detail == nil {
			d.Add(block)
		} else {
			detail.Add(block)
		}
	}
	return append(d, figure("setups", heading, t.chart()), inFigures(append(detail, doc.Paragraph(t.method()))...))
}

func (r review) rulings() doc.Document {
	if r.Rulings == nil {
		return nil
	}
	const fitAPage = 12
	heading, found := sim.T("Rules that matter", "影响胜负的规则"), newRulings(*r.Rulings, false)
	d := doc.Document{doc.Heading(heading), doc.Paragraph(found.summary()), figure("rulings", heading, found.tornado(fitAPage)),
		inFigures(slices.Concat(found.detected(), found.others())...),
		doc.Subheading(sim.T("State before the game", "开局前请公示"))}
	return slices.Concat(d, found.toPost(), r.plans().bans(found.ToState()))
}

func (r review) forTheHost() doc.Document {
	var d doc.Document
	if r.Plans != nil {
		d = append(doc.Document{doc.Subheading(plansHeading)}, r.plans().blocks()...)
	}
	if r.Matchups != nil {
		d = slices.Concat(d, r.unequalSkill(), doc.Document{doc.Subheading(sim.T("Once every side adapts", "各方调整打法之后"))}, r.equilibrium())
	}
	if d == nil {
		return nil
	}
	return doc.Document{append(doc.Private{
		doc.Heading(sim.T("For the host's eyes only", "仅限导演阅读")),
		doc.Paragraph(sim.T("Do not post this part: publishing a strategy changes the game. The Markdown and BBCode versions leave it out.",
			"请勿公开这一部分：打法一旦公开，对局就会改变。Markdown 和 BBCode 版本不含这一部分。")),
	}, d...)}
}

func (r review) unequalSkill() doc.Document {
	s := newSweep(r.Matchups.Grid, r.Matchups.Results, false)
	var sides []sim.Text
	for _, faction := range r.Setup.Contenders() {
		sides = append(sides, r.game().Factions[faction].Name)
	}
	return doc.Document{
		doc.Subheading(sim.T("When the sides differ in skill", "各方水平不同时")),
		doc.Paragraph(sim.T("What skill is worth to each faction, while the others play %s:", "其他阵营都使用 %s 时，各阵营的水平对自身胜率的影响：").With(s.Cells[len(s.Cells)-1].Values[0])),
		r.worthOfSkill(s),
		doc.Figure{Chart: s.heatMaps(sim.T("Bot against bot", "机器人对阵表"), sides)}, inFigures(s.tables()...),
	}
}

// worthOfSkill gives each faction's rate at each level, against the most skilled.
func (r review) worthOfSkill(s sweep) (worth doc.List) {
	best := s.Cells[len(s.Cells)-1].Values
	for axis, faction := range r.Setup.Contenders() {
		var rates []sim.Text
		for _, cell := range s.Cells {
			if slices.Equal(cell.Values[:axis], best[:axis]) && slices.Equal(cell.Values[axis+1:], best[axis+1:]) {
				rates = append(rates, sim.T("%s as %s", "用 %[2]s 时 %[1]s").With(s.rate(s.wins(cell, faction)), cell.Values[axis]))
			}
		}
		worth = append(worth, sim.T("The %s win %s.", "%s的胜率：%s。").With(r.game().Factions[faction], sim.T(", ", "，").Join(rates...)))
	}
	return worth
}

func (r review) equilibrium() (d doc.Document) {
	if r.Solution == nil {
		return doc.Document{doc.Paragraph(sim.T("This was not worked out. Add `--solve` to see whether the balance holds, and how each side then plays.",
			"本次没有计算。加上 `--solve`，可以看到平衡是否依然成立，以及届时各方的打法。"))}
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

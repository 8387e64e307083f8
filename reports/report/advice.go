package report

import (
	"slices"

	"github.com/bansha/bansha/reports/fairness"
	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/plans"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/reports/rulings"
	"github.com/bansha/bansha/reports/solve"
	"github.com/bansha/bansha/reports/sweep"
	"github.com/bansha/bansha/reports/tune"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/tweaks"
)

// The sections of a report that are borrowed from the reports of sweep, tune, rulings and solve.

func (r page) whatToDeal() doc.Document {
	if r.Nearby == nil {
		return nil
	}
	heading, s := sim.T("What to deal", "身份配置"), sweep.New(r.Nearby.Grid, r.Nearby.Results, false)
	s.Outline(r.Setup)
	reading := sim.T("In the plot, yours is outlined, and the paler a cell, the nearer it is to an equal share.", "图中带框的是本方案；格子颜色越浅，越接近均等胜率。")
	if s.HasOneAxis() { // the chart is then a line
		reading = s.Findings()
	}
	return append(doc.Document{doc.Heading(heading), doc.Paragraph(words.Sentences(sim.T(
		"These are role counts near yours, for the same %d players; whoever is left is a %s.",
		"以下是与本方案相近的身份配置，总人数仍为 %d 人，余下的都是%s。").
		With(r.Setup.Players(), r.game().Roles[r.game().PlainRole()].Term), reading)),
		figure("roles", heading, s.Chart()), inFigures(s.Tables()...)}, r.recommended()...)
}

// recommended bears out the advice at the top of the page, and adds the one change that helps most.
func (r page) recommended() (d doc.Document) {
	if r.Advice == nil {
		return nil
	}
	t, advised := tune.New(*r.Tuning, false), fairness.Of(*r.Advice)
	heading := sim.T("Recommended for %d players", "%d 人局的推荐配置").With(r.Setup.Players())
	d.Add(doc.Subheading(heading), doc.Paragraph(words.Sentences(words.Setup(advised.Setup),
		sim.T("It was tested on %s, which had no part in choosing it.", "选定之后，又重新模拟了 %s。").With(words.Games(advised.Tally.Games)))),
		advised.Table(), doc.Paragraph(advised.AboutFlaws()))
	if one := r.Fix; one != nil && tweaks.Between(one.Setup, advised.Setup) != nil {
		d.Add(doc.Paragraph(words.Sentences(sim.T("One change alone helps too%s: %s", "只改一处也有帮助%s：%s").With(fairness.Of(*one).Catch(r.Setup), r.describe(one.Setup)),
			fairness.Of(*one).Record(fairness.AnEqualShare))))
	}
	_, detail := t.Shortlist(t.Shortlists[0])
	return append(d, figure("setups", heading, t.Chart()), inFigures(append(detail, doc.Paragraph(t.Method()))...))
}

func (r page) rulings() doc.Document {
	if r.Rulings == nil {
		return nil
	}
	const fitAPage = 12
	heading, found := sim.T("Rules that matter", "影响胜负的规则"), rulings.New(*r.Rulings, false)
	d := doc.Document{doc.Heading(heading), doc.Paragraph(found.Summary()), figure("rulings", heading, found.Tornado(fitAPage)),
		inFigures(slices.Concat(found.Worth(), found.Detected(), found.Others(), found.Effort())...),
		doc.Subheading(sim.T("State before the game", "开局前请公示"))}
	return append(slices.Concat(d, found.ToPost()), doc.Directions{
		ForCommands: doc.Document{doc.Paragraph(sim.T("`bansha post` writes the whole opening post, with these rulings and with the bans on plans.",
			"用 `bansha post` 可以生成完整的规则帖，这些裁定和禁止的套路都已写在里面。"))},
		ForPage: doc.Document{doc.Paragraph(sim.T("“Opening post” on bansha's page has these rulings, and the bans on plans.", "bansha 页面上的“规则帖”已经写上了这些裁定和禁止的套路。"))},
	})
}

func (r page) forTheHost() doc.Document {
	var d doc.Document
	if r.Plans != nil {
		d = append(doc.Document{doc.Subheading(plans.Heading)}, r.plans().Blocks()...)
	}
	if r.Matchups != nil {
		d = slices.Concat(d, r.unequalSkill(), r.equilibrium())
	}
	if d == nil {
		return nil
	}
	return doc.Document{append(doc.Private{
		doc.Heading(sim.T("For the host's eyes only", "仅限导演阅读")),
		doc.Paragraph(sim.T("Do not post this part: publishing a strategy changes the game. The players' version leaves it out.",
			"请勿公开这一部分：打法一旦公开，对局就会改变。玩家版不含这一部分。")),
	}, d...)}
}

func (r page) unequalSkill() doc.Document {
	s := sweep.New(r.Matchups.Grid, r.Matchups.Results, false)
	best := s.Axes[0].Values[len(s.Axes[0].Values)-1]
	var sides []sim.Text
	for _, faction := range r.Setup.Contenders() {
		sides = append(sides, r.game().Factions[faction].Name)
	}
	return doc.Document{
		doc.Subheading(sim.T("When the sides differ in skill", "各方水平不同时")),
		doc.Paragraph(sim.T("What skill is worth to each faction, while the others play %s:", "对手都是%s时，各阵营自己的水平对胜率的影响：").With(r.Setup.BotName(best))),
		r.worthOfSkill(s, best),
		doc.Figure{Chart: s.HeatMaps(sim.T("Bot against bot", "机器人对阵表"), sides)}, inFigures(s.Tables()...),
	}
}

// worthOfSkill gives each faction's rate at each level, while the others play the best.
func (r page) worthOfSkill(s sweep.Sweep, best string) (worth doc.List) {
	for axis, faction := range r.Setup.Contenders() {
		var rates []sim.Text
		for _, cell := range s.Cells {
			others := slices.Concat(cell.Values[:axis], cell.Values[axis+1:])
			if !slices.ContainsFunc(others, func(level string) bool { return level != best }) {
				rates = append(rates, sim.T("%s as %s", "%[2]s %[1]s").With(s.Rate(s.Wins(cell, faction)), r.Setup.BotName(cell.Values[axis])))
			}
		}
		worth = append(worth, sim.T("The %s win %s.", "%s的胜率：%s。").With(r.game().Factions[faction], sim.T(", ", "，").Join(rates...)))
	}
	return worth
}

func (r page) equilibrium() doc.Document {
	heading := doc.Subheading(sim.T("Once every side adapts", "各方调整打法之后"))
	if r.Solution == nil {
		return doc.Document{doc.Directions{ForCommands: doc.Document{heading, doc.Paragraph(sim.T(
			"This was not worked out. Add `--solve` to see whether the balance holds, and how each side then plays.",
			"本次没有计算。加上 `--solve`，可以看到平衡是否依然成立，以及届时各方的打法。"))}}}
	}
	said, detail := solve.Solution{Solution: r.Solution, Decimals: r.Decimals}.Section()
	return slices.Concat(doc.Document{heading}, said, doc.Document{inFigures(detail...)})
}

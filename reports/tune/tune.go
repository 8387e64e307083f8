package tune

import (
	"slices"

	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/reports/fairness"
	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/sweep"
	"github.com/bansha/bansha/sim/study/tune"
)

// Report reports which setup to use at each size of table, and its runners-up.
func Report(found tune.Tuning, partial bool) reports.Report {
	t := New(found, partial)
	d := doc.Document{doc.Title(sim.T("Tuning %s", "配置建议：%s").With(words.Name(t.Start)))}
	if partial {
		d.Add(doc.Paragraph(words.PartialNotice))
	}
	d.Add(words.Warnings(t.Start)...)
	if len(t.Shortlists) > 1 && len(t.Ranked()) > 0 {
		d.Add(t.overview()...)
	}
	for _, list := range t.Shortlists {
		if len(t.Shortlists) > 1 {
			d.Add(doc.Heading(sim.T("%d players", "%d 人局").With(list.Players)))
		}
		d.Add(slices.Concat(t.Shortlist(list))...)
	}
	d.Add(doc.Figure{Chart: t.Chart()})
	d.Add(doc.Heading(sim.T("What was played", "模拟设置")), doc.Paragraph(words.Sentences(t.Method(), words.Sentences(t.rolesLeftOut()...))), doc.Paragraph(words.Doubt(t.Start)))
	return reports.Report{Document: d, Records: t.records(), JSON: t.json(), Warnings: words.UnfinishedWarnings(t.results()), Empty: t.results() == nil}
}

// A tuning is what a search found, ready to be told.
type tuning struct {
	tune.Tuning
	words.Decimals
	partial bool
}

// New prepares what a search found. Partial says that it was interrupted.
func New(found tune.Tuning, partial bool) tuning {
	return tuning{found, words.DecimalsFor(found.Games.Len()), partial}
}

func (t tuning) game() *sim.Game { return t.Start.Game() }

// overview is the one setup to use at each size.
func (t tuning) overview() []doc.Block {
	var rows []shortlistRow
	var wanting []sim.Text
	for _, list := range t.Shortlists {
		size := words.Count(int64(list.Players))
		if len(list.Finalists) > 0 {
			rows = append(rows, shortlistRow{size, list.Finalists[0]})
		}
		if list.Skipped != nil || list.Replayed && !list.Finalists[0].Good() {
			wanting = append(wanting, size)
		}
	}
	intro := sim.T("Deal by the number who sign up. Of these sizes, %d players come nearest to %s.",
		"请按最终报名人数发牌。这些人数里，%d 人局最接近%s。").With(t.Ranked()[0].Players, t.aim())
	if wanting != nil {
		intro = words.Sentences(intro, sim.T("No setup is good enough for %s players: see below.", "%s 人局没有足够好的配置，详见下文。").With(sim.List(wanting...)))
	}
	return append([]doc.Block{doc.Paragraph(intro)}, t.tables(sim.T("Players", "人数"), rows)...)
}

// Shortlist returns what to deal at one size of table, and the tables that bear that out.
func (t tuning) Shortlist(list tune.Shortlist) (advice, detail doc.Document) {
	switch {
	case list.Skipped != nil:
		return doc.Document{doc.Paragraph(sim.T("Skipped: %s", "已跳过：%s").With(sim.Explain(list.Skipped)))}, nil
	case len(list.Finalists) == 0:
		return doc.Document{doc.Paragraph(sim.T("No setup was played far enough to judge.", "还没有配置跑出足以比较的结果。"))}, nil
	}
	advice = append(doc.Document{doc.Paragraph(t.advice(list))}, fairness.RuleChanges(t.Start, list.Finalists[0].Setup)...)
	if list.Remedy != nil {
		advice.Add(doc.Paragraph(t.remedy(list.Finalists[0], *list.Remedy)))
	}
	var rows []shortlistRow
	for i, c := range list.Finalists {
		rows = append(rows, shortlistRow{words.Count(int64(i + 1)), c})
	}
	return advice, append(t.tables(sim.Verbatim("#"), rows), doc.Paragraph(t.ties(list)))
}

func (t tuning) Method() sim.Text {
	var candidates int
	for _, list := range t.Shortlists {
		candidates += list.Candidates
	}
	said := []sim.Text{
		sim.T("The search started from %s", "搜索的起点是%s").With(words.Setup(t.Start)),
		sim.T("It had %s to compare, and played %s, seed %d.", "比较了 %s，共模拟 %s，种子 %d。").
			With(words.Setups(candidates), words.Games(t.Played), t.Games.Seed),
		sim.T(`"Off by" is how many points the furthest faction is from %s.`, "“偏差”指胜率最偏的阵营与%s差几个百分点。").With(t.aim()),
	}
	if ranked := t.Ranked(); len(ranked) > 0 {
		said = append(said, fairness.Of(ranked[0].Finalists[0]).AboutFlaws())
	}
	said = append(said, sim.T("Each setup is judged with %s, and with any honest plan that pays. The crowds in brackets are only for comparison, on fewer games.",
		"每个配置按%s来评，有效的正常套路也算在内。括号里的玩家群体只供对照，模拟的局数较少。").With(words.Bots(t.Start)))
	if t.Days != nil {
		said = append(said, sim.T("Setups whose games last %s on average rank first.", "平均天数在 %s的配置排在前面。").With(t.days()))
	}
	if !t.partial {
		said = append(said, sim.T("The rates shown are from %s a row that had no part in the search, so the search's luck does not flatter them.",
			"入围之后，每个配置又重新模拟了 %s，表中是这些新对局的结果。").With(words.GamesOfEach(t.results())))
	}
	return words.Sentences(append(said, t.WidestMargin(t.results()))...)
}

// rolesLeftOut says how to bring in each role that the scenario does not deal, and that was therefore not tried.
func (t tuning) rolesLeftOut() (said []sim.Text) {
	for role := range t.game().Roles {
		path := t.game().Settings[role].Path()
		if !t.Start.Deals(role) && !slices.ContainsFunc(t.Axes, func(axis sweep.Axis) bool { return axis.Path == path }) && role != t.game().PlainRole() {
			said = append(said, sim.T("The scenario deals no %s, so none was tried; to try some, add `--vary %s=0..2`.",
				"方案里没有%s，所以没有尝试；要加入搜索，请加上 `--vary %s=0..2`。").With(t.game().Roles[role].Term, path))
		}
	}
	return said
}

func (t tuning) days() sim.Text {
	return sim.T("%g to %g days", "%g 到 %g 天").With(t.Days.Min, t.Days.Max)
}

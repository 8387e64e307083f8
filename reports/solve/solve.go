package solve

import (
	"slices"

	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/plans"
	"github.com/bansha/bansha/reports/internal/summary"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/solve"
	"github.com/bansha/bansha/sim/study/stats"
)

// Report reports the balance once every side has adapted, how each then plays, and what each could still gain.
// Partial says that the search was interrupted.
func Report(solution *solve.Solution, partial bool) reports.Report {
	s := Solution{solution, words.DecimalsFor(solution.Games.Len())}
	d := doc.Document{doc.Title(sim.T("Balance of %s once every side adapts", "各方调整打法后的平衡性：%s").With(words.Name(s.Setup)))}
	if partial {
		d.Add(doc.Paragraph(words.PartialNotice))
	}
	if s.Answer == nil {
		d.Add(doc.Paragraph(sim.T("The search had not yet tested any equilibrium.", "搜索还没来得及检验任何均衡。")))
		return reports.Report{Document: d, Records: s.records(partial), JSON: s.json(partial), Empty: true}
	}
	for _, finding := range append(s.findings(), s.plans().Warnings()...) {
		d.Add(doc.Paragraph(finding))
	}
	d.Add(words.Warnings(s.Setup)...)
	d.Add(doc.Paragraph(words.Doubt(s.Setup)), doc.Figure{Chart: s.chart(partial)})
	d.Add(doc.Heading(sim.T("Who wins", "各阵营胜率")), s.rates().RatesTable())
	d.Add(doc.Heading(sim.T("How each side plays", "各方的打法")))
	d.Add(s.mixes()...)
	d.Add(doc.Heading(sim.T("What each side could still gain", "各方还能多赢多少")), s.exploitsTable(), doc.Paragraph(aboutExploitability))
	if s.Plans != nil {
		d.Add(doc.Heading(plans.Heading))
		d.Add(s.plans().Blocks()...)
	}
	d.Add(doc.Heading(sim.T("Strategy against strategy", "各打法对阵")))
	d.Add(s.matchups()...)
	d.Add(doc.Heading(sim.T("The search", "搜索过程")), doc.Paragraph(aboutRounds), s.roundsTable(), doc.Paragraph(s.method()))
	warnings := words.UnfinishedWarnings(s.results())
	if !s.Settled && !partial {
		warnings = append(warnings, sim.T("the search did not settle; raise --budget, --games or --tolerance",
			"搜索没有收敛；请调高 --budget、--games 或 --tolerance"))
	}
	return reports.Report{Document: d, Records: s.records(partial), JSON: s.json(partial), Warnings: warnings}
}

// Section tells a solution that has an answer as part of another page, with the tables that may be folded away.
func (s Solution) Section() (said, detail doc.Document) {
	for _, finding := range s.findings() {
		said.Add(doc.Paragraph(finding))
	}
	said.Add(s.rates().RatesTable(), doc.Subheading(sim.T("How each side plays", "各方的打法")))
	said.Add(s.mixes()...)
	said.Add(doc.Figure{Chart: s.chart(false)})
	return said, append(s.matchups(), s.exploitsTable(), doc.Paragraph(aboutExploitability), doc.Paragraph(s.method()))
}

// A Solution is a solution, and the places to which its figures are printed.
type Solution struct {
	*solve.Solution
	words.Decimals
}

func (s Solution) faction(f sim.Faction) sim.Term { return s.Setup.Game().Factions[f] }

func (s Solution) plans() plans.Trials { return plans.New(s.Setup, s.Plans) }

// results returns the equilibrium and then the fixed bots, or nothing.
func (s Solution) results() []sim.Result {
	if s.Answer == nil {
		return nil
	}
	return slices.Concat([]sim.Result{s.Answer.Result}, s.Fixed)
}

func (s Solution) rates() summary.Results {
	l := summary.Of(s.results())
	for i := range l {
		l[i].Name = sim.T("The scenario's bots", "方案原有的机器人")
		if bot, ok := solve.SoleBot(l[i].Setup); ok {
			l[i].Name = sim.T("All %s", "全员%s").With(s.Setup.BotName(bot))
		}
	}
	l[0].Name = sim.T("After adapting", "调整打法后")
	return l
}

// findings returns the paragraphs that a host should read if no others.
func (s Solution) findings() []sim.Text {
	findings := append([]sim.Text{words.Sentences(s.change(), words.Verdict(&s.Answer.Result))}, s.adopted()...)
	findings = append(findings, s.stability(), s.sparred())
	if k, ok := s.Kingmaker(); ok {
		findings = append(findings, sim.T(
			"These rates are less firm than their intervals suggest. The %s have several strategies that serve them about equally well, "+
				"and which one they play gives the %s anywhere from %.0f%% to %.0f%% of games.",
			"这些胜率并不稳：%s有几种对自己差不多的打法，选哪一种却能让%s的胜率在 %.0f%% 到 %.0f%% 之间变动。").
			With(s.faction(k.Faction), s.faction(k.Other), 100*k.Low, 100*k.High))
	}
	if opening := s.Rounds[0].Largest(); opening.Gain.Low > s.Tolerance {
		findings = append(findings, sim.T(
			"The scenario's own bots can be outplayed: against them, the %s alone gain about %s points by playing %s.",
			"方案原有的机器人有破绽：只要%[1]s改用%[3]s，胜率就能提高约 %[2]s 个百分点。").
			With(s.faction(opening.Faction), s.Points(opening.Gain.Value), s.describe(opening.Strategy, opening.Faction)))
	}
	if lock, ok := s.Matchups.Lock(); ok {
		findings = append(findings, sim.T(
			"One strategy wins whatever the others do: playing %s, the %s win most games against every strategy in the table below, and about %.0f%% at worst.",
			"有一种打法无论对手怎么应对都占上风：%[2]s只要用%[1]s，对下表中任何打法都能赢下多数对局，最差也有约 %.0[3]f%%。").
			With(s.describe(s.Matchups.Strategies[lock.Faction][lock.Strategy], lock.Faction), s.faction(lock.Faction), 100*lock.Worst.Rate()))
	}
	return findings
}

// adopted tells of each plan that the search took out of the bots' hands.
func (s Solution) adopted() (said []sim.Text) {
	for _, p := range s.Plans {
		if i := slices.IndexFunc(s.Adopted, func(c sim.Change) bool { return c.Path == p.Setting().Path() }); i >= 0 {
			when := sim.T("never to use", "从不使用")
			if s.Answer.Setup.Value(p.Setting()) == sim.Value(sim.PlanOn) {
				when = sim.T("always to use", "每局都用")
			}
			said = append(said, sim.T("The %s do better %s the plan “%s” than to leave it to their bots, so these rates assume that (`--set %s=%s`).",
				"%s%s套路“%s”，比让机器人自行决定更好，所以以上胜率以此为前提（`--set %s=%s`）。").
				With(s.faction(p.Faction), when, p.Name, s.Adopted[i].Path, s.Adopted[i].Value))
		}
	}
	return said
}

// change says what adapting does to the rates of the scenario's own bots.
func (s Solution) change() sim.Text {
	before, after := &s.Fixed[0], &s.Answer.Result
	switch c := stats.Compare(before, after, 1); c.Finding {
	case stats.Identical:
		return sim.T("Adapting changes nothing: the games go just as with the scenario's own bots.",
			"调整打法没有带来任何变化：对局结果与方案原有的机器人完全相同。")
	case stats.Detected:
		return sim.T("Once every side adapts, %s.", "各方都调整打法之后，%s。").With(words.Movement(before, after, c))
	default:
		return sim.T("Adapting moves no faction's rate by more than %s points, even allowing for luck.",
			"调整打法后，看不出胜率有变化；就算有，也很可能不超过 %s 个百分点。").
			With(s.AtMost(words.Reach(c)))
	}
}

// stability says whether the rates can be relied on to last.
func (s Solution) stability() sim.Text {
	largest, ceiling := s.Answer.Largest(), s.Answer.Ceiling()
	switch {
	case s.Settled:
		return sim.T("The search settled: no change of bot or dial that it tried gains any faction more than %s points, even allowing for luck.",
			"搜索已收敛：试过的机器人和参数，都不能让任何阵营多赢 %s 个百分点以上（已算上随机误差）。").With(s.AtMost(ceiling))
	case largest.Gain.Value > s.Tolerance && largest.Gain.Detected():
		return sim.T("The search did not settle: the %s could still gain %s points (%s), and the others would answer that. Take these rates as provisional.",
			"搜索没有收敛：%s还能再多赢 %s 个百分点（%s），其他阵营也会随之应变。以上胜率仅供参考。").
			With(s.faction(largest.Faction), s.Points(largest.Gain.Value), s.Span(largest.Gain))
	case s.Answer.Drift > 2*s.Tolerance && ceiling <= 2*s.Tolerance:
		return sim.T("The search did not settle: no faction has much left to gain, but chasing that little would still move a win rate by about %s points. Take these rates as provisional.",
			"搜索没有收敛：各阵营能多赢的都不多了，但为这点提升而改变打法，仍会使胜率变动约 %s 个百分点。以上胜率仅供参考。").With(s.Points(s.Answer.Drift))
	}
	return sim.T("The search did not settle: it played too few games to be sure, and a gain of %s points cannot be ruled out. Take these rates as provisional.",
		"搜索没有收敛：局数太少，还不能排除某一方再多赢 %s 个百分点的可能。以上胜率仅供参考。").With(s.AtMost(ceiling))
}

// sparred says what the harder test found.
func (s Solution) sparred() sim.Text {
	opening := sim.T("The search picks only among bots, dials and plans, and people can find more.", "这次搜索只在现有的机器人、参数和套路里挑选，真人可能找到别的打法。")
	if s.Sparred == nil {
		return opening
	}
	opening = words.Sentences(opening, sim.T("So challengers were tried too: some with a trick of their own, and some that learn.", "所以还请了陪练：有的自带一招，有的边打边学。"))
	if b := &s.Sparred[0]; b.Gain.Low > 0 {
		return words.Sentences(opening, words.Bout(b))
	}
	return words.Sentences(opening, sim.T("None surely gained.", "没有哪个确实占到了便宜。"))
}

var (
	aboutExploitability = sim.T(
		"This is each faction's exploitability: the points of win rate that it gains by changing strategy while the others play on, "+
			"measured on fresh games. It is the best of the search and of the challengers, and a lower bound: people can find more.",
		"表中是别人打法不变、只有这个阵营换打法时，它能多赢多少；数字是另外模拟一批对局测出的。"+
			"取的是搜索和陪练之中最大的一个；真人可能找到更多。")
	aboutRounds = sim.T(
		"Each round looks for every faction's best answer to the others, and adds it to the table if it pays. "+
			"Round 0 starts from the scenario's own bots. The gains are in points of win rate.",
		"每一轮都为各阵营寻找针对其他阵营的最佳打法，有效的就加入对阵表。第 0 轮针对方案原有的机器人。表中是多得的胜率，单位为百分点。")
)

func (s Solution) method() sim.Text {
	return words.Sentences(words.Setup(s.Setup), sim.T(
		"The search played %s of a budget of %s, with a tolerance of %s. The answer is the equilibrium of round %d: %s.",
		"搜索模拟了 %s，预算 %s 局，容差 %s。结果取自第 %d 轮的打法：%s。").
		With(words.Games(s.Searched), words.Count(s.Budget), sim.Chance{}.Format(sim.Value(s.Tolerance)), s.Chosen, words.Played(&s.Answer.Result)))
}

package plans

import (
	"cmp"
	"slices"

	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/plans"
)

// Trials is the trials of a setup's plans, ready to be told by a report or by solve.
type Trials []trial

// A trial is one trial, and what the host's scenario says of its plan.
type trial struct {
	*plans.Trial
	words.Decimals
	use sim.PlanUse
}

// New prepares the trials of a setup's plans.
func New(setup sim.Setup, trials []plans.Trial) (all Trials) {
	for i := range trials {
		t := &trials[i]
		all = append(all, trial{t, words.DecimalsFor(t.On.Tally.Games), sim.PlanUse(setup.Value(t.Setting()))})
	}
	return all
}

// Heading heads the section on plans.
var Heading = sim.T("Plans that could break the game", "可能破坏平衡的套路")

// Blocks gives the table of plans, and then says what each is and what to do about it. It needs at least one.
func (all Trials) Blocks() doc.Document {
	table := doc.Table{Columns: []doc.Column{
		doc.Words(sim.T("Plan", "套路")), doc.Words(sim.T("Faction", "阵营")), doc.Numbers(sim.T("Never", "从不用")),
		doc.Numbers(sim.T("Always", "每局用")), doc.Numbers(sim.T("Gain (points)", "多赢（百分点）")), doc.Words(sim.T("Finding", "结论")),
	}}
	var told doc.Document
	var played []sim.Result
	for _, p := range all {
		played = append(played, p.On)
		table.Add(p.Name, p.faction().Name, p.Rate(p.wins(&p.Off)), p.Rate(p.wins(&p.On)), p.gain(), p.finding())
		told.Add(doc.Paragraph(words.Sentences(append([]sim.Text{sim.T("%s. %s.", "%s。%s。").With(p.Name, p.Help)}, p.advice()...)...)))
	}
	about := sim.T("A plan is what one faction agrees on before the game. The table gives its win rate if it never follows the plan, "+
		"and if it always does, against opponents who know which. Each rate is of %s, with %s.",
		"套路是某个阵营在开局前约好的打法。下表是该阵营从不用和每局都用时的胜率，对手都知情。每个胜率模拟了 %s，%s。").
		With(words.GamesOfEach(played), words.Bots(all[0].On.Setup))
	if !slices.ContainsFunc(all, trial.Breaks) {
		about = words.Sentences(about, sim.T("No plan was seen to break this setup, in this many games.", "这次模拟没有发现会破坏平衡的套路。"))
	}
	return append(doc.Document{doc.Paragraph(about), table}, told...)
}

func (p trial) faction() sim.Term            { return p.On.Setup.Game().Factions[p.Faction] }
func (p trial) wins(r *sim.Result) sim.Share { return r.Tally.Wins(p.Faction) }

// idle reports whether the plan changed no game, as when it needs a role that is not dealt.
func (p trial) idle() bool { return p.On.Tally == p.Off.Tally }

// gain prints the difference between the printed rates, and its margin.
func (p trial) gain() sim.Text {
	if p.idle() {
		return words.NoFigure
	}
	points := p.Signed(p.Round(p.wins(&p.On).Rate()) - p.Round(p.wins(&p.Off).Rate()))
	return sim.Verbatim("%s ±%s").With(points, p.AtMost(p.Gain.Margin()))
}

// finding sums the trial up in a few words.
func (p trial) finding() sim.Text {
	switch {
	case p.Breaks():
		return sim.T("breaks the setup", "破坏平衡")
	case p.Pays():
		return sim.T("pays; fair play", "有效，属正常打法")
	case p.Overruled:
		return sim.T("stopped by a rule", "已被规则阻止")
	case p.idle():
		return sim.T("changes nothing", "在此不起作用")
	case p.Gain.Low > 0:
		return sim.T("gains little", "收益很小")
	case p.Gain.High < 0:
		return sim.T("backfires", "得不偿失")
	}
	return sim.T("no clear effect", "看不出影响")
}

// advice says what the host should do about the plan, if anything.
func (p trial) advice() (said []sim.Text) {
	switch {
	case p.Breaks():
		said = append(said, p.remedy())
		if p.Ruled != nil {
			said = append(said, sim.T("Under that rule, the %s win %s.", "改用这条规则后，%s的胜率为 %s。").With(p.faction(), p.Rate(p.wins(p.Ruled))))
		}
	case p.Pays():
		said = append(said, sim.T("It pays, but does not make the %s clear favourites, so it needs no ban.",
			"它有效，但%s并不因此明显占优，无需禁止。").With(p.faction()))
	case p.Overruled:
		said = append(said, sim.T("This scenario has the rule against it: “%s”", "本方案已有针对它的规则：“%s”").With(p.Ban))
	}
	switch {
	case p.use == sim.PlanOn:
		said = append(said, sim.T("This scenario switches it on, so the other rates here include it. Switch it off to see the game without it.",
			"本方案开启了它，所以这里的其他胜率都包含它的影响；把它设为“不用”，可以看到没有它的结果。"))
	case p.use == sim.PlanOff && p.Pays():
		said = append(said, sim.T("The other rates here assume that nobody uses it.", "这里的其他胜率都假定没有人使用它。"))
	case p.Breaks() && p.Ruled == nil:
		said = append(said, sim.T("The other rates here let the bots use it. Switch it off to see the game without it.",
			"这里的其他胜率都允许机器人使用它；把它设为“不用”，可以看到禁止之后的结果。"))
	}
	return said
}

// remedy never asks for a sentence that the opening post would contradict.
func (p trial) remedy() sim.Text {
	switch hasRuling := p.Ruling != (sim.Change{}); {
	case p.Overruled:
		return sim.T("The rule against it is in force already, and is not enough: change the setup.", "针对它的规则已经生效，但还不够；请修改配置。")
	case hasRuling && p.use == sim.PlanOff:
		return sim.T("The opening post bans it. To make it pointless too, change the setup's rule to this one: “%s”", "规则帖已经禁止了它。想让它无利可图，可以把方案里的规则改成：“%s”").With(p.Ban)
	case hasRuling:
		return sim.T("To stop it, change the setup's rule to this one: “%s”", "要阻止它，请把方案里的规则改成：“%s”").With(p.Ban)
	case p.use == sim.PlanOff:
		return sim.T("The opening post bans it: “%s”", "规则帖已经禁止了它：“%s”").With(p.Ban)
	}
	return sim.T("To stop it, switch the plan off, which puts this in the opening post: “%s”", "要阻止它，请把这个套路设为“不用”，规则帖就会写上：“%s”").With(p.Ban)
}

// Warnings tells of each plan that a host should stop, the worst first.
func (all Trials) Warnings() (said []sim.Text) {
	worstFirst := func(a, b trial) int { return cmp.Compare(b.Gain.Value, a.Gain.Value) }
	for _, p := range slices.SortedStableFunc(slices.Values(all), worstFirst) {
		if p.Breaks() {
			said = append(said, words.Sentences(sim.T("The plan “%s” breaks this setup: with %s, it takes the %s from %s of games to %s.",
				"套路“%s”会破坏平衡：%s时，它让%s的胜率从 %s 升到 %s。").
				With(p.Name, words.Bots(p.On.Setup), p.faction(), p.Rate(p.wins(&p.Off)), p.Rate(p.wins(&p.On))), p.remedy()))
		}
	}
	return said
}

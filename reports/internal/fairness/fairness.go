// Package fairness tells a setup's judgement, in the same words for tune and for the review.
package fairness

import (
	"slices"

	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/schema"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study"
)

// AnEqualShare is the aim, unless a host gives another.
var AnEqualShare = sim.T("an equal share", "均等胜率")

// A Judgement is a judged setup, ready to be told.
type Judgement struct {
	study.Candidate
	words.Decimals
}

// Of prepares a candidate that has games.
func Of(c study.Candidate) Judgement {
	return Judgement{c, words.DecimalsFor(c.Results[0].Tally.Games)}
}

// Answer is the plain yes or no.
func (j Judgement) Answer() sim.Text {
	if j.Near() {
		return sim.T("Balanced: you can open this game.", "平衡，可以开。")
	}
	return sim.T("Not balanced: change this game before you open it.", "不平衡，建议调整后再开。")
}

// Record says how far from the aim the setup is at its worst, and under what play.
func (j Judgement) Record(aim sim.Text) sim.Text {
	play := words.Bots(j.Worst().Setup)
	if j.Plan != nil {
		play = sim.T("%s, and the plan “%s”", "%s，且使用套路“%s”").With(play, j.Plan.Name)
	}
	return j.record(aim, words.Aside(sim.T("At worst", "最不平衡时"), play))
}

// PublicRecord is Record without the name of a plan, which players should not learn.
func (j Judgement) PublicRecord(aim sim.Text) sim.Text {
	if j.Plan == nil {
		return j.Record(aim)
	}
	return j.record(aim, sim.T("Under the least even way of playing", "在最不平衡的打法下"))
}

func (j Judgement) record(aim, when sim.Text) sim.Text {
	faction := j.Setup.Game().Factions[j.Miss.Faction]
	said := sim.T("%s, the %s win %s, about %s points from %s; up to %.0f counts as fair.",
		"%[1]s，%[2]s胜率 %[3]s，与%[5]s相差约 %[4]s 个百分点；相差 %.0[6]f 个百分点以内算平衡。").
		With(when, faction, j.Rate(j.Worst().Tally.Wins(j.Miss.Faction)), j.Points(j.Miss.By), aim, 100*study.NearEnough)
	if j.Borderline() {
		return words.Sentences(said, sim.T("That is too near the limit to be sure: more games could tip it.", "离这条线很近，多模拟一些对局，结论可能会变。"))
	}
	return said
}

// Level names the players of some results, in a word if one bot has every seat.
func Level(r *sim.Result) sim.Text {
	if bot, ok := study.SoleBot(r.Setup); ok {
		return r.Setup.BotName(bot)
	}
	return sim.T("the scenario's", "方案原有")
}

// Columns heads the figures of [Judgement.Rows].
func (j Judgement) Columns() []doc.Column {
	columns := []doc.Column{doc.Words(sim.T("bots", "水平"))}
	for _, faction := range j.Setup.Contenders() {
		columns = append(columns, doc.Numbers(j.Setup.Game().Factions[faction].Name))
	}
	columns = append(columns, doc.Numbers(sim.T("days", "天数")))
	for _, flaw := range j.Flaws(0) {
		columns = append(columns, doc.Numbers(flaw.Name))
	}
	return columns
}

// Rows returns a row for each level, and then one for the plan that is worst, if one is.
func (j Judgement) Rows() (rows [][]sim.Text) {
	row := func(name sim.Text, r *sim.Result) []sim.Text {
		cells := []sim.Text{name}
		for _, faction := range j.Setup.Contenders() {
			cells = append(cells, j.Rate(r.Tally.Wins(faction)))
		}
		return append(cells, sim.Verbatim("%.2f").With(r.Tally.MeanDays()))
	}
	for level := range j.Results {
		cells := row(Level(&j.Results[level]), &j.Results[level])
		for _, flaw := range j.Flaws(level) {
			cells = append(cells, words.Decimals(0).Rate(flaw.Share))
		}
		rows = append(rows, cells)
	}
	if j.Plan != nil {
		cells := row(sim.Verbatim("%s + %s").With(Level(&j.Plan.Result), j.Plan.Name), &j.Plan.Result)
		rows = append(rows, append(cells, slices.Repeat([]sim.Text{words.NoFigure}, len(j.Flaws(0)))...))
	}
	return rows
}

// Table gives the rates and the flaws.
func (j Judgement) Table() doc.Table { return doc.Table{Columns: j.Columns(), Rows: j.Rows()} }

// AboutFlaws explains the last columns.
func (j Judgement) AboutFlaws() sim.Text {
	said := []sim.Text{sim.T(
		"“Over early” is the share of games that end by the second night. “Never act” is the share of players with an ability who go out before using one.",
		"“两夜内结束”是第二夜结束时已分胜负的对局比例；“未行动出局”是有技能却没来得及用就出局的玩家比例。")}
	for _, m := range j.Setup.Game().Measures {
		if m.Flaw != (sim.Text{}) {
			said = append(said, sim.T("“%s”: %s.", "“%s”是%s所占的比例。").With(m.Flaw, m.Name))
		}
	}
	return words.Sentences(said...)
}

// RuleTweaks returns how a setup differs from the start, other than in its deal.
func RuleTweaks(start, setup sim.Setup) []study.Tweak {
	return slices.DeleteFunc(study.TweaksBetween(start, setup), func(t study.Tweak) bool { return t.Setting.Kind == sim.RoleCount })
}

// RuleChanges returns a table of those, if there are any.
func RuleChanges(start, setup sim.Setup) doc.Document {
	table := words.TweakTable(sim.T("Change", "改动"))
	for _, tweak := range RuleTweaks(start, setup) {
		table.Add(words.TypedTweak(tweak), words.Tweak(tweak))
	}
	if table.Rows == nil {
		return nil
	}
	return doc.Document{table}
}

// PlanJSON is the plan under which a setup is at its worst.
type PlanJSON struct {
	Name  string       `json:"name"`
	Setup schema.Setup `json:"setup"`
}

// PlanJSON returns nil if no plan makes the setup worse.
func (j Judgement) PlanJSON() *PlanJSON {
	if j.Plan == nil {
		return nil
	}
	return &PlanJSON{j.Plan.Key, schema.NewSetup(&j.Plan.Result)}
}

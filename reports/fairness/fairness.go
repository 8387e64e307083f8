// Package fairness tells a setup's judgement, in the same words for tune and for the report.
package fairness

import (
	"math"
	"slices"

	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/schema"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/solve"
	"github.com/bansha/bansha/sim/study/stats"
	"github.com/bansha/bansha/sim/study/tune"
	"github.com/bansha/bansha/sim/study/tweaks"
)

// AnEqualShare is the aim, unless a host gives another.
var AnEqualShare = sim.T("an equal share", "均等胜率")

// A Judgement is a judged setup, ready to be told.
type Judgement struct {
	tune.Candidate
	words.Decimals
}

// Of prepares a candidate that has games.
func Of(c tune.Candidate) Judgement {
	return Judgement{c, words.DecimalsFor(c.Tally.Games)}
}

// Answer is the plain yes or no, with any defect.
func (j Judgement) Answer() sim.Text {
	switch defects := clauses(j.defects()); {
	case j.Good():
		return sim.T("Balanced: you can open this game.", "平衡，可以开。")
	case j.Fair():
		return sim.T("Do not open this game yet: the odds are even, but %s.", "先别开：胜率虽然接近，但是%s。").With(defects)
	case j.Defects != nil:
		return sim.T("Not balanced, and %s: change this game before you open it.", "不平衡，而且%s，建议调整后再开。").With(defects)
	}
	return sim.T("Not balanced: change this game before you open it.", "不平衡，建议调整后再开。")
}

func clauses(all []sim.Text) sim.Text {
	if len(all) < 2 {
		return sim.List(all...)
	}
	last := len(all) - 1
	return sim.T("%s, and %s", "%s，%s").With(sim.T(", ", "，").Join(all[:last]...), all[last])
}

func (j Judgement) defects() (all []sim.Text) {
	for _, defect := range j.Defects {
		all = append(all, defect.Name)
	}
	return all
}

// Catch returns what a host must hear of a setup in the same breath as its merits, to end a clause with: its defects, and
// what it takes out of the start or changes in a role. It is empty if there is nothing.
func (j Judgement) Catch(start sim.Setup) sim.Text {
	all := j.defects()
	for _, t := range tweaks.Between(start, j.Setup) {
		switch abilities, isSubset := t.Setting.Domain.(sim.Subset); {
		case t.Setting.Kind == sim.RoleCount && t.To == 0 && !j.Setup.Deals(slices.IndexFunc(j.Setup.Game().Roles, func(r sim.Role) bool { return r.Key == t.Setting.Key })):
			all = append(all, sim.T("it drops the %s", "去掉了%s").With(t.Setting.Help))
		case t.Setting.Kind == sim.Defined:
			all = append(all, sim.T("it changes “%s” from %s to %s", "%s由%s改成了 %s").With(t.Setting.Help, t.Setting.Label(t.From), t.Setting.Label(t.To)))
		case isSubset:
			for ability := range (sim.Set[uint8](t.To) &^ sim.Set[uint8](t.From)).All() {
				all = append(all, sim.T("it takes out %s", "去掉了技能「%s」").With(abilities[ability]))
			}
		}
	}
	if all == nil {
		return sim.Text{}
	}
	return sim.T(", but %s", "，不过%s").With(clauses(all))
}

// Record says how far from the aim the setup is, and under what play.
func (j Judgement) Record(aim sim.Text) sim.Text {
	if j.Plan != nil {
		return j.record(aim, sim.T("With %s who follow the plan “%s”", "%s且使用套路“%s”时").With(words.Bots(j.Setup), j.Plan.Name))
	}
	return j.record(aim, sim.T("With %s", "%s时").With(words.Bots(j.Setup)))
}

// PublicRecord is Record without the name of a plan, which players should not learn.
func (j Judgement) PublicRecord(aim sim.Text) sim.Text {
	if j.Plan == nil {
		return j.Record(aim)
	}
	return j.record(aim, sim.T("Under the least even way of playing", "在最不平衡的打法下"))
}

func (j Judgement) record(aim, when sim.Text) sim.Text {
	faction := j.Setup.Game().Factions[j.Imbalance.Faction]
	said := sim.T("%s, the %s win %s, about %s points from %s; up to %.0f counts as fair.",
		"%[1]s，%[2]s胜率 %[3]s，与%[5]s相差约 %[4]s 个百分点；相差 %.0[6]f 个百分点以内算平衡。").
		With(when, faction, j.Rate(j.Worst().Tally.Wins(j.Imbalance.Faction)), j.Points(j.Imbalance.Gap), aim, 100*stats.FairWithin)
	if j.Borderline() {
		return words.Sentences(said, sim.T("That is too near the limit to be sure: more games could tip it.", "离这条线很近，多模拟一些对局，结论可能会变。"))
	}
	return said
}

// Players names those who played, in a word if it can.
func Players(setup sim.Setup) sim.Text {
	if words.IsForecast(setup) {
		return words.Crowd(setup)
	}
	if bot, ok := solve.SoleBot(setup); ok {
		return sim.T("%s bots", "%s机器人").With(setup.BotName(bot))
	}
	return sim.T("the scenario's bots", "方案原有的机器人")
}

// ByCrowd returns the setup's own result, and then those of the other crowds.
func (j Judgement) ByCrowd() []sim.Result { return append([]sim.Result{j.Result}, j.OtherCrowds...) }

// Columns heads the figures of [Judgement.Rows].
func (j Judgement) Columns() []doc.Column {
	columns := []doc.Column{doc.Words(sim.T("players", "玩家"))}
	for _, faction := range j.Setup.Contenders() {
		columns = append(columns, doc.Numbers(j.Setup.Game().Factions[faction].Name))
	}
	columns = append(columns, doc.Numbers(sim.T("days", "天数")))
	for _, flaw := range j.Flaws() {
		columns = append(columns, doc.Numbers(flaw.Name))
	}
	return columns
}

func (j Judgement) row(name sim.Text, r sim.Result, places words.Decimals) []sim.Text {
	cells := []sim.Text{name}
	for _, faction := range j.Setup.Contenders() {
		cells = append(cells, places.Rate(r.Tally.Wins(faction)))
	}
	cells = append(cells, sim.Verbatim("%.2f").With(r.Tally.MeanDays()))
	for _, flaw := range (tune.Candidate{Result: r}).Flaws() {
		cells = append(cells, words.Decimals(0).Rate(flaw.Share))
	}
	return cells
}

// Rows returns the setup's own row, one for the plan that is worst, if one is, and then the other crowds', in whole points.
func (j Judgement) Rows() [][]sim.Text {
	rows := [][]sim.Text{j.row(Players(j.Setup), j.Result, j.Decimals)}
	if j.Plan != nil {
		rows = append(rows, j.row(sim.Verbatim("+ %s").With(j.Plan.Name), j.Plan.Result, j.Decimals))
	}
	for _, other := range j.OtherCrowds {
		rows = append(rows, j.row(sim.T("(%s)", "（%s）").With(Players(other.Setup)), other, 0))
	}
	return rows
}

// Table gives the rates and the flaws.
func (j Judgement) Table() doc.Table { return doc.Table{Columns: j.Columns(), Rows: j.Rows()} }

// OtherCrowdsSay tells how much hangs on who signs up, by the faction whose rate moves most. It is empty without them.
func (j Judgement) OtherCrowdsSay() sim.Text {
	if j.OtherCrowds == nil {
		return sim.Text{}
	}
	faction, widest := j.Imbalance.Faction, 0.0
	for _, f := range j.Setup.Contenders() {
		for _, other := range j.OtherCrowds {
			const felt = 0.02 // so that of two who mirror each other, the first is named
			if gap := math.Abs(other.Tally.Wins(f).Rate() - j.Tally.Wins(f).Rate()); gap > widest+felt {
				faction, widest = f, gap
			}
		}
	}
	var rates []sim.Text
	for _, other := range j.OtherCrowds {
		rates = append(rates, sim.T("%s among %s", "%[2]s局约 %[1]s").With(words.Decimals(0).Rate(other.Tally.Wins(faction)), other.Setup.Crowd().Term))
	}
	return sim.T("If others sign up, the %s would win about %s.", "换一批人来玩，%s的胜率：%s。").With(j.Setup.Game().Factions[faction], clauses(rates))
}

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
func RuleTweaks(start, setup sim.Setup) []tweaks.Tweak {
	return slices.DeleteFunc(tweaks.Between(start, setup), func(t tweaks.Tweak) bool { return t.Setting.Kind == sim.RoleCount })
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

// JSON is what every judged setup has beside its result.
type JSON struct {
	Defects []string       `json:"defects"`
	Crowds  []schema.Setup `json:"crowds,omitempty"`
	Plan    *PlanJSON      `json:"plan,omitempty"`
}

// JSON returns the judgement's.
func (j Judgement) JSON() JSON {
	out := JSON{Defects: []string{}}
	for _, defect := range j.Defects {
		out.Defects = append(out.Defects, defect.Key)
	}
	for i := range j.OtherCrowds {
		out.Crowds = append(out.Crowds, schema.NewSetup(&j.OtherCrowds[i]))
	}
	if j.Plan != nil {
		out.Plan = &PlanJSON{j.Plan.Key, schema.NewSetup(&j.Plan.Result)}
	}
	return out
}

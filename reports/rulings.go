package reports

import (
	"math/bits"

	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study"
)

// Rulings reports which changes to a setup move its result, and ends with the rulings that its host should state.
// Partial says that the games were interrupted.
func Rulings(s study.Sensitivity, partial bool) Report {
	r := newRulings(s, partial)
	base := newLineup([]sim.Result{s.Base})
	d := doc.Document{doc.Title(sim.T("Rules that matter in %s", "哪些规则影响胜负：%s").With(nameOf(s.Base.Setup)))}
	if partial {
		d.Add(doc.Paragraph(partialNotice))
	}
	d.Add(doc.Paragraph(r.summary()), doc.Figure{Chart: r.tornado(len(s.Effects))})
	d.Add(doc.Heading(sim.T("With nothing changed", "不做改动时")))
	d.Add(base.verdicts()...)
	d.Add(base.ratesTable())
	d.Add(r.detected()...)
	d.Add(r.others()...)
	d.Add(doc.Heading(sim.T("What was played", "模拟设置")), doc.Paragraph(r.method()))
	d.Add(doc.Heading(sim.T("State before the game", "开局前请公示")))
	d.Add(r.toPost()...)
	return Report{d, r.records(), r.json(), unfinishedWarnings(r.results())}
}

// rulings is a sensitivity, ready to be told.
type rulings struct {
	study.Sensitivity
	decimals
	partial bool
}

func newRulings(s study.Sensitivity, partial bool) *rulings {
	return &rulings{s, decimalsFor(s.Base.Tally.Games), partial}
}

func (r *rulings) game() *sim.Game { return r.Base.Setup.Game() }

// tried returns the effects that have games, which come first.
func (r *rulings) tried() []study.Effect {
	return r.Effects[:len(r.Effects)-len(r.With(study.Unplayed))]
}

// summary says how many changes matter, and which most.
func (r *rulings) summary() sim.Text {
	detected, tried := r.With(study.Detected), len(r.tried())
	switch {
	case tried == 0:
		return sim.T("No change was tried, so nothing can be said of them.", "还没有试过任何改动，无法下结论。")
	case len(detected) == 0:
		return sim.T("Changes tried, one at a time: %d. None moves a win rate by more than luck could.",
			"逐一试了 %d 项改动，没有一项对胜率的影响超出运气的范围。").With(tried)
	}
	top := &detected[0]
	return sim.T("Changes tried, one at a time: %d, of which %d moved a win rate by more than luck could. The largest: “%s” With it, %s.",
		"逐一试了 %d 项改动，其中 %d 项对胜率的影响超出了运气的范围。影响最大的是：“%s”这样一改，%s。").
		With(tried, len(detected), describeTweak(top.Tweak), movement(&r.Base, &top.Result, top.Comparison))
}

// detected returns the section on the changes that move the result, if any does.
func (r *rulings) detected() []doc.Block {
	var t doc.Table
	for _, faction := range r.game().Factions {
		t.Columns = append(t.Columns, doc.Numbers(faction.Name))
	}
	t.Columns = append(t.Columns, doc.Prose(sim.T("Change", "改动")))
	for _, e := range r.With(study.Detected) {
		var row []sim.Text
		for _, diff := range e.Wins {
			row = append(row, r.shift(diff))
		}
		t.Add(append(row, sim.Verbatim("%s %s").With(describeTweak(e.Tweak), typedTweak(e.Tweak)))...)
	}
	if t.Rows == nil {
		return nil
	}
	return []doc.Block{doc.Heading(sim.T("Changes that move the result", "影响胜负的改动")), doc.Paragraph(sentences(
		sim.T("How far each faction's win rate moves, in points.", "各阵营胜率的变化，单位为百分点。"), aboutMargins)), t}
}

// others returns a section for each group of changes that are not known to move the result.
func (r *rulings) others() (blocks []doc.Block) {
	section := func(heading, about sim.Text, effects []study.Effect) {
		t := tweakTable(sim.T("Change", "改动"))
		for _, e := range effects {
			t.Add(typedTweak(e.Tweak), describeTweak(e.Tweak))
		}
		if t.Rows != nil {
			blocks = append(blocks, doc.Heading(heading), doc.Paragraph(about), t)
		}
	}
	undetected, most := r.With(study.Undetected), 0.0
	for _, e := range undetected {
		most = max(most, reach(e.Comparison))
	}
	section(sim.T("No detectable effect", "看不出影响的改动"), sim.T(
		"These may move a win rate, but very likely by no more than %s points. More games would narrow that.",
		"这些改动也许有影响，但很可能不超过 %s 个百分点。增加局数可以缩小这个范围。").With(r.atMost(most)), undetected)
	section(sim.T("No effect on any count", "结果完全不变的改动"), sim.T(
		"With these, the same deals gave exactly the same winners, endings and lengths. Most likely the rule never came up, or these bots make no use of it; people might.",
		"改动之后，同样的发牌得到的胜方、结局和天数统计分毫不差：多半是这条规则从未用上，或者这些机器人不会利用它，而真人也许会。"),
		r.With(study.Identical))
	section(sim.T("Not played", "尚未模拟的改动"), sim.T("The run was interrupted before these.", "还没轮到这些改动，模拟就被中断了。"),
		r.With(study.Unplayed))

	skipped := tweakTable(sim.T("Why", "原因"))
	for _, s := range r.Skipped {
		skipped.Add(typedTweak(s.Tweak), s.Reason)
	}
	if skipped.Rows != nil {
		blocks = append(blocks, doc.Heading(sim.T("Cannot be played", "无法开局的改动")), skipped)
	}
	return blocks
}

func tweakTable(about sim.Text) doc.Table {
	return doc.Table{Columns: []doc.Column{doc.Words(sim.Verbatim("--set")), doc.Prose(about)}}
}

func (r *rulings) method() sim.Text {
	return sentences(describeTable(r.Base.Setup),
		sim.T("With nothing changed: %s. Each change was played on the same seed.", "不做改动时%s；每项改动都使用同一个种子。").With(describePlayed(&r.Base)))
}

// toPost returns the rulings that matter, each as the sentence that was played by.
func (r *rulings) toPost() []doc.Block {
	var posted doc.List
	for _, setting := range r.ToState() {
		posted = append(posted, describeRule(setting, r.Base.Setup.Value(setting)))
	}
	about := sim.T("The rules can be read another way on these points, and that moves the result. Post the readings played here:",
		"规则在这几处可以有别的理解，而且会影响胜负。请公示本次模拟所用的裁定：")
	if posted == nil {
		about = sim.T("No other reading of the rules was seen to move the result, with these bots and this many games.",
			"就这些机器人和这个局数而言，没有发现哪条规则换一种理解会影响胜负。")
	}
	if r.partial {
		about = sentences(sim.T("The games were cut short, so more rulings may matter than were found.", "对局没有跑完，影响胜负的裁定可能还有遗漏。"), about)
	}
	return []doc.Block{doc.Paragraph(about), posted}
}

// typedTweak returns a tweak as --set takes it.
func typedTweak(t study.Tweak) sim.Text {
	change := t.Change()
	return sim.Verbatim(change.Path + "=" + change.Value)
}

// describeTweak says in a sentence what holds once the tweak is made.
func describeTweak(t study.Tweak) sim.Text {
	switch domain := t.Setting.Domain.(type) {
	case sim.Choice:
		return describeRule(t.Setting, t.To)
	case sim.Subset:
		ability := domain[bits.TrailingZeros64(uint64(t.From)^uint64(t.To))]
		if t.To < t.From {
			return sim.T("%s is back in the game.", "恢复技能「%s」。").With(ability)
		}
		return sim.T("%s is taken out of the game.", "移除技能「%s」。").With(ability)
	}
	if t.Setting.Kind == sim.RoleCount {
		return sim.T("There is one %s fewer.", "少一名%s。").With(t.Setting.Help)
	}
	return sim.T("%s: %s instead of %s.", "%[1]s：由 %[3]s 改为 %[2]s。").
		With(t.Setting.Help, t.Setting.Domain.Format(t.To), t.Setting.Domain.Format(t.From))
}

// describeRule returns a setting's value as a sentence that a host could post.
func describeRule(setting sim.Setting, value sim.Value) sim.Text {
	if options, ok := setting.Domain.(sim.Choice); ok {
		return options[int(value)].Name
	}
	return sim.T("%s: %s.", "%s：%s。").With(setting.Help, setting.Domain.Format(value))
}

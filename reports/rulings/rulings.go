package rulings

import (
	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/summary"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/rulings"
	"github.com/bansha/bansha/sim/study/stats"
)

// Report reports which changes to a setup move its result, and ends with the rulings that its host should state.
// Partial says that the games were interrupted.
func Report(s rulings.Sensitivity, partial bool) reports.Report {
	r := New(s, partial)
	base := summary.Of([]sim.Result{s.Base})
	d := doc.Document{doc.Title(sim.T("Rules that matter in %s", "哪些规则影响胜负：%s").With(words.Name(s.Base.Setup)))}
	if partial {
		d.Add(doc.Paragraph(words.PartialNotice))
	}
	d.Add(doc.Paragraph(r.Summary()), doc.Figure{Chart: r.Tornado(len(s.Effects))})
	d.Add(doc.Heading(sim.T("With nothing changed", "不做改动时")))
	d.Add(base.Verdicts()...)
	d.Add(base.RatesTable())
	d.Add(r.Worth()...)
	d.Add(r.Detected()...)
	d.Add(r.Others()...)
	d.Add(doc.Heading(sim.T("What was played", "模拟设置")), doc.Paragraph(r.method()))
	d.Add(doc.Heading(sim.T("State before the game", "开局前请公示")))
	d.Add(r.ToPost()...)
	return reports.Report{Document: d, Records: r.records(), JSON: r.json(), Warnings: words.UnfinishedWarnings(r.results()), Empty: summary.Unplayed(s.Base)}
}

// Effects is a sensitivity, ready to be told.
type Effects struct {
	rulings.Sensitivity
	words.Decimals
	partial bool
}

// New prepares what the study found. Partial says that it was interrupted.
func New(s rulings.Sensitivity, partial bool) *Effects {
	return &Effects{s, words.DecimalsFor(s.Base.Tally.Games), partial}
}

func (r *Effects) game() *sim.Game { return r.Base.Setup.Game() }

// tried returns the effects that have games, which come first.
func (r *Effects) tried() []rulings.Effect {
	return r.Effects[:len(r.Effects)-len(r.With(stats.Unplayed))]
}

// Summary says how many changes matter, and which most.
func (r *Effects) Summary() sim.Text {
	detected, tried := r.With(stats.Detected), len(r.tried())
	switch {
	case tried == 0:
		return sim.T("No change was tried, so nothing can be said of them.", "还没有试过任何改动，无法下结论。")
	case len(detected) == 0:
		return sim.T("Changes tried, one at a time: %d. None moves a win rate by more than luck could.",
			"逐一试了 %d 项改动，都看不出对胜率有影响。").With(tried)
	}
	top := &detected[0]
	return sim.T("Changes tried, one at a time: %d, of which %d moved a win rate by more than luck could. The largest: “%s” With it, %s.",
		"逐一试了 %d 项改动，其中 %d 项确实会影响胜率。影响最大的一项：%s这样一改，%s。").
		With(tried, len(detected), words.Tweak(top.Tweak), words.Movement(&r.Base, &top.Result, top.Comparison))
}

// Detected returns the section on the changes that move the result, if any does.
func (r *Effects) Detected() []doc.Block {
	var t doc.Table
	for _, faction := range r.Base.Setup.Contenders() {
		t.Columns = append(t.Columns, doc.Numbers(r.game().Factions[faction].Name))
	}
	t.Columns = append(t.Columns, words.TweakTable(sim.T("Change", "改动")).Columns...)
	for _, e := range r.With(stats.Detected) {
		var row []sim.Text
		for _, faction := range r.Base.Setup.Contenders() {
			row = append(row, r.Shift(e.Wins[faction]))
		}
		t.Add(append(row, words.TypedTweak(e.Tweak), words.Tweak(e.Tweak))...)
	}
	if t.Rows == nil {
		return nil
	}
	return []doc.Block{doc.Heading(sim.T("Changes that move the result", "影响胜负的改动")), doc.Paragraph(words.Sentences(
		sim.T("How far each faction's win rate moves, in points.", "各阵营胜率的变化，单位为百分点。"), words.AboutMargins)), t}
}

// Others returns a section for each group of changes that are not known to move the result.
func (r *Effects) Others() (blocks []doc.Block) {
	section := func(heading, about sim.Text, effects []rulings.Effect) {
		t := words.TweakTable(sim.T("Change", "改动"))
		for _, e := range effects {
			t.Add(words.TypedTweak(e.Tweak), words.Tweak(e.Tweak))
		}
		if t.Rows != nil {
			blocks = append(blocks, doc.Heading(heading), doc.Paragraph(about), t)
		}
	}
	undetected, most := r.With(stats.Undetected), 0.0
	for _, e := range undetected {
		most = max(most, words.Reach(e.Comparison))
	}
	section(sim.T("No detectable effect", "看不出影响的改动"), sim.T(
		"These may move a win rate, but very likely by no more than %s points. More games would narrow that.",
		"这些改动也许有影响，但很可能不超过 %s 个百分点。增加局数可以缩小这个范围。").With(r.AtMost(most)), undetected)
	section(sim.T("No effect on any count", "结果完全不变的改动"), sim.T(
		"With these, the same deals gave exactly the same winners, endings and lengths. Most likely the rule never came up, or these bots make no use of it; people might.",
		"改动之后，同样的发牌得到的胜方、结局和天数统计分毫不差：多半是这条规则从未用上，或者这些机器人不会利用它，而真人也许会。"),
		r.With(stats.Identical))
	section(sim.T("Not played", "尚未模拟的改动"), sim.T("The run was interrupted before these.", "还没轮到这些改动，模拟就被中断了。"),
		r.With(stats.Unplayed))

	skipped := words.TweakTable(sim.T("Why", "原因"))
	for _, s := range r.Skipped {
		skipped.Add(words.TypedTweak(s.Tweak), s.Reason)
	}
	if skipped.Rows != nil {
		blocks = append(blocks, doc.Heading(sim.T("Cannot be played", "无法开局的改动")), skipped)
	}
	return blocks
}

func (r *Effects) method() sim.Text {
	return words.Sentences(words.Setup(r.Base.Setup),
		sim.T("With nothing changed: %s. Each change was played on the same seed.", "不做改动时%s；每项改动都使用同一个种子。").With(words.Played(&r.Base)))
}

// Effort says how many games the changes had, if some were stopped early.
func (r *Effects) Effort() []doc.Block {
	results := r.results()[1:]
	if fewest, most := words.GamesRange(results); fewest >= most {
		return nil
	}
	return []doc.Block{
		doc.Paragraph(sim.T("Each change had %s, and stopped once its effect was clear or too small to matter.",
			"每项改动模拟了 %s，影响一旦看清或小到可以忽略就停止。").With(words.GamesOfEach(results))),
		doc.Directions{ForCommands: doc.Document{doc.Paragraph(sim.T("`bansha rulings` measures the large ones more closely.", "想把影响大的改动测得更准，可以用 `bansha rulings`。"))}},
	}
}

// ToPost returns the rulings that matter, each as the sentence that was played by.
func (r *Effects) ToPost() []doc.Block {
	var posted doc.List
	for _, setting := range r.ToState() {
		posted = append(posted, setting.Rule(r.Base.Setup.Value(setting)))
	}
	about := sim.T("The rules can be read another way on these points, and that moves the result. Post the readings played here:",
		"规则在这几处可以有别的理解，而且会影响胜负。请公示本次模拟所用的裁定：")
	if posted == nil {
		about = sim.T("No other reading of the rules was seen to move the result, with these bots and this many games.",
			"这次模拟没有发现哪条规则换一种理解会影响胜负。")
	}
	if r.partial {
		about = words.Sentences(sim.T("The games were cut short, so more rulings may matter than were found.", "对局没有跑完，影响胜负的裁定可能还有遗漏。"), about)
	}
	return []doc.Block{doc.Paragraph(about), posted}
}

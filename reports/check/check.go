package check

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/summary"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/check"
)

// A CheckedScenario is a checked setup, and how the user can get at it.
type CheckedScenario struct {
	check.Checked
	Source    string // its path or built-in name
	Reproduce string // the command that checks it alone
	Inspect   string // the command that reports the same games in full
}

// Report reports whether scenarios are inside their bands. Its document has a test for each band.
func Report(scenarios []CheckedScenario, confidence float64, partial bool) reports.Report {
	d := doc.Document{doc.Title(sim.T("Balance check", "平衡性检查"))}
	if partial {
		d.Add(doc.Paragraph(words.PartialNotice))
	}
	d.Add(doc.Paragraph(checkSummary(scenarios)), bandsTable(scenarios))
	var results []sim.Result
	for _, s := range scenarios {
		results = append(results, s.Result)
		d.Add(words.Warnings(s.Setup)...)
		d.Add(s.troubles(partial)...)
		d.Add(s.tests(partial))
	}
	d.Add(doc.Paragraph(sim.T(
		"With %s confidence, all the intervals hold their true values at once, so that no verdict is down to luck.",
		"以上结论都已算上随机误差（把握 %s）。").With(sim.Chance{}.Format(sim.Value(confidence)))))
	return reports.Report{
		Document: d,
		Records:  bandRecords(scenarios, partial),
		JSON:     newCheckJSON(scenarios, confidence, partial),
		Warnings: words.UnfinishedWarnings(results),
		Empty:    summary.Unplayed(results...),
	}
}

var bandVerdicts = []sim.Term{
	check.Inside:    sim.NewTerm("inside", "inside", "在范围内"),
	check.Undecided: sim.NewTerm("undecided", "undecided", "未能判定"),
	check.Outside:   sim.NewTerm("outside", "outside", "超出范围"),
}

// countVerdicts returns how many bands got each verdict.
func countVerdicts(scenarios ...CheckedScenario) (counts [check.Outside + 1]int) {
	for _, s := range scenarios {
		for _, band := range s.Bands {
			counts[band.Verdict()]++
		}
	}
	return counts
}

func checkSummary(scenarios []CheckedScenario) sim.Text {
	counts := countVerdicts(scenarios...)
	outcome := sim.T("Passed", "通过")
	if counts[check.Outside] > 0 {
		outcome = sim.T("Failed", "未通过")
	} else if counts[check.Undecided] > 0 {
		outcome = sim.T("Not decided", "尚无结论")
	}
	var parts []sim.Text
	for verdict, n := range slices.Backward(counts[:]) {
		phrase := sim.T("%d bands %s", "%d 项%s")
		if n == 1 {
			phrase = sim.T("%d band %s", "%d 项%s")
		}
		if n > 0 {
			parts = append(parts, phrase.With(n, bandVerdicts[verdict]))
		}
	}
	return sim.T("%s: %s.", "%s：%s。").With(outcome, sim.T(", ", "，").Join(parts...))
}

func bandsTable(scenarios []CheckedScenario) doc.Table {
	t := doc.Table{Columns: []doc.Column{
		doc.Words(sim.T("Scenario", "方案")), doc.Words(sim.T("Measure", "指标")), doc.Numbers(sim.T("Band", "目标范围")),
		doc.Numbers(sim.T("Measured", "实测")), doc.Numbers(sim.T("Interval", "置信区间")),
		doc.Numbers(sim.T("Games", "局数")), doc.Words(sim.T("Verdict", "结论")),
	}}
	for _, s := range scenarios {
		for _, band := range s.Bands {
			value, interval := s.figures(band)
			t.Add(s.label(), bandMeasure(band.Band), sim.Verbatim(band.Band.String()), value, interval,
				words.Count(s.Tally.Games), bandVerdicts[band.Verdict()].Name)
		}
	}
	return t
}

// label returns the scenario's source, with its name if that says any more.
func (s CheckedScenario) label() sim.Text {
	if s.Setup.Name() == strings.TrimSuffix(filepath.Base(s.Source), filepath.Ext(s.Source)) {
		if filepath.Ext(s.Source) == "" { // a built-in
			return sim.T(s.Source, words.Name(s.Setup).In(sim.Chinese))
		}
		return sim.Verbatim(s.Source)
	}
	return words.Aside(sim.Verbatim(s.Source), words.Name(s.Setup))
}

// bandMeasure names a measure in a way that a file may: by its key, or in Chinese.
func bandMeasure(band sim.Band) sim.Text {
	return sim.T(band.Measure.Key, cmp.Or(band.Measure.In(sim.Chinese), band.Measure.Key))
}

// figures prints a band's measured value and its interval.
func (s CheckedScenario) figures(c check.Band) (value, interval sim.Text) {
	switch {
	case s.Tally.Games == 0:
		return words.NoFigure, words.NoFigure
	case c.Band.Measure == sim.MeanDaysTerm:
		places := placesToTell(c, 2)
		return sim.Verbatim(fixed(c.Value, places)), sim.T("%s–%s", "%s~%s").With(fixed(c.Low, places), fixed(c.High, places))
	}
	d := words.Decimals(placesToTell(c, 2+int(words.DecimalsFor(s.Tally.Games))) - 2)
	return d.Percent(c.Value), sim.T("%s–%s%%", "%s~%s%%").With(d.Points(c.Low), d.Points(c.High))
}

// placesToTell adds decimal places until rounding moves no end of the interval onto or over an edge of the band,
// so that the printed figures bear out the verdict.
func placesToTell(c check.Band, places int) int {
	misleads := func(end float64) bool {
		printed, _ := strconv.ParseFloat(fixed(end, places), 64)
		return cmp.Compare(printed, c.Band.Low) != cmp.Compare(end, c.Band.Low) ||
			cmp.Compare(printed, c.Band.High) != cmp.Compare(end, c.Band.High)
	}
	const most = 15
	for places < most && (misleads(c.Low) || misleads(c.High)) {
		places++
	}
	return places
}

func fixed(x float64, places int) string { return strconv.FormatFloat(x, 'f', places, 64) }

// troubles says what is amiss with the scenario's bands, if anything is, and what to do next.
func (s CheckedScenario) troubles(partial bool) []doc.Block {
	var said doc.List // which is never wrapped, and so never breaks inside a band
	for _, band := range s.Bands {
		if v := band.Verdict(); v == check.Outside || v == check.Undecided && !partial {
			said = append(said, s.explain(band, partial))
		}
	}
	if said == nil {
		return nil
	}
	d := doc.Document{doc.Heading(s.label()), said}
	if check.Worst(s.Checked) == check.Outside {
		d.Add(doc.Paragraph(howToReproduce), doc.Command(s.Reproduce), doc.Command(s.Inspect))
	}
	return d
}

var howToReproduce = sim.T("To reproduce the failure, and to see the same games in full:", "重现这次失败，以及查看这些对局的完整结果：")

// explain tells a band's verdict in a sentence.
func (s CheckedScenario) explain(c check.Band, partial bool) sim.Text {
	var finding sim.Text
	switch verdict := c.Verdict(); {
	case verdict == check.Inside:
		finding = sim.T("inside its band of %s", "在目标范围 %s 之内")
	case verdict == check.Outside && c.Value < c.Band.Low:
		finding = sim.T("below its band of %s", "低于目标范围 %s")
	case verdict == check.Outside:
		finding = sim.T("above its band of %s", "高于目标范围 %s")
	case partial:
		finding = sim.T("but the check was interrupted before it could decide on %s", "但检查被中断，还无法判定是否在 %s 之内")
	case c.Band.Low == c.Band.High:
		finding = sim.T("but no number of games can prove an exact value; widen its band of %s", "但再多的对局也证明不了一个精确值；请放宽目标范围 %s")
	default:
		finding = sim.T("too near an edge of %s to tell; raise --games, or widen the band", "离 %s 的边界太近，无法判定；请加大 --games，或放宽目标范围")
	}
	return sim.T("%s is %s after %s, %s.", "%[1]s：模拟 %[3]s，实测 %[2]s，%[4]s。").
		With(bandMeasure(c.Band), words.Aside(s.figures(c)), words.Games(s.Tally.Games), finding.With(c.Band.String()))
}

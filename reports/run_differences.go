package reports

import (
	"math"
	"slices"

	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study"
)

// A contrast is how an entry differs from the first of its game.
type contrast struct {
	base, other entry
	study.Comparison
}

// contrasts compares each entry of a lineup of one game with the first.
func (l lineup) contrasts() (all []contrast) {
	for _, e := range l[1:] {
		all = append(all, contrast{l[0], e, study.Compare(l[0].Result, e.Result, len(l)-1)})
	}
	return all
}

// differences returns the section that compares a lineup of one game.
func (l lineup) differences() (blocks []doc.Block) {
	contrasts := l.contrasts()
	t := doc.Table{Columns: []doc.Column{doc.Words(sim.T("Against %s", "与 %s 相比").With(l[0].name))}}
	for _, c := range contrasts {
		blocks = append(blocks, doc.Paragraph(c.verdict()))
		t.Columns = append(t.Columns, doc.Numbers(c.other.name))
	}
	addRow := func(name sim.Text, cell func(contrast) sim.Text) {
		row := []sim.Text{name}
		for _, c := range contrasts {
			if c.Finding == study.Unplayed {
				row = append(row, noFigure)
			} else {
				row = append(row, cell(c))
			}
		}
		t.Add(row...)
	}
	for faction, term := range l.game().Factions {
		addRow(term.Name, func(c contrast) sim.Text { return c.places().shift(c.Wins[faction]) })
	}
	addRow(sim.MeanDaysTerm.Name, func(c contrast) sim.Text {
		return sim.Verbatim("%s ±%.2f").With(withSign(c.MeanDays.Value, 2), math.Ceil(100*c.MeanDays.Margin())/100)
	})
	return append(blocks, t, doc.Paragraph(sentences(sim.T("Win rates differ by points.", "胜率之差的单位为百分点。"), aboutMargins)))
}

func (c contrast) places() decimals { return min(c.base.decimals, c.other.decimals) }

func (c contrast) verdict() sim.Text {
	switch c.Finding {
	case study.Detected:
		return sim.T("In %s, against %s, %s.", "从 %[2]s 换成 %[1]s，%[3]s。").
			With(c.other.name, c.base.name, movement(c.base.Result, c.other.Result, c.Comparison))
	case study.Undetected:
		return sim.T("The win rates of %s and %s cannot be told apart: very likely, none differs by more than %s points.",
			"%s 和 %s 的胜率看不出差别：差距很可能都不超过 %s 个百分点。").With(c.other.name, c.base.name, c.places().atMost(reach(c.Comparison)))
	case study.Identical:
		return sim.T("%s and %s gave exactly the same winners, endings and lengths.",
			"%s 和 %s 的胜方、结局和天数统计分毫不差。").With(c.other.name, c.base.name)
	}
	return sim.T("%s and %s cannot be compared until both have been played.", "%s 和 %s 都有对局之后才能比较。").With(c.other.name, c.base.name)
}

// runData returns a run's CSV and JSON, in which every setup but the first of its game has a comparison.
func (l lineup) runData(results []sim.Result, partial bool) (doc.Records, resultJSON[comparedJSON]) {
	out := resultJSON[comparedJSON]{stamp, partial, make([]comparedJSON, len(l))}
	records := make([][][]string, len(l))
	for i, e := range l {
		out.Setups[i].setupJSON, records[i] = newSetupJSON(e.Result), measures(e.Result)
	}
	for _, game := range l.byGame() {
		for _, c := range game.contrasts() {
			i := l.place(c.other)
			out.Setups[i].Comparison = newComparisonJSON(game.game(), l.place(c.base), c.Comparison)
			records[i] = append(records[i], differenceMeasures(game.game(), c.Comparison)...)
		}
	}
	return recordsOf(results, func(i int) [][]string { return records[i] }, partial), out
}

func (l lineup) place(e entry) int { return slices.Index(l, e) }

package run

import (
	"math"
	"slices"

	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/summary"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/stats"
)

// A contrast is how an entry differs from the first of its game.
type contrast struct {
	base, other summary.Entry
	stats.Comparison
}

// contrastsOf compares each result of one game with the first.
func contrastsOf(l summary.Results) (all []contrast) {
	for _, e := range l[1:] {
		all = append(all, contrast{l[0], e, stats.Compare(l[0].Result, e.Result, len(l)-1)})
	}
	return all
}

// differences returns the section that compares results of one game.
func differences(l summary.Results) (blocks []doc.Block) {
	contrasts := contrastsOf(l)
	t := doc.Table{Columns: []doc.Column{doc.Words(sim.T("Against %s", "与「%s」相比").With(l[0].Name))}}
	for _, c := range contrasts {
		blocks = append(blocks, doc.Paragraph(c.verdict()))
		t.Columns = append(t.Columns, doc.Numbers(c.other.Name))
	}
	addRow := func(name sim.Text, cell func(contrast) sim.Text) {
		row := []sim.Text{name}
		for _, c := range contrasts {
			if c.Finding == stats.Unplayed {
				row = append(row, words.NoFigure)
			} else {
				row = append(row, cell(c))
			}
		}
		t.Add(row...)
	}
	for faction, term := range l.Game().Factions {
		if !slices.ContainsFunc(l, func(e summary.Entry) bool { return slices.Contains(e.Setup.Contenders(), sim.Faction(faction)) }) {
			continue
		}
		addRow(term.Name, func(c contrast) sim.Text { return c.places().Shift(c.Wins[faction]) })
	}
	addRow(sim.MeanDaysTerm.Name, func(c contrast) sim.Text {
		return sim.Verbatim("%s ±%.2f").With(words.WithSign(c.MeanDays.Value, 2), math.Ceil(100*c.MeanDays.Margin())/100)
	})
	return append(blocks, t, doc.Paragraph(words.Sentences(sim.T("Win rates differ by points.", "胜率之差的单位为百分点。"), words.AboutMargins)))
}

func (c contrast) places() words.Decimals { return min(c.base.Decimals, c.other.Decimals) }

func (c contrast) verdict() sim.Text {
	switch c.Finding {
	case stats.Detected:
		return sim.T("In %s, against %s, %s.", "从「%[2]s」换成「%[1]s」，%[3]s。").
			With(c.other.Name, c.base.Name, words.Movement(c.base.Result, c.other.Result, c.Comparison))
	case stats.Undetected:
		return sim.T("The win rates of %s and %s cannot be told apart: very likely, none differs by more than %s points.",
			"「%s」和「%s」的胜率看不出差别：差距很可能都不超过 %s 个百分点。").With(c.other.Name, c.base.Name, c.places().AtMost(words.Reach(c.Comparison)))
	case stats.Identical:
		return sim.T("%s and %s gave exactly the same winners, endings and lengths.",
			"「%s」和「%s」的胜方、结局和天数统计分毫不差。").With(c.other.Name, c.base.Name)
	}
	return sim.T("%s and %s cannot be compared until both have been played.", "「%s」和「%s」都有对局之后才能比较。").With(c.other.Name, c.base.Name)
}

package sweep

import (
	"errors"

	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/sim"
)

// Tables crosses two axes in a table for each faction, if a page is wide enough. Otherwise it lists the cells.
func (s Sweep) Tables() (blocks []doc.Block) {
	const mostColumns = 8
	if len(s.moving) != 2 || len(s.Axes[s.moving[1]].Values) > mostColumns {
		return []doc.Block{doc.Heading(sim.T("Who wins", "各阵营胜率")), s.list(), doc.Paragraph(s.WidestMargin(s.results))}
	}
	for _, w := range s.winners() {
		heading := sim.T("Win rate of the %s", "%s胜率").With(w.Term)
		if w.faction == sim.NoWinner {
			heading = sim.T("Games that nobody wins", "无人获胜的比例")
		}
		blocks = append(blocks, doc.Heading(heading), s.crossTable(w))
	}
	layout := sim.T("Rows: %s. Columns: %s.", "行：%s。列：%s。").With(s.axisName(s.moving[0]), s.axisName(s.moving[1]))
	return append(blocks, doc.Paragraph(words.Sentences(layout, s.WidestMargin(s.results))))
}

func (s Sweep) crossTable(w winner) doc.Table {
	rows, columns := s.moving[0], s.moving[1]
	t := doc.Table{Columns: []doc.Column{doc.Words(sim.Verbatim("%s ↓  %s →").With(s.axisName(rows), s.axisName(columns)))}}
	for _, value := range s.Axes[columns].Values {
		t.Columns = append(t.Columns, doc.Numbers(s.label(columns, value)))
	}
	width := len(s.Axes[columns].Values)
	for i, value := range s.Axes[rows].Values {
		row := []sim.Text{s.label(rows, value)}
		for _, wins := range w.byCell[i*width:][:width] {
			row = append(row, s.Rate(wins))
		}
		t.Add(row...)
	}
	return t
}

func (s Sweep) list() doc.Table {
	var t doc.Table
	for _, axis := range s.moving {
		t.Columns = append(t.Columns, doc.Words(s.axisName(axis)))
	}
	winners := s.winners()
	for _, w := range winners {
		t.Columns = append(t.Columns, doc.Numbers(w.Name))
	}
	t.Columns = append(t.Columns, doc.Numbers(sim.T("mean length", "平均天数")))
	for _, cell := range s.playable {
		var row []sim.Text
		for _, axis := range s.moving {
			row = append(row, s.label(axis, cell.Values[axis]))
		}
		for _, w := range winners {
			row = append(row, s.Rate(s.Wins(cell, w.faction)))
		}
		t.Add(append(row, words.MeanDays(&s.results[cell.Setup]))...)
	}
	return t
}

// skipped gives the first few reasons for which cells cannot be played, each with its first cell.
func (s Sweep) skipped() []doc.Block {
	const most = 3
	blocks, told := []doc.Block{doc.Heading(sim.T("Skipped", "跳过的配置"))}, map[sim.Text]bool{}
	for _, cell := range s.Cells {
		if cell.Skipped != nil && len(told) < most && !told[firstCause(cell.Skipped)] {
			told[firstCause(cell.Skipped)] = true
			blocks = append(blocks, doc.Paragraph(words.Labelled(s.where(cell), firstCause(cell.Skipped))))
		}
	}
	switch more := len(s.Cells) - len(s.playable) - len(told); {
	case len(told) == 0:
		return nil
	case more > 0:
		return append(blocks, doc.Paragraph(sim.T("And %s more, which the JSON lists.", "其余 %s 个见 JSON 输出。").With(words.Count(int64(more)))))
	}
	return blocks
}

// firstCause tells the first of an error's problems, without its path.
func firstCause(err error) sim.Text {
	if problems, ok := errors.AsType[sim.Problems](err); ok {
		return problems[0].Cause
	}
	return sim.Explain(err)
}

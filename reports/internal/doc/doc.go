// Package doc is the one model of a document, and a file for each format that it can be written in.
//
// A document holds text and never markup. Each format escapes all of it, so whoever builds a document need not
// know which words came from a user.
package doc

import (
	"github.com/bansha/bansha/reports/internal/chart"
	"github.com/bansha/bansha/reports/internal/safetext"
	"github.com/bansha/bansha/sim"
)

// A Document is blocks, in reading order.
type Document []Block

// Add appends blocks.
func (d *Document) Add(blocks ...Block) { *d = append(*d, blocks...) }

// A Block is a [Title], a [Heading], a [Paragraph], a [List], a [Table], a [Figure], [Tests], or one of
// those that give shape to a long document, such as a [Fold].
type Block interface{ isBlock() }

type (
	// A Title opens a document.
	Title sim.Text
	// A Heading opens a section.
	Heading sim.Text
	// A Paragraph is running text.
	Paragraph sim.Text
	// A List is items without numbers.
	List []sim.Text
	// A Figure is a chart. Formats that cannot hold a picture leave it out, so the text must not depend on it.
	Figure struct {
		chart.Chart
		Name sim.Term // if it has a key, the chart can be a file beside the document
		File string   // that file, if there is one
	}
)

// A Table is rows of cells, one for each column.
type Table struct {
	Columns []Column
	Rows    [][]sim.Text
}

// A Column is the head of one column of a [Table].
type Column struct {
	Title   sim.Text
	Numeric bool // aligned to the right
	wraps   bool
	keys    bool
}

// Words returns a column of text.
func Words(title sim.Text) Column { return Column{Title: title} }

// Prose returns a column of sentences, which a terminal wraps. It must be a table's last.
func Prose(title sim.Text) Column { return Column{Title: title, wraps: true} }

// Keys returns a column of what to type in a command or a file.
func Keys(title sim.Text) Column { return Column{Title: title, keys: true} }

// Numbers returns a column of figures.
func Numbers(title sim.Text) Column { return Column{Title: title, Numeric: true} }

// Add appends a row.
func (t *Table) Add(cells ...sim.Text) { t.Rows = append(t.Rows, cells) }

func (Title) isBlock()     {}
func (Heading) isBlock()   {}
func (Paragraph) isBlock() {}
func (List) isBlock()      {}
func (Table) isBlock()     {}
func (Figure) isBlock()    {}

// A markup is how one format spells each kind of block. All but escape and command are given text that is already escaped,
// and return whole lines.
type markup interface {
	escape(s string) string
	title(s string) string
	heading(s string) string
	subheading(s string) string
	paragraph(s string) string
	highlight(s string) string
	command(s string) string
	figure(f Figure, name string) string
	fold(summary, body string) string
	private(body string) string
	list(items []string) string
	rules(items []string) string
	cut() string
	table(columns []Column, rows [][]string) string // rows[0] is the head
}

// render writes the blocks with a blank line between them.
func (d Document) render(m markup, lang sim.Lang) []byte {
	var out []byte
	for _, block := range d {
		if lines := spell(block, m, lang); lines != "" {
			if out != nil {
				out = append(out, '\n')
			}
			out = append(out, lines...)
		}
	}
	return out
}

func spell(block Block, m markup, lang sim.Lang) string {
	say := func(t sim.Text) string { return m.escape(safetext.Line(t.In(lang))) }
	switch b := block.(type) {
	case Title:
		return m.title(say(sim.Text(b)))
	case Heading:
		return m.heading(say(sim.Text(b)))
	case Paragraph:
		return m.paragraph(say(sim.Text(b)))
	case Subheading:
		return m.subheading(say(sim.Text(b)))
	case Highlight:
		return m.highlight(say(sim.Text(b)))
	case Command:
		return m.command(safetext.Line(string(b)))
	case Figure:
		return m.figure(b, say(b.Name.Name))
	case Fold:
		return m.fold(say(b.Summary), string(b.Body.render(m, lang)))
	case Private:
		return m.private(string(Document(b).render(m, lang)))
	case Directions:
		return string(b.ForCommands.render(m, lang))
	case List:
		if len(b) > 0 {
			return m.list(each(b, say))
		}
	case Rules:
		if len(b) > 0 {
			return m.rules(each(b, say))
		}
	case Cut:
		return m.cut()
	case Table:
		rows := [][]string{each(b.Columns, func(c Column) string { return say(c.Title) })}
		for _, row := range b.Rows {
			rows = append(rows, each(row, say))
		}
		return m.table(b.Columns, rows)
	}
	return ""
}

func each[T any](items []T, f func(T) string) []string {
	out := make([]string, len(items))
	for i, item := range items {
		out[i] = f(item)
	}
	return out
}

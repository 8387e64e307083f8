package doc

import (
	"net/url"
	"slices"
	"strings"

	"github.com/bansha/bansha/sim"
)

// These blocks give shape to a long document.
type (
	// A Subheading opens a part of a section.
	Subheading sim.Text
	// A Highlight is a paragraph to read if no other is.
	Highlight sim.Text
	// A Command is a line to paste into a shell.
	Command string
	// A Fold is detail, which stays out of sight until it is asked for, where the format allows.
	Fold struct {
		Summary sim.Text
		Body    Document
	}
	// Rules is a list of long items, which a terminal wraps.
	Rules []sim.Text
	// A Cut parts what is posted from what is not posted with it.
	Cut struct{}
	// A Private section is for the host alone. The formats that are posted on a forum leave it out.
	Private Document
	// Directions tell the reader what to do, who may have a command line or only the page.
	Directions struct{ ForCommands, ForPage Document }
)

func (Subheading) isBlock() {}
func (Highlight) isBlock()  {}
func (Command) isBlock()    {}
func (Fold) isBlock()       {}
func (Private) isBlock()    {}
func (Rules) isBlock()      {}
func (Cut) isBlock()        {}
func (Directions) isBlock() {}

// ForPage returns the document for a reader who has no command line.
func (d Document) ForPage() (out Document) {
	for _, block := range d {
		switch b := block.(type) {
		case Directions:
			out.Add(b.ForPage...)
		case Fold:
			out.Add(Fold{b.Summary, b.Body.ForPage()})
		case Private:
			out.Add(Private(Document(b).ForPage()))
		case Table:
			out.Add(b.withoutKeys())
		default:
			out.Add(block)
		}
	}
	return out
}

func (t Table) withoutKeys() Table {
	at := slices.IndexFunc(t.Columns, func(c Column) bool { return c.keys })
	if at < 0 {
		return t
	}
	shorter := Table{Columns: slices.Concat(t.Columns[:at], t.Columns[at+1:])}
	for _, row := range t.Rows {
		shorter.Add(slices.Concat(row[:at], row[at+1:])...)
	}
	return shorter
}

// Demoted returns the blocks as part of a section: each heading becomes a subheading.
func Demoted(blocks ...Block) (d Document) {
	for _, block := range blocks {
		if heading, ok := block.(Heading); ok {
			block = Subheading(heading)
		}
		d.Add(block)
	}
	return d
}

// BySubheading returns the blocks under each [Subheading].
func (d Document) BySubheading() (titles []sim.Text, parts []Document) {
	for _, block := range d {
		if title, ok := block.(Subheading); ok {
			titles, parts = append(titles, sim.Text(title)), append(parts, nil)
		} else if parts != nil {
			parts[len(parts)-1].Add(block)
		}
	}
	return titles, parts
}

// Cut returns the blocks before the document's [Cut], and those after it.
func (d Document) Cut() (before, after Document) {
	for i, block := range d {
		if _, ok := block.(Cut); ok {
			return d[:i], d[i+1:]
		}
	}
	return d, nil
}

// link returns the figure's file as a relative URL, in which no markup has anything to read.
func (f Figure) link() string { return strings.ReplaceAll(url.QueryEscape(f.File), "+", "%20") }

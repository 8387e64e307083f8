package doc

import (
	"net/url"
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
)

func (Subheading) isBlock() {}
func (Highlight) isBlock()  {}
func (Command) isBlock()    {}
func (Fold) isBlock()       {}
func (Private) isBlock()    {}
func (Rules) isBlock()      {}
func (Cut) isBlock()        {}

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

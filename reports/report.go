// Package reports turns results into what people and programs read: sentences and tables in either language,
// JSON, CSV and plots. It plays no games and opens no files.
//
// Each command has a package here whose Report function returns a [Report], which can be had in every [Format]. They are
// importable for the commands' sake, and their names may change in any release.
package reports

import (
	"slices"
	"strings"

	"github.com/bansha/bansha/reports/internal/chart"
	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/safetext"
	"github.com/bansha/bansha/reports/internal/schema"
	"github.com/bansha/bansha/sim"
)

// A Report is what a command found, in each of the shapes that formats are written from.
type Report struct {
	Document doc.Document // for people; its first figure is the plot
	Public   doc.Document // if set, it takes the place of Document in the formats that are posted on a forum
	Records  doc.Records  // for CSV
	JSON     any          // for encoding/json
	Warnings []sim.Text   // for the reader, apart from the report and whatever its format
	ToCopy   bool         // its text will be pasted, and so is not wrapped
	Empty    bool         // the games were interrupted before there was anything to tell
}

// forForum returns the document that players may see.
func (r Report) forForum() doc.Document {
	if r.Public != nil {
		return r.Public
	}
	return r.Document
}

// A Format is a way to write a report.
type Format string

// The formats. JSON and CSV are the same in every language.
const (
	Text     Format = "text"
	JSON     Format = "json"
	CSV      Format = "csv"
	Markdown Format = "markdown"
	BBCode   Format = "bbcode"
	HTML     Format = "html"  // one page that needs no other file
	JUnit    Format = "junit" // the tests of a check alone
	PNG      Format = "png"   // the report's plot alone
	SVG      Format = "svg"   // likewise
)

// Render writes the report.
func (r Report) Render(format Format, lang sim.Lang) ([]byte, error) {
	switch format {
	case Text:
		if r.ToCopy {
			return r.Document.Unwrapped(lang), nil
		}
		return r.Document.Text(lang), nil
	case Markdown:
		return r.forForum().Markdown(lang), nil
	case BBCode:
		return r.forForum().BBCode(lang), nil
	case HTML:
		return r.Document.HTML(lang), nil
	case JUnit:
		return r.Document.JUnit(lang)
	case JSON:
		return schema.Encode(r.JSON)
	case CSV:
		return r.Records.CSV()
	case PNG:
		return r.plot(chart.Chart.PNG, lang)
	case SVG:
		return r.plot(chart.Chart.SVG, lang)
	}
	return nil, sim.T("there is no format %q", "没有格式 %q").With(format)
}

func (r Report) plot(draw func(chart.Chart, sim.Lang) ([]byte, error), lang sim.Lang) ([]byte, error) {
	for _, block := range r.Document {
		if figure, ok := block.(doc.Figure); ok {
			return draw(figure.Chart, lang)
		}
	}
	return nil, sim.T("this result has nothing to plot", "这个结果没有可画的图")
}

// Printable returns a message that may quote a user, without any character that could command a terminal.
func Printable(message string) string {
	lines := strings.Split(message, "\n")
	for i, line := range lines {
		lines[i] = safetext.Line(line)
	}
	return strings.Join(lines, "\n")
}

// Illustrated returns the report with links to its plots, and those plots by the names of their files, which are
// PNG and begin with the stem. Only `bansha report` has any.
func (r Report) Illustrated(stem string) (linked Report, pictures map[string]Report) {
	r.Public, pictures = slices.Clone(r.forForum()), map[string]Report{}
	for i, block := range r.Public {
		if f, ok := block.(doc.Figure); ok && f.Name.Key != "" {
			f.File = stem + "-" + f.Name.Key + ".png"
			r.Public[i], pictures[f.File] = f, Report{Document: doc.Document{f}}
		}
	}
	return r, pictures
}

// ForPage returns the report without what only a command line can use.
func (r Report) ForPage() Report {
	r.Document = r.Document.ForPage()
	return r
}

// A Message is one that the host sends in private.
type Message struct {
	To   sim.Text
	Text string
}

// ToPaste returns the text of each post on a forum, in BBCode or else plain, and apart from those each private message
// that ends an opening post.
func (r Report) ToPaste(bbcode bool, lang sim.Lang) (posts []string, private []Message) {
	public, rest := r.forForum().Cut()
	titles, messages := rest.BySubheading()
	for i, message := range messages {
		private = append(private, Message{titles[i], string(message.Unwrapped(lang))})
	}
	if bbcode {
		return public.Posts(lang), private
	}
	return []string{string(public.Unwrapped(lang))}, private
}

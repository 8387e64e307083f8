// Package reports turns results into what people and programs read: sentences and tables in either language,
// JSON, CSV and plots. It plays no games and opens no files.
//
// Each command has one function here that returns a [Report], and every report can be had in every [Format].
package reports

import (
	"slices"
	"strings"

	"github.com/bansha/bansha/reports/internal/chart"
	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/merge"
	"github.com/bansha/bansha/reports/internal/plain"
	"github.com/bansha/bansha/reports/internal/schema"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study"
)

// Version is the release that results are stamped with. One release always plays the same games for one seed.
const Version = schema.Version

// A Report is one answer, ready to be written in any format.
type Report struct{ parts doc.Report }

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
		return r.parts.Document.Text(lang), nil
	case Markdown:
		return r.parts.ForForum().Markdown(lang), nil
	case BBCode:
		return r.parts.ForForum().BBCode(lang), nil
	case HTML:
		return r.parts.Document.HTML(lang), nil
	case JUnit:
		return r.parts.Document.JUnit(lang)
	case JSON:
		return schema.Encode(r.parts.JSON)
	case CSV:
		return r.parts.Records.CSV()
	case PNG:
		return r.plot(chart.Chart.PNG, lang)
	case SVG:
		return r.plot(chart.Chart.SVG, lang)
	}
	return nil, sim.T("there is no format %q", "没有格式 %q").With(format)
}

func (r Report) plot(draw func(chart.Chart, sim.Lang) ([]byte, error), lang sim.Lang) ([]byte, error) {
	for _, block := range r.parts.Document {
		if figure, ok := block.(doc.Figure); ok {
			return draw(figure.Chart, lang)
		}
	}
	return nil, sim.T("this result has nothing to plot", "这个结果没有可画的图")
}

// Warnings returns what the reader should be told apart from the report, whatever its format.
func (r Report) Warnings() []sim.Text { return r.parts.Warnings }

// Empty reports whether the games were interrupted before there was anything to tell.
func (r Report) Empty() bool { return r.parts.Empty }

// Printable returns a message that may quote a user, without any character that could command a terminal.
func Printable(message string) string {
	lines := strings.Split(message, "\n")
	for i, line := range lines {
		lines[i] = plain.Line(line)
	}
	return strings.Join(lines, "\n")
}

// Illustrated returns the report with links to its plots, and those plots by the names of their files, which are
// PNG and begin with the stem. Only a [Review] has any.
func (r Report) Illustrated(stem string) (linked Report, pictures map[string]Report) {
	r.parts.Public, pictures = slices.Clone(r.parts.ForForum()), map[string]Report{}
	for i, block := range r.parts.Public {
		if f, ok := block.(doc.Figure); ok && f.Name.Key != "" {
			f.File = stem + "-" + f.Name.Key + ".png"
			r.parts.Public[i], pictures[f.File] = f, Report{doc.Report{Document: doc.Document{f}}}
		}
	}
	return r, pictures
}

// ToPaste returns the text of each post on a forum, in BBCode or else plain, and apart from those the private messages
// that end a [Post].
func (r Report) ToPaste(bbcode bool, lang sim.Lang) (posts, private []string) {
	public, messages := r.parts.ForForum().Cut()
	if bbcode {
		return public.Posts(lang), messages.Posts(lang)
	}
	return []string{string(public.Text(lang))}, []string{string(messages.Text(lang))}
}

// AsShard marks the report of a run or a sweep as one shard of a split.
func (r Report) AsShard(split study.Split, number int) Report {
	return Report{merge.AsShard(r.parts, split, number)}
}

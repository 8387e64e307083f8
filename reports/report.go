// Package reports turns results into what people and programs read: sentences and tables in either language,
// JSON, CSV and plots. It plays no games and opens no files.
//
// Each command has one function here that returns a [Report], and every report can be had in every [Format].
package reports

import (
	"strings"

	"github.com/bansha/bansha/reports/internal/chart"
	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/plain"
	"github.com/bansha/bansha/sim"
)

// Version is the release that results are stamped with. One release always plays the same games for one seed.
const Version = "v0.2.0"

// A Report is one answer, ready to be written in any format.
type Report struct {
	document doc.Document // for people; its first figure is the plot
	records  doc.Records  // for CSV
	json     any          // for encoding/json
	warnings []sim.Text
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
		return r.document.Text(lang), nil
	case Markdown:
		return r.document.Markdown(lang), nil
	case BBCode:
		return r.document.BBCode(lang), nil
	case HTML:
		return r.document.HTML(lang), nil
	case JUnit:
		return r.document.JUnit(lang)
	case JSON:
		return encodeJSON(r.json)
	case CSV:
		return r.records.CSV()
	case PNG:
		return r.plot(chart.Chart.PNG, lang)
	case SVG:
		return r.plot(chart.Chart.SVG, lang)
	}
	return nil, sim.T("there is no format %q", "没有格式 %q").With(format)
}

func (r Report) plot(draw func(chart.Chart, sim.Lang) ([]byte, error), lang sim.Lang) ([]byte, error) {
	for _, block := range r.document {
		if figure, ok := block.(doc.Figure); ok {
			return draw(figure.Chart, lang)
		}
	}
	return nil, sim.T("this result has nothing to plot", "这个结果没有可画的图")
}

// Warnings returns what the reader should be told apart from the report, whatever its format.
func (r Report) Warnings() []sim.Text { return r.warnings }

// Printable returns a message that may quote a user, without any character that could command a terminal.
func Printable(message string) string {
	lines := strings.Split(message, "\n")
	for i, line := range lines {
		lines[i] = plain.Line(line)
	}
	return strings.Join(lines, "\n")
}

package doc

import (
	"math"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/bansha/bansha/reports/internal/safetext"
	"github.com/bansha/bansha/sim"
)

// Text writes the document for a terminal. Widths follow Unicode alone, never the machine's locale.
func (d Document) Text(lang sim.Lang) []byte { return d.render(text{pageWidth}, lang) }

// Unwrapped is Text with each paragraph on one line, to be pasted where another program wraps it.
func (d Document) Unwrapped(lang sim.Lang) []byte { return d.render(text{math.MaxInt}, lang) }

const (
	pageWidth = 80
	indent    = "  "
)

type text struct{ width int }

func (text) escape(s string) string  { return s }
func (text) title(s string) string   { return underline(s, "=") }
func (text) heading(s string) string { return underline(s, "-") }

func underline(s, rule string) string {
	return s + "\n" + strings.Repeat(rule, min(pageWidth, uniseg.StringWidth(s))) + "\n"
}

func (t text) paragraph(s string) string { return strings.Join(wrap(s, t.width), "\n") + "\n" }

func wrap(s string, columns int) []string {
	return safetext.Wrap(s, func(line string) bool { return uniseg.StringWidth(line) <= columns })
}

func (text) subheading(s string) string         { return underline(s, "·") }
func (t text) highlight(s string) string        { return t.paragraph(s) }
func (text) command(s string) string            { return indent + s + "\n" }
func (text) figure(Figure, string) string       { return "" }
func (text) private(body string) string         { return body }
func (t text) fold(summary, body string) string { return t.subheading(summary) + "\n" + body }

func (text) list(items []string) string {
	return strings.Join(each(items, func(item string) string { return endLine(indent + item) }), "")
}

func (t text) rules(items []string) string {
	return strings.Join(each(items, func(item string) string { return endLine(t.hang("- ", item)) }), "")
}

func (text) cut() string { return cutLine + "\n" }

func (t text) table(columns []Column, rows [][]string) string {
	widths := make([]int, len(columns))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], uniseg.StringWidth(cell))
		}
	}
	var out strings.Builder
	for _, row := range rows {
		var line string
		for i, cell := range row {
			padding := strings.Repeat(" ", widths[i]-uniseg.StringWidth(cell))
			switch {
			case columns[i].Numeric:
				line += indent + padding + cell
			case columns[i].wraps:
				line = t.hang(line+indent, cell)
			default:
				line += indent + cell + padding
			}
		}
		out.WriteString(endLine(line))
	}
	return out.String()
}

// hang wraps s to the right of lead.
func (t text) hang(lead, s string) string {
	const narrowest = 30
	taken := uniseg.StringWidth(lead)
	return lead + strings.Join(wrap(s, max(narrowest, t.width-taken)), "\n"+strings.Repeat(" ", taken))
}

func endLine(s string) string { return strings.TrimRight(s, " ") + "\n" }

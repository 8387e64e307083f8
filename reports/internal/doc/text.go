package doc

import (
	"strings"

	"github.com/rivo/uniseg"

	"github.com/bansha/bansha/sim"
)

// Text writes the document for a terminal. Widths follow Unicode alone, never the machine's locale.
func (d Document) Text(lang sim.Lang) []byte { return d.render(text{}, lang) }

const (
	pageWidth = 80
	indent    = "  "
)

type text struct{}

func (text) escape(s string) string  { return s }
func (text) title(s string) string   { return underline(s, "=") }
func (text) heading(s string) string { return underline(s, "-") }

func underline(s, rule string) string {
	return s + "\n" + strings.Repeat(rule, min(pageWidth, uniseg.StringWidth(s))) + "\n"
}

// paragraph breaks lines where Unicode allows, which in Chinese is between most characters.
func (text) paragraph(s string) string {
	var out, line, word string
	for state := -1; s != ""; {
		word, s, _, state = uniseg.FirstLineSegmentInString(s, state)
		if line != "" && uniseg.StringWidth(strings.TrimRight(line+word, " ")) > pageWidth {
			out, line = out+endLine(line), ""
		}
		line += word
	}
	return out + endLine(line)
}

func (text) list(items []string) string {
	return strings.Join(each(items, func(item string) string { return endLine(indent + item) }), "")
}

func (text) table(columns []Column, rows [][]string) string {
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
			if columns[i].Numeric {
				line += indent + padding + cell
			} else {
				line += indent + cell + padding
			}
		}
		out.WriteString(endLine(line))
	}
	return out.String()
}

func endLine(s string) string { return strings.TrimRight(s, " ") + "\n" }

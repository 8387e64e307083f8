package doc

import (
	_ "embed"
	"fmt"
	"html"
	"regexp"
	"strings"

	"github.com/bansha/bansha/sim"
)

//go:embed html.css
var styleSheet string

// The policy is a second lock: were any markup to slip through, it could neither run nor fetch.
const htmlPage = `<!DOCTYPE html>
<html lang="%s">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>%s</title>
<style>
%s</style>
</head>
<body>
%s</body>
</html>
`

// HTML writes the document as one page that needs no other file, and no script.
func (d Document) HTML(lang sim.Lang) []byte {
	m := &hypertext{lang: lang}
	body := strings.Replace(string(d.render(m, lang)), titleEnd, titleEnd+m.contents(), 1)
	tag := [...]string{sim.English: "en", sim.Chinese: "zh-Hans"}[lang]
	return fmt.Appendf(nil, htmlPage, tag, m.name, styleSheet, body)
}

// hypertext remembers the title and the headings that it has spelt.
type hypertext struct {
	lang     sim.Lang
	name     string
	sections []string
}

const titleEnd = "</h1>\n"

// contents returns links to the sections, if they are many.
func (h *hypertext) contents() string {
	const few = 6
	if len(h.sections) <= few {
		return ""
	}
	var links string
	for i, section := range h.sections {
		links += fmt.Sprintf("<a href=\"#s%d\">%s</a>\n", i+1, section)
	}
	return element("nav", links)
}

// typedFlag is how a phrase quotes a flag to type.
var typedFlag = regexp.MustCompile("`((?:[a-z]+ )?--[^`]+)`")

func element(name, content string) string { return "<" + name + ">" + content + "</" + name + ">\n" }

func (*hypertext) escape(s string) string { return html.EscapeString(s) }

func (h *hypertext) title(s string) string {
	h.name = s
	return "<h1>" + s + titleEnd
}

func (h *hypertext) heading(s string) string {
	h.sections = append(h.sections, s)
	return fmt.Sprintf("<h2 id=\"s%d\">%s</h2>\n", len(h.sections), s)
}

func (*hypertext) subheading(s string) string { return element("h3", s) }
func (*hypertext) paragraph(s string) string {
	return element("p", typedFlag.ReplaceAllString(s, "<code>$1</code>"))
}
func (*hypertext) highlight(s string) string  { return `<p class="highlight">` + s + "</p>\n" }
func (h *hypertext) command(s string) string  { return element("pre", h.escape(s)) }
func (*hypertext) private(body string) string { return element("aside", body) }

func (*hypertext) fold(summary, body string) string {
	return element("details", element("summary", summary)+body)
}

func (*hypertext) list(items []string) string {
	return element("ul", strings.Join(each(items, func(item string) string { return element("li", item) }), ""))
}

func (h *hypertext) rules(items []string) string { return h.list(items) }
func (*hypertext) cut() string                   { return "<hr/>\n" }

func (*hypertext) table(columns []Column, rows [][]string) string {
	line := func(name string, cells []string) (line string) {
		for i, cell := range cells {
			cell = strings.ReplaceAll(cell, "%（", "%<wbr/>（") // or a rate and its interval would never wrap
			line += "<" + name + columns[i].class() + ">" + cell + "</" + name + ">"
		}
		return element("tr", line)
	}
	body := strings.Join(each(rows[1:], func(cells []string) string { return line("td", cells) }), "")
	return `<div class="table">` + element("table", element("thead", line("th", rows[0]))+element("tbody", body)) + "</div>\n"
}

func (c Column) class() string {
	switch {
	case c.Numeric:
		return ` class="number"`
	case c.wraps:
		return ` class="prose"`
	}
	return ""
}

// figure holds the chart twice: shrunk to a phone, the wide one could not be read.
func (h *hypertext) figure(f Figure, _ string) string {
	wide, narrow := f.Inline(h.lang)
	return element("figure", `<div class="wide">`+wide+`</div><div class="narrow">`+narrow+"</div>")
}

package doc

import (
	"regexp"
	"slices"
	"strings"

	"github.com/bansha/bansha/sim"
)

// Markdown writes the document as CommonMark with GitHub's tables.
func (d Document) Markdown(lang sim.Lang) []byte { return d.render(markdown{}, lang) }

type markdown struct{}

var (
	entities = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")
	// An underscore inside a word, as in a key, is no emphasis.
	inlineMark = regexp.MustCompile("[\\\\`*\\[\\]|~#$]|\\b_+|_+\\b")
	listMark   = regexp.MustCompile(`^(\d*)([-+.)](?: |$)|--)`)
)

func (markdown) escape(s string) string {
	s = inlineMark.ReplaceAllStringFunc(entities.Replace(strings.TrimSpace(s)), func(marks string) string {
		return strings.Repeat(`\`+marks[:1], len(marks))
	})
	return listMark.ReplaceAllString(s, `$1\$2`)
}

func (markdown) title(s string) string     { return "# " + s + "\n" }
func (markdown) heading(s string) string   { return "## " + s + "\n" }
func (markdown) paragraph(s string) string { return s + "\n" }

func (markdown) subheading(s string) string { return "### " + s + "\n" }
func (markdown) highlight(s string) string  { return "> " + s + "\n" }
func (markdown) private(string) string      { return "" }

// command is one line that starts with a program's name, and so cannot close its fence.
func (markdown) command(line string) string { return "```sh\n" + line + "\n```\n" }

// fold leaves blank lines around the summary, so that it is read as Markdown, for which it was escaped.
func (markdown) fold(summary, body string) string {
	return "<details><summary>\n\n" + summary + "\n\n</summary>\n\n" + body + "\n</details>\n"
}

func (markdown) figure(f Figure, name string) string {
	if f.File == "" {
		return ""
	}
	return "![" + name + "](" + f.link() + ")\n"
}

func (markdown) list(items []string) string { return "- " + strings.Join(items, "\n- ") + "\n" }

func (m markdown) rules(items []string) string { return m.list(items) }
func (markdown) cut() string                   { return "---\n" }

func (markdown) table(columns []Column, rows [][]string) string {
	rule := each(columns, func(c Column) string {
		if c.Numeric {
			return "---:"
		}
		return "---"
	})
	line := func(cells []string) string { return "| " + strings.Join(cells, " | ") + " |\n" }
	return strings.Join(each(slices.Insert(rows, 1, rule), line), "")
}

package web

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/bansha/bansha/sim"
)

// fill gives a field what was typed into it, and its mistakes.
func (d *draft) fill(f field) field {
	if typed, ok := d.typed[f.Path]; ok {
		f.Value = strings.TrimSuffix(typed, f.Unit)
	}
	f.Mistakes = d.take(func(path string) bool { return within(path, f.Path) })
	return f
}

// take removes the problems at some paths, so that each is shown once, and words them for the page.
func (d *draft) take(at func(path string) bool) (mistakes []sim.Text) {
	var others sim.Problems
	for _, p := range d.problems {
		if at(p.Path) {
			mistakes = append(mistakes, sim.T(d.reword(p.Cause, sim.English), d.reword(p.Cause, sim.Chinese)))
		} else {
			others = append(others, p)
		}
	}
	d.problems = others
	return mistakes
}

var (
	whatToWrite = regexp.MustCompile("(; |；)[^;；]*`[^;；]*$")
	quotedKey   = regexp.MustCompile(" ?`([^`]*)` ?")
)

// reword turns a mistake in a file into one in a form: it leaves out what to write, and calls each key by its name.
func (d *draft) reword(mistake sim.Text, lang sim.Lang) string {
	said := quotedKey.ReplaceAllStringFunc(whatToWrite.ReplaceAllString(mistake.In(lang), ""), func(quoted string) string {
		return sim.T(" “%s” ", "“%s”").With(d.optionName(strings.Trim(quoted, " `"))).In(lang)
	})
	first, size := utf8.DecodeRuneInString(said)
	return strings.TrimSpace(string(unicode.ToUpper(first)) + said[size:])
}

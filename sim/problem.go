package sim

import (
	"errors"
	"strings"
)

// A Problem is one mistake in a setup: its cause and, where there is one, the fix.
type Problem struct {
	Path  string // where it is, as [Setup.Canonical] spells it
	Cause Text
}

// Problems is the error that lists every mistake found.
type Problems []Problem

// In tells the problems, one to a line.
func (ps Problems) In(lang Lang) string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = T("%s: %s", "%s：%s").With(p.Path, p.Cause).In(lang)
	}
	return strings.Join(lines, "\n")
}

func (ps Problems) Error() string { return ps.In(English) }

func (ps Problems) orNil() error {
	if len(ps) == 0 {
		return nil
	}
	return ps
}

// Explain returns err in both languages if it, or an error that it wraps, has an In method, and verbatim if not.
func Explain(err error) Text {
	var b bilingual
	if errors.As(err, &b) {
		return T(b.In(English), b.In(Chinese))
	}
	return Verbatim(err.Error())
}

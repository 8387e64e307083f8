package doc

import (
	"bytes"
	"encoding/csv"
	"iter"
	"regexp"

	"github.com/bansha/bansha/reports/internal/safetext"
)

// Records is a table for programs, its header first. It has keys and fractions, and no language.
type Records iter.Seq[[]string]

// CSV writes the records so that a spreadsheet takes none of them for a formula.
func (r Records) CSV() ([]byte, error) {
	var out bytes.Buffer
	out.Grow(r.size()) // a buffer that doubles would triple the memory of a large sweep
	w := csv.NewWriter(&out)
	for record := range r {
		if err := w.Write(each(record, defuse)); err != nil {
			return nil, err
		}
	}
	w.Flush()
	return out.Bytes(), w.Error()
}

// size returns about how many bytes the CSV takes.
func (r Records) size() (n int) {
	for record := range r {
		for _, field := range record {
			n += len(field) + 1
		}
	}
	return n
}

var (
	formula  = regexp.MustCompile(`^[\s\p{Zs}]*[=+\-@＝＋－＠]`)
	negative = regexp.MustCompile(`^-[\d.]+$`)
)

func defuse(field string) string {
	field = safetext.Line(field)
	if formula.MatchString(field) && !negative.MatchString(field) {
		return "'" + field
	}
	return field
}

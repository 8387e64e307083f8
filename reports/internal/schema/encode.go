package schema

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"unicode/utf8"

	"github.com/bansha/bansha/reports/internal/safetext"
)

// Encode indents v, but keeps each list of counts on one line.
func Encode(v any) ([]byte, error) {
	var out indenter
	err := json.NewEncoder(&out).Encode(v)
	return out.text, err
}

// An indenter lays out the one compact value that an encoder writes to it. It takes a single pass and makes no
// other copy, since a large sweep runs to tens of megabytes.
type indenter struct {
	text  []byte
	depth int
}

// inline matches an empty object or list, or a list of counts.
var inline = regexp.MustCompile(`^(?:\{\}|\[[\d,]*\])`)

// Write implements [io.Writer].
func (w *indenter) Write(compact []byte) (int, error) {
	w.text = slices.Grow(w.text, 2*len(compact))
	for rest := compact; len(rest) > 0; {
		rest = rest[w.token(rest):]
	}
	return len(compact), nil
}

// token lays out the start of rest, and returns how many bytes that took.
func (w *indenter) token(rest []byte) int {
	switch c := rest[0]; c {
	case '"':
		return w.quoted(rest)
	case '{', '[':
		if whole := inline.Find(rest); whole != nil {
			w.text = append(w.text, bytes.ReplaceAll(whole, []byte(","), []byte(", "))...)
			return len(whole)
		}
		w.text = append(w.text, c)
		w.newLine(+1)
	case '}', ']':
		w.newLine(-1)
		w.text = append(w.text, c)
	case ',':
		w.text = append(w.text, c)
		w.newLine(0)
	case ':':
		w.text = append(w.text, ": "...)
	default:
		w.text = append(w.text, c)
	}
	return 1
}

func (w *indenter) newLine(deeper int) {
	w.depth += deeper
	w.text = append(w.text, '\n')
	for range w.depth {
		w.text = append(w.text, "  "...)
	}
}

// quoted copies the string that rest starts with.
func (w *indenter) quoted(rest []byte) int {
	end := 1
	for ; rest[end] != '"'; end++ {
		if rest[end] == '\\' {
			end++
		}
	}
	for _, r := range string(rest[:end+1]) {
		// encoding/json escapes only the controls that JSON forbids.
		if r > '~' && r <= 0xffff && safetext.Acts(r) {
			w.text = fmt.Appendf(w.text, `\u%04x`, r)
		} else {
			w.text = utf8.AppendRune(w.text, r)
		}
	}
	return end + 1
}

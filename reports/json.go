package reports

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"unicode/utf8"

	"github.com/bansha/bansha/reports/internal/plain"
)

// An object is a JSON object that keeps its keys in the order in which they were added.
type object[V any] []member[V]

type member[V any] struct {
	key   string
	value V
}

func (o *object[V]) add(key string, value V) { *o = append(*o, member[V]{key, value}) }

// get returns the key's value, or the zero value.
func (o object[V]) get(key string) (value V) {
	for _, m := range o {
		if m.key == key {
			return m.value
		}
	}
	return value
}

// MarshalJSON implements [json.Marshaler].
func (o object[V]) MarshalJSON() ([]byte, error) {
	out := []byte{'{'}
	for i, m := range o {
		pair, err := json.Marshal(map[string]V{m.key: m.value})
		if err != nil {
			return nil, err
		}
		if i > 0 {
			out = append(out, ',')
		}
		out = append(out, pair[1:len(pair)-1]...)
	}
	return append(out, '}'), nil
}

// UnmarshalJSON implements [json.Unmarshaler].
func (o *object[V]) UnmarshalJSON(data []byte) error {
	in := json.NewDecoder(bytes.NewReader(data))
	if opening, _ := in.Token(); opening != json.Delim('{') {
		return &json.UnmarshalTypeError{Type: reflect.TypeOf(o)}
	}
	for *o = nil; in.More(); {
		key, _ := in.Token() // the data is known to be well formed
		var value V
		if err := in.Decode(&value); err != nil {
			return err
		}
		o.add(key.(string), value)
	}
	return nil
}

// encodeJSON indents v, but keeps each list of counts on one line.
func encodeJSON(v any) ([]byte, error) {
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
		if r > '~' && r <= 0xffff && plain.Acts(r) {
			w.text = fmt.Appendf(w.text, `\u%04x`, r)
		} else {
			w.text = utf8.AppendRune(w.text, r)
		}
	}
	return end + 1
}

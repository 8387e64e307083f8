package reports

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"

	"github.com/bansha/bansha/reports/internal/plain"
)

// An object is a JSON object that keeps its keys in the order in which they were added.
type object[V any] []member[V]

type member[V any] struct {
	key   string
	value V
}

func (o *object[V]) add(key string, value V) { *o = append(*o, member[V]{key, value}) }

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

// countList cannot match inside a string, which holds no raw line break.
var countList = regexp.MustCompile(`\[\n[\s\d,]+\]`)

// encodeJSON indents v, but keeps each list of counts on one line.
func encodeJSON(v any) ([]byte, error) {
	indented, err := json.MarshalIndent(v, "", "  ")
	if err != nil {
		return nil, err
	}
	indented = countList.ReplaceAllFunc(indented, func(list []byte) []byte {
		return fmt.Appendf(nil, "[%s]", bytes.Join(bytes.Fields(list[1:len(list)-1]), []byte(" ")))
	})
	out := bytes.NewBuffer(make([]byte, 0, len(indented)+1))
	for _, r := range string(indented) {
		// encoding/json escapes only the controls that JSON forbids.
		if r > '~' && r <= 0xffff && plain.Acts(r) {
			fmt.Fprintf(out, `\u%04x`, r)
		} else {
			out.WriteRune(r)
		}
	}
	out.WriteByte('\n')
	return out.Bytes(), nil
}

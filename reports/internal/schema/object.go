package schema

import (
	"bytes"
	"encoding/json"
	"reflect"
)

// An Object is a JSON object that keeps its keys in the order in which they were added.
type Object[V any] []member[V]

type member[V any] struct {
	Key   string
	Value V
}

// Add appends a key.
func (o *Object[V]) Add(key string, value V) { *o = append(*o, member[V]{key, value}) }

// Get returns the key's value, or the zero value.
func (o Object[V]) Get(key string) (value V) {
	for _, m := range o {
		if m.Key == key {
			return m.Value
		}
	}
	return value
}

// MarshalJSON implements [json.Marshaler].
func (o Object[V]) MarshalJSON() ([]byte, error) {
	out := []byte{'{'}
	for i, m := range o {
		pair, err := json.Marshal(map[string]V{m.Key: m.Value})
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
func (o *Object[V]) UnmarshalJSON(data []byte) error {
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
		o.Add(key.(string), value)
	}
	return nil
}

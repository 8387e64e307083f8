package merge

import (
	"bytes"
	"encoding/json"
	"maps"
	"reflect"
	"slices"

	"github.com/bansha/bansha/reports/internal/schema"
	"github.com/bansha/bansha/sim"
)

// A pattern is what the first result of a merge was played with, which all others must match.
type pattern struct {
	source string
	axes   []schema.Axis
	origin schema.Origin
}

func newPattern(source string, saved *schema.Saved) *pattern {
	p := &pattern{source: source, axes: saved.Axes, origin: schema.Origin{Version: saved.Version, Skipped: saved.Skipped}}
	for i := range saved.Setups {
		p.origin.Scenarios = append(p.origin.Scenarios, saved.Setups[i].Scenario)
	}
	return p
}

// match says why a result cannot be added, if it cannot.
func (p *pattern) match(saved *schema.Saved) error {
	refuse := func(what sim.Text, here, there any) error {
		return sim.T("%s is %v here, but %v in %s; only results of the same setups and version add up",
			"%[1]s在这里是 %[2]v，在 %[4]s 里却是 %[3]v；只有配置和版本都相同的结果才能合并").With(what, here, there, p.source)
	}
	switch {
	case saved.Version != p.origin.Version:
		return refuse(sim.T("the version", "版本"), saved.Version, p.origin.Version)
	case len(saved.Setups) != len(p.origin.Scenarios):
		return refuse(sim.T("the number of setups", "配置的数目"), len(saved.Setups), len(p.origin.Scenarios))
	case !reflect.DeepEqual(saved.Axes, p.axes):
		return refuse(sim.T("what is varied", "比较的项"), describeAxes(saved.Axes), describeAxes(p.axes))
	}
	for i := range saved.Setups {
		if path, a, b, differ := firstDifference(saved.Setups[i].Scenario, p.origin.Scenarios[i]); differ {
			return refuse(sim.T("`%s` of setup %d", "第 %[2]d 个配置的 `%[1]s` ").With(path, i+1), a, b)
		}
	}
	return nil
}

func describeAxes(axes []schema.Axis) sim.Text {
	if axes == nil {
		return sim.T("nothing", "无")
	}
	var all []sim.Text
	for _, axis := range axes {
		all = append(all, sim.Verbatim("%s=%s").With(axis.Path, clipped(axis.Values)))
	}
	return sim.List(all...)
}

// firstDifference returns a path at which two scenarios differ, other than their names, and their values there.
func firstDifference(a, b json.RawMessage) (path string, inA, inB any, differ bool) {
	if bytes.Equal(a, b) {
		return "", nil, nil, false
	}
	x, y := map[string]any{}, map[string]any{}
	_, _ = json.Unmarshal(a, &x), json.Unmarshal(b, &y) // what is no object lacks `game`, and so differs
	delete(x, "name")
	delete(y, "name")
	for !maps.EqualFunc(x, y, reflect.DeepEqual) {
		key := differingKey(x, y)
		subX, isObject := x[key].(map[string]any)
		subY, alsoObject := y[key].(map[string]any)
		if !isObject || !alsoObject {
			return path + key, clipped(x[key]), clipped(y[key]), true
		}
		path, x, y = path+key+".", subX, subY
	}
	return "", nil, nil, false
}

// differingKey returns the first key at which two objects differ, but `game` before any that depend on it.
func differingKey(x, y map[string]any) string {
	keys := slices.Concat([]string{"game"}, slices.Sorted(maps.Keys(x)), slices.Sorted(maps.Keys(y)))
	return keys[slices.IndexFunc(keys, func(key string) bool {
		_, inX := x[key]
		_, inY := y[key]
		return inX != inY || !reflect.DeepEqual(x[key], y[key])
	})]
}

// clipped returns the start of a value that was read from JSON, as JSON.
func clipped(value any) sim.Text {
	text, _ := json.Marshal(value)
	return sim.Verbatim("%.60s").With(text)
}

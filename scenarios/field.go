package scenarios

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/bansha/bansha/scenarios/internal/yamltree"
	"github.com/bansha/bansha/sim"
)

// maxWord bounds keys, and values other than the name, since aliases can have one read many times over.
const maxWord = 1000

// A field is a key of the file, or an item of a list, with its value.
type field struct {
	place
	key   string // the last part of the path
	value *yaml.Node
}

// child returns the field under f that holds value.
func (f field) child(key string, line int, value *yaml.Node) field {
	return field{place{path: strings.TrimPrefix(f.path+"."+key, "."), line: line}, key, yamltree.Resolve(value)}
}

// isFreeText reports whether the value under these keys is the host's own words, which stay as they are typed.
func isFreeText(keys []string) bool {
	const underARole = 2 // where a definition's names start
	isName := func(key string) bool { return topKey(key) == "name" }
	return len(keys) == 1 && isName(keys[0]) ||
		len(keys) > underARole && slices.Contains([]string{"define", "factions"}, topKey(keys[0])) && slices.ContainsFunc(keys[max(underARole, len(keys)-2):], isName)
}

// topKey returns the one spelling of a key at the top of a file, which is the same for every game.
func topKey(typed string) string {
	if strings.ContainsAny(typed, ".．。") {
		return typed
	}
	return sim.Setup{}.Canonical(typed)
}

func (f field) isFreeText() bool { return isFreeText(strings.Split(f.path, ".")) }

// untagged refuses a YAML tag, which would ask for a reading that the value will not get.
func (r *reader) untagged(f field) bool {
	return f.value.Style&yaml.TaggedStyle == 0 || r.fail(f.place, sim.T(
		"a word that starts with `!` is a YAML tag, which scenarios do not use; remove it, or put the value in quotes",
		"以 `!` 开头的词是 YAML 标签，方案不支持；请删去，或给值加上英文引号"))
}

// scalar reports whether f holds one value, and records a mistake if not.
func (r *reader) scalar(f field) bool {
	switch {
	case !r.untagged(f):
		return false
	case f.value.Kind == yaml.SequenceNode:
		return r.fail(f.place, sim.T("this takes one value, not a list; write it after the `:`, without brackets",
			"这里只接受一个值，不能是列表；请直接写在 `:` 之后，不加括号"))
	case f.value.Kind == yaml.MappingNode:
		return r.fail(f.place, sim.T("this takes one value, and has no keys under it; write it after the `:`, and check the next line's indent",
			"这里只接受一个值，下面不能再有设置项；请把值写在 `:` 之后，并检查下一行的缩进"))
	case yamltree.IsEmpty(f.value) || !f.isFreeText() && strings.TrimSpace(f.value.Value) == "":
		return r.fail(f.place, sim.T("the value is missing; write one, or remove the line", "没有写值；请补上，或删去这一行"))
	case f.path != "name" && len(f.value.Value) > maxWord:
		return r.fail(f.place, sim.T("the value is over the limit of %d bytes; shorten it", "值超过了 %d 字节的上限；请缩短").With(maxWord))
	}
	return true
}

// fields returns the keys under f, which may be none, and records those that are no plain word or come twice.
func (r *reader) fields(f field) (fields []field) {
	if !r.untagged(f) || yamltree.IsEmpty(f.value) {
		return nil
	}
	if f.value.Kind != yaml.MappingNode {
		r.fail(f.place, sim.T("this takes keys; write `key: value` on each indented line below it, with no `-`",
			"这下面应是设置项；请另起一行并缩进，每行写一个 `设置项: 值`，不加 `-`"))
		return nil
	}
	lines := map[string]int{}
	for i := 0; i < len(f.value.Content) && len(r.mistakes) < maxMistakes; i += 2 {
		key, value := f.value.Content[i], f.value.Content[i+1]
		if !r.plainKey(field{place: place{path: f.path, line: key.Line}, value: yamltree.Resolve(key)}) {
			continue
		}
		path := r.setup.Canonical(f.child(yamltree.Resolve(key).Value, key.Line, value).path)
		child := f.child(path[strings.LastIndex(path, ".")+1:], key.Line, value)
		if first, again := lines[strings.ToLower(child.key)]; again {
			r.fail(child.place, sim.T("this is already set on line %d; keep one of the two", "第 %d 行已经设置过这一项；请只保留一处").With(first))
		} else {
			lines[strings.ToLower(child.key)], r.lines[child.path] = child.line, child.line
		}
		fields = append(fields, child)
	}
	return fields
}

func (r *reader) plainKey(key field) bool {
	switch node := key.value; {
	case !r.untagged(key):
		return false
	case node.Tag == "!!merge":
		return r.fail(key.place, sim.T("`<<` merges keys, which scenarios do not support; write the keys out",
			"方案不支持用 `<<` 合并设置项；请逐项写出"))
	case node.Kind != yaml.ScalarNode || len(node.Value) > maxWord || r.setup.Canonical(node.Value) == "":
		return r.fail(key.place, sim.T("a key is one short word; write `key: value`", "设置项应是一个简短的词；请写成 `设置项: 值`"))
	case strings.Contains(r.setup.Canonical(node.Value), "."):
		return r.fail(key.place, sim.T("the key %.40q has a dot, as only `--set` takes; indent each part under the one before",
			"设置项 %.40q 带有点号，这种写法只用于 `--set`；请把后一段另起一行，缩进写在前一段之下").With(node.Value))
	}
	return true
}

// known returns the fields under f whose keys are among those given, and records the others.
func (r *reader) known(f field, noun sim.Text, keys []sim.Term) (fields []field) {
	for _, child := range r.fields(f) {
		if _, err := sim.Lookup(child.key, noun, keys); err != nil {
			r.fail(child.place, sim.Explain(err))
		} else {
			fields = append(fields, child)
		}
	}
	return fields
}

var aKey = sim.T("key", "设置项")

func keys(names ...string) (terms []sim.Term) {
	for _, name := range names {
		terms = append(terms, sim.Term{Key: name})
	}
	return terms
}

// find returns the first field with the key.
func find(fields []field, key string) (field, bool) {
	for _, f := range fields {
		if f.key == key {
			return f, true
		}
	}
	return field{}, false
}

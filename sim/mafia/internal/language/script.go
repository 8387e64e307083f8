package language

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/bansha/bansha/sim"
)

// A Script is what a scenario says under `define`, `factions` and `one_of`. It never changes.
type Script struct {
	changes Node
	own     []string // the roles that owe nothing to the late library role of their name
}

// With returns the script with one path set.
func (s Script) With(path []string, typed string) (Script, error) {
	if like, whole := strings.CutPrefix(typed, sim.WholeRole); whole && len(path) == 2 {
		return s.owning(path[1], like), nil
	}
	changes, err := s.set(root, s.changes, nil, path, strings.TrimSpace(typed))
	next := Script{changes, slices.DeleteFunc(slices.Clone(s.own), func(key string) bool { return !changes.Get("define", key).Exists() })}
	for _, key := range s.Defined() {
		if _, known := next.findRole(key); !known && err == nil {
			next.changes = s.forgetting(key, root, next.changes)
		}
	}
	return next, err
}

// owning makes a role the scenario's own, if it has the name of a late library role and is not `like` one.
func (s Script) owning(typed, like string) Script {
	namesake, _ := find(typed, Library())
	if like, _ = find(like, Library()); !isLate(namesake) || isLate(like) {
		return s
	}
	defined := s.changes.Get("define")
	defined.Key = "define"
	return Script{s.changes.with(defined.with(Node{Key: typed})), append(slices.Clip(s.own), typed)}
}

// forgetting returns the node with no mention of a role that has been deleted. A goal that counted only that role goes too.
func (s Script) forgetting(role string, w *word, n Node) Node {
	children := n.Children()
	n.Under = nil
	for _, child := range children {
		_, under, _ := s.step(w, Node{Under: []sim.Entry{sim.Entry(child)}}, nil, child.Key)
		kept := s.forgetting(role, under, child)
		names := (under.takes == aRole || under.takes == aGroup) && child.Value != "" && s.reference(under, child.Value) == role
		emptied := under.isList() && child.Under != nil && kept.Under == nil
		maimed := (under == conditionWord || under == whileWord) && len(kept.Under) < len(child.Under)
		if !names && !emptied && !maimed && !(w.named == byRole && child.Key == role) {
			n.Under = append(n.Under, sim.Entry(kept))
		}
	}
	return renumbered(n)
}

// set returns the node, which stands at a path, with the rest of a longer path set under it.
func (s Script) set(w *word, n Node, at, rest []string, typed string) (Node, error) {
	if len(rest) == 0 {
		return s.fill(w, n, typed)
	}
	if w.isList() && !n.List { // a list is replaced whole, so a change to one item starts from the library's
		n.List, n.Under = true, s.resolved(at).Under
	}
	if w.named == byAbility && n.Value == sim.Deleted { // a new one must not bring back the library's
		for _, term := range s.Inherited(at[1]) {
			n = n.with(Node{Key: term.Key, Value: sim.Deleted})
		}
	}
	key, under, err := s.step(w, n, at, rest[0])
	if err != nil {
		return n, err
	}
	if len(rest) == 1 && typed == sim.Deleted && (w.isList() || w.each != nil && w.named != byAbility || len(at) < 2) {
		return renumbered(n.without(key)), nil // the library has nothing here to delete
	}
	if len(rest) == 1 && typed == sim.Deleted && w.named == byAbility && n.Get(key).Under != nil && !s.base(at[0], at[1]).Get("abilities", key).Exists() {
		return n.without(key), nil // the scenario's own
	}
	child := n.Get(key)
	child.Key = key
	child, err = s.set(under, child, append(at, key), rest[1:], typed)
	return n.with(child), err
}

func renumbered(n Node) Node {
	for i := 0; n.List && i < len(n.Under); i++ {
		n.Under[i].Key = strconv.Itoa(i + 1)
	}
	return n
}

// fill returns the node with that value.
func (s Script) fill(w *word, n Node, typed string) (Node, error) {
	filled := Node{Key: n.Key, Value: typed}
	switch hasKeys := w.keys != nil || w.each != nil && !w.isList(); {
	case typed == sim.Deleted:
	case typed == sim.NoKeys && w.named == byAbility:
		filled.Value = sim.Deleted
	case (typed == sim.AnyKeys || typed == sim.NoKeys) && hasKeys:
		n.Value, n.Domain = "", nil
		return n, nil
	case w.isList():
		return s.fillList(w, n.Key, typed)
	case hasKeys && (typed == sim.NoItems || w.Domain == nil && w.takes == noValue):
		return n, sim.T("this takes keys; write `key: value` on each indented line below it, with no `-`, or in a flag add a dot and one key",
			"这下面应是设置项；请另起一行并缩进，每行写一个 `设置项: 值`，不加 `-`；命令行里请在路径后加点号和一个设置项")
	case typed == sim.AnyKeys || typed == sim.NoKeys || typed == sim.NoItems:
		return n, errOneValue
	case w.Domain != nil:
		v, err := w.Parse(typed)
		if err != nil && hasKeys {
			return n, sim.T("this takes %s, or keys such as `%s` and `%s`", "这里应是 %s，或 `%s`、`%s` 这样的设置项").
				With(sim.Verbatim("`"+w.Domain.Format(0)+"`"), w.keys[0].Key, w.keys[1].Key)
		} else if err != nil {
			return n, err
		}
		filled.Value, filled.Domain = w.Domain.Format(v), w.Domain
	case typed == "":
		return n, sim.T("the value is missing", "没有写值")
	}
	return filled, nil
}

// fillList reads a list that is typed as "a+b", "a,b" or "[a, b]".
func (s Script) fillList(w *word, key, typed string) (Node, error) {
	list := Node{Key: key, List: true}
	bare := typed
	if _, isRole := s.findRole(typed); !isRole && strings.HasPrefix(typed, "[") && strings.HasSuffix(typed, "]") {
		bare = typed[1 : len(typed)-1]
	}
	items := s.items(bare)
	switch {
	case typed == sim.NoItems:
		return list, nil
	case typed == sim.AnyKeys || typed == sim.NoKeys || len(items) == 0 || len(items) > w.most:
		return list, sim.T("this takes a list of up to %d items; write them in `[ ]`, or start each with `- `",
			"这里应是最多 %d 项的列表；请写在 `[ ]` 里，或在每一项前加 `- `").With(w.most)
	}
	for i, item := range items {
		filled, err := s.fill(w.each, Node{Key: strconv.Itoa(i + 1)}, strings.TrimSpace(item))
		if err != nil {
			return list, err
		}
		list = list.with(filled)
	}
	return list, nil
}

const separators = ",+、，＋"

// items splits a list at its separators, other than those in the key of one of the scenario's roles.
func (s Script) items(list string) (items []string) {
	for {
		if list = strings.TrimLeft(list, " "); list == "" {
			return items
		}
		end := strings.IndexAny(list+",", separators)
		for _, key := range s.Defined() {
			if rest, ok := strings.CutPrefix(list, key); ok && strings.IndexAny(strings.TrimSpace(rest)+",", separators) == 0 {
				end = max(end, len(key))
			}
		}
		if end > 0 {
			items = append(items, list[:end])
		}
		list = strings.TrimSpace(list[end:])
		_, separator := utf8.DecodeRuneInString(list)
		list = list[separator:]
	}
}

// Canonical returns the one spelling of a path, as far as it can be read.
func (s Script) Canonical(path []string) []string {
	path, _ = s.follow(path)
	return path
}

// follow returns a path in keys, and its word if it has one.
func (s Script) follow(path []string) ([]string, *word) {
	path = slices.Clone(path)
	w, n := root, s.changes
	for i := 0; i < len(path) && w != nil; i++ {
		path[i], w, _ = s.step(w, n, path[:i], path[i])
		n = n.Get(path[i])
	}
	return path, w
}

// Keys returns the fixed keys that can stand under a path. That of a list has the domain of its items.
func (s Script) Keys(path []string) (keys []sim.Setting) {
	if _, w := s.follow(path); w != nil {
		for _, k := range w.keys {
			setting := k.Setting
			if options, ok := k.itemOptions(); ok {
				setting.Domain = sim.Subset(options)
			} else if k.keys != nil {
				setting.Domain = nil
			}
			keys = append(keys, setting)
		}
	}
	return keys
}

func (w *word) itemOptions() (options sim.Choice, ok bool) {
	if w.isList() && w.each.keys == nil {
		options, ok = w.each.Domain.(sim.Choice)
	}
	return options, ok
}

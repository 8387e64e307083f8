package language

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/typing"
)

// This file turns names as they are typed into keys.

func find(typed string, terms []sim.Term) (key string, ok bool) {
	i := typing.Place(typed, terms, func(t sim.Term) (key, chinese string) { return t.Key, t.In(sim.Chinese) })
	if i < 0 {
		return typed, false
	}
	return terms[i].Key, true
}

// keysOf returns the keys under a node as terms with no other name.
func keysOf(n Node) (terms []sim.Term) {
	for _, e := range n.Under {
		terms = append(terms, sim.Term{Key: e.Key})
	}
	return terms
}

// roleKeys returns the scenario's roles, and then the library's.
func (s Script) roleKeys() []sim.Term {
	own := slices.DeleteFunc(keysOf(s.changes.Get("define")), func(t sim.Term) bool { return library().Get("define", t.Key).Exists() })
	return slices.Concat(own, Library())
}

// FindRole returns the key of a role of the library or the scenario. A key comes before another role's name.
func (s Script) FindRole(typed string) (string, error) {
	if key, ok := s.findRole(typed); ok {
		return key, nil
	}
	_, err := sim.Lookup(typed, sim.T("role", "身份"), s.roleKeys())
	return typed, sim.T("%s (a role of your own goes under `define`)", "%s（自创的身份请写在 `define` 之下）").With(err)
}

func (s Script) findRole(typed string) (key string, ok bool) {
	if library().Get("define", typed).Exists() && !isLate(typed) || s.changes.Get("define", typed).Exists() {
		return typed, true
	}
	defined := s.changes.Get("define")
	for _, terms := range [][]sim.Term{slices.Concat(earlyRoles(), keysOf(defined), defined.Terms()), Library()} {
		if key, ok = find(typed, terms); ok {
			return key, true
		}
	}
	key, ok = otherName(typed)
	return cmp.Or(key, typed), ok
}

// otherName returns the library role that is also known by this name, unless a scenario has a role of its own under it.
func otherName(typed string) (key string, ok bool) {
	if key, ok = find(typed, []sim.Term{sim.NewTerm("townie", "townie", "村民")}); ok {
		return key, true
	}
	return "", false
}

// The town's roles with no ability or trait, and the rest of the town's.
var (
	Plain  = sim.NewTerm("plain", "the plain roles", "平民牌")
	Powers = sim.NewTerm("powers", "the powers", "神职")
)

// Means reports whether an item of a group is that kind of role, and no role of the scenario's own.
func (s Script) Means(item string, kind sim.Term) bool {
	_, is := find(item, []sim.Term{kind})
	_, isRole := s.findRole(item)
	return is && !isRole
}

// reference returns the key of the role or faction that a value names, or the value if there is none yet.
func (s Script) reference(w *word, typed string) string {
	if key, ok := find(typed, Factions()); ok && w.takes == aGroup {
		return key
	}
	key, ok := s.findRole(typed)
	if !ok && w.takes == aGroup {
		key, _ = find(typed, s.changes.Get("factions").Terms())
		for _, kind := range []sim.Term{Plain, Powers} {
			if s.Means(typed, kind) && s.Means(kind.Key, kind) {
				key = kind.Key
			}
		}
	}
	return key
}

// step returns the key and the word that a part of a path stands for, under a word, its node and its path.
func (s Script) step(w *word, n Node, at []string, typed string) (string, *word, error) {
	if i := slices.IndexFunc(w.keys, func(k *word) bool { return k.Key == typed }); i >= 0 {
		return typed, w.keys[i], nil
	}
	if w.keys != nil {
		var terms []sim.Term
		for _, k := range w.keys {
			terms = append(terms, k.Term())
		}
		i, err := sim.Lookup(typed, sim.T("key", "设置项"), terms)
		if err != nil {
			return typed, nil, err
		}
		return terms[i].Key, w.keys[i], nil
	}
	if w.each == nil {
		return typed, nil, errOneValue
	}
	key, err := s.name(w.named, n, at, typed)
	if err == nil && !n.Get(key).Exists() && len(n.Under) >= w.most {
		err = sim.T("there may be at most %d of these", "这里最多只能写 %d 项").With(w.most)
	}
	return key, w.each, err
}

var errOneValue = sim.T("this takes one value, and has no keys or list under it", "这里只接受一个值，下面不能再有设置项或列表")

func (s Script) name(named naming, n Node, at []string, typed string) (string, error) {
	if n.Get(typed).Exists() {
		return typed, nil
	}
	switch named {
	case byRole:
		return s.FindRole(typed)
	case byNewRole:
		if key, ok := find(typed, Factions()); ok {
			return typed, sim.T("`%s` is a faction; give the role another name", "`%s` 是阵营的名字；请给身份换一个名字").With(key)
		}
		return ownName(typed, s.roleKeys())
	case byAbility:
		if _, none := find(typed, []sim.Term{sim.NewTerm("none", "none", "无")}); none || strings.ContainsAny(typed, ",+、") {
			return typed, sim.T("an ability's key cannot be `none`, or hold `,` or `+`; choose another, and put this one under its `name`",
				"技能的名字不能是“无”，也不能带 `,`、`+`、`、`；请换一个，原来的写法可以放在它的 `name` 里")
		}
		return ownName(typed, slices.Concat(keysOf(n), s.Inherited(at[1]), libraryAbilities(), s.ownAbilities()))
	}
	number, err := strconv.Atoi(typed)
	if err != nil || number < 1 || number > len(n.Under)+1 {
		return typed, sim.T("this is a list, whose next item is number %d; in a file, start each item with `- `",
			"这里是列表，下一项的编号是 %d；文件里请在每一项前加 `- `").With(len(n.Under) + 1)
	}
	return strconv.Itoa(number), nil
}

// ownName returns the key of a term that is known, or else a new key, spelt as it was typed.
func ownName(typed string, known []sim.Term) (string, error) {
	const longest = 40
	key, _ := find(typed, known)
	if key == "" || key == sim.Deleted || len([]rune(key)) > longest || strings.ContainsFunc(key, unicode.IsControl) {
		return key, sim.T("a name is one line of 1 to %d characters, other than `null`", "名字应是一行 1 到 %d 个字，且不能是 `null`").With(longest)
	}
	return key, nil
}

func (s Script) ownAbilities() (terms []sim.Term) {
	for _, role := range s.changes.Get("define").Children() {
		terms = append(terms, keysOf(role.Get("abilities"))...)
	}
	return terms
}

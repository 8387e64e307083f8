package language

import (
	"cmp"
	"reflect"
	"slices"
	"sync"

	"github.com/bansha/bansha/sim"
)

// This file lays a script over the library.

// Role returns the whole definition of the role with that key.
func (s Script) Role(key string) Node { return s.whole("define", key) }

// Faction is Role for a faction.
func (s Script) Faction(key string) Node { return s.whole("factions", key) }

func (s Script) whole(section, key string) Node {
	if !s.changes.Get(section, key).Exists() {
		return wholeLibrary().Get(section, key)
	}
	return s.marked(section, key).withoutMarks()
}

// wholeLibrary is the library in its one form. It is kept, since every change to a scenario reads the roles again.
var wholeLibrary = sync.OnceValue(func() Node { return Script{}.tidied(root, library()) })

// OneOf returns the further role counts.
func (s Script) OneOf() Node { return s.changes.Get("one_of") }

// Defined returns the keys of the roles that the scenario defines or changes.
func (s Script) Defined() (keys []string) {
	for _, e := range s.changes.Get("define").Under {
		keys = append(keys, e.Key)
	}
	return keys
}

// Inherited returns the abilities that the role has from the library.
func (s Script) Inherited(key string) []sim.Term {
	return s.base("define", key).Get("abilities").Terms()
}

// Names reports whether the scenario says anything of a role's ability.
func (s Script) Names(key, ability string) bool {
	return s.changes.Get("define", key, "abilities", ability).Exists()
}

// Shadowed returns the library role whose name a role of the scenario's own has taken.
func (s Script) Shadowed(key string) (libraryKey string, ok bool) {
	libraryKey, _ = find(key, Library())
	return libraryKey, slices.Contains(s.own, key)
}

// Deletions returns the keys of the abilities that the scenario takes from the role.
func (s Script) Deletions(key string) (keys []string) {
	for _, e := range s.changes.Get("define", key, "abilities").Under {
		if e.Value == sim.Deleted {
			keys = append(keys, e.Key)
		}
	}
	return keys
}

// Departs reports whether a role or a faction, as Role or Faction returns it, is other than the library's in more
// than its name.
func Departs(n Node) bool {
	usual := wholeLibrary().Get("factions", n.Key)
	if !usual.Exists() {
		usual = wholeLibrary().Get("define", n.Key)
	}
	return !reflect.DeepEqual(n.without("name").without("like").Under, usual.without("name").Under)
}

// ByRole orders the keys of roles: the library's in its order, then the scenario's own, and the townie last.
func (s Script) ByRole(a, b string) int {
	rank := func(key string) int {
		if i := library().Get("define").index(key); i >= 0 && !slices.Contains(s.own, key) {
			return 2 * i
		}
		return 2*len(Library()) - 3
	}
	return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a, b))
}

// resolved returns what stands at a path of keys, in the library if not in the script.
func (s Script) resolved(path []string) Node {
	if len(path) < 2 {
		return s.changes.Get(path...)
	}
	return s.marked(path[0], path[1]).withoutMarks().Get(path[2:]...)
}

// marked returns a role or a faction, with the marks of what is deleted from it.
func (s Script) marked(section, key string) Node {
	_, w := s.follow([]string{section, key})
	changes := s.changes.Get(section, key)
	changes.Key = key
	base := s.base(section, key)
	return s.tidied(w, replacing(changes, base).over(base))
}

// replacing returns a role's changes, with a deletion for each of the base's abilities that they write out under another name.
func replacing(changes, base Node) Node {
	written := changes.Get("abilities")
	for _, own := range written.Children() {
		for _, old := range base.Get("abilities").Children() {
			if !base.Get("abilities", own.Key).Exists() && !written.Get(old.Key).Exists() && doesLike(own, old) {
				changes = changes.with(changes.Get("abilities").with(Node{Key: old.Key, Value: sim.Deleted}))
			}
		}
	}
	return changes
}

// doesLike reports whether two abilities have the same effects at the same moment.
func doesLike(a, b Node) bool {
	a, b = Script{}.tidied(abilityWord, a), Script{}.tidied(abilityWord, b)
	return a.Get("do").Set() == b.Get("do").Set() && a.Get("when").Number(0) == b.Get("when").Number(0)
}

// IsPlain reports whether a role, as [Script.Role] returns it, has no ability and no trait.
func (n Node) IsPlain() bool {
	for _, w := range roleWord.keys {
		switch under := n.Get(w.Key); {
		case !under.Exists() || slices.Contains([]string{"like", "name", "faction"}, w.Key):
		case w.takes == aRole && under.Value != n.Key, under.Under != nil, under.Number(int(w.Default)) != int(w.Default):
			return false
		}
	}
	return true
}

// base returns what a role or a faction starts from.
func (s Script) base(section, key string) Node {
	namesake := library().Get(section, key)
	if slices.Contains(s.own, key) {
		namesake = Node{}
	}
	like := s.changes.Get(section, key, "like").Value
	if like == "" && section == "define" && !namesake.Exists() {
		like, _ = otherName(key)
	}
	if like == "" {
		return namesake
	}
	like, ok := find(like, Library())
	if !ok {
		return namesake
	}
	base := library().Get(section, like).without("name")
	if name := namesake.Get("name"); name.Exists() {
		base = base.with(name)
	}
	return base
}

// tidied returns the node in its one form: the keys in order, each value with its domain, and each role by its key.
func (s Script) tidied(w *word, n Node) Node {
	switch {
	case n.Value == sim.Deleted:
		return n
	case n.Value != "" && w.isList(): // the library writes a list of one without brackets
		return s.tidied(w, Node{Key: n.Key, List: true}.with(Node{Key: "1", Value: n.Value}))
	case n.Value != "":
		if n.Domain = w.Domain; w.takes == aRole || w.takes == aGroup {
			n.Value = s.reference(w, n.Value)
		}
		return n
	}
	tidy := Node{Key: n.Key, List: n.List, Under: slices.Grow([]sim.Entry(nil), len(n.Under))}
	for _, k := range w.keys {
		if child := n.Get(k.Key); child.Exists() {
			tidy.Under = append(tidy.Under, sim.Entry(s.tidied(k, child)))
		}
	}
	if w.each != nil {
		children := n.Children()
		if !n.List {
			slices.SortFunc(children, func(a, b Node) int { return s.ByRole(a.Key, b.Key) })
		}
		for _, child := range children {
			tidy.Under = append(tidy.Under, sim.Entry(s.tidied(w.each, child)))
		}
	}
	return tidy
}

// Entries returns all that the script means for these roles and the ones that it defines. It leaves out only the
// names that the library gives.
func (s Script) Entries(roles []string) (entries []sim.Entry) {
	roles = slices.Compact(slices.SortedFunc(slices.Values(slices.Concat(roles, s.Defined())), s.ByRole))
	factions := []string{Factions()[0].Key, Factions()[1].Key, Factions()[2].Key}
	for i, keys := range [][]string{roles, factions} {
		section := Node{Key: root.keys[i].Key, Remark: root.keys[i].Help}
		for _, key := range keys {
			n := ownNames(s.marked(section.Key, key), s.base(section.Key, key))
			if isLate(key) && !slices.Contains(s.own, key) && !n.Get("like").Exists() { // or it would read back as the scenario's own
				n.Under = slices.Insert(slices.Clone(n.Under), 0, sim.Entry{Key: "like", Value: key})
			}
			section = section.with(n)
		}
		entries = append(entries, sim.Entry(section))
	}
	if oneOf := s.tidied(root.keys[2], s.OneOf()); oneOf.Under != nil {
		oneOf.Remark = root.keys[2].Help
		entries = append(entries, sim.Entry(oneOf))
	}
	return entries
}

// ownNames drops each name that is the same as in the base.
func ownNames(n, base Node) Node {
	if n.Get("name").Value != sim.Deleted && n.Term().Name == (Node{Key: n.Key, Under: base.Under}).Term().Name {
		n = n.without("name")
	}
	for _, ability := range n.Get("abilities").Children() {
		n = n.with(n.Get("abilities").with(ownNames(ability, base.Get("abilities", ability.Key))))
	}
	return n
}

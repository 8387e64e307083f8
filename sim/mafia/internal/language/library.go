package language

import (
	_ "embed"
	"slices"
	"strconv"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/bansha/bansha/sim"
)

//go:embed library.yaml
var libraryFile []byte

var library = sync.OnceValue(func() Node {
	var document yaml.Node
	if err := yaml.Unmarshal(libraryFile, &document); err != nil {
		panic(err)
	}
	return Node(entryOf("", document.Content[0]))
})

func entryOf(key string, node *yaml.Node) sim.Entry {
	e := sim.Entry{Key: key, Value: node.Value, List: node.Kind == yaml.SequenceNode}
	for i, child := range node.Content {
		if e.List {
			e.Under = append(e.Under, entryOf(strconv.Itoa(i+1), child))
		} else if i%2 == 1 {
			e.Under = append(e.Under, entryOf(node.Content[i-1].Value, child))
		}
	}
	return e
}

// Library returns the library's roles, in the order in which roles are listed and dealt.
var Library = sync.OnceValue(func() []sim.Term { return library().Get("define").Terms() })

// Factions returns the factions under the library's names for them.
var Factions = sync.OnceValue(func() []sim.Term { return library().Get("factions").Terms() })

// isLate reports whether a library role is younger than some stored scenarios, whose own names then come first.
func isLate(key string) bool { return library().Get("define", key, "late").Is() }

var earlyRoles = sync.OnceValue(func() []sim.Term {
	return slices.DeleteFunc(slices.Clone(Library()), func(t sim.Term) bool { return isLate(t.Key) })
})

// libraryAbilities returns the abilities whose names any role can use. Those of a late role are its alone.
var libraryAbilities = sync.OnceValue(func() (terms []sim.Term) {
	for _, role := range earlyRoles() {
		terms = append(terms, library().Get("define", role.Key, "abilities").Terms()...)
	}
	return terms
})

// AbilityTerm returns an ability under its own name or, with none, under the library's for that key. A host who typed
// the Chinese name has been given the key in its place.
func AbilityTerm(n Node) sim.Term {
	if i := slices.IndexFunc(libraryAbilities(), func(t sim.Term) bool { return t.Key == n.Key }); i >= 0 && !n.Get("name").Exists() {
		return libraryAbilities()[i]
	}
	return n.Term()
}

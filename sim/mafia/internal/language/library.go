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

// libraryAbilities returns every ability of the library, under its names.
var libraryAbilities = sync.OnceValue(func() (terms []sim.Term) {
	for _, role := range library().Get("define").Children() {
		terms = append(terms, role.Get("abilities").Terms()...)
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

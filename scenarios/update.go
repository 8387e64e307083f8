package scenarios

import (
	"bytes"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/bansha/bansha/scenarios/internal/yamltree"
	"github.com/bansha/bansha/sim"
)

// Update returns a scenario file with its values changed to the setup's. The host's comments, spelling, layout and encoding stay.
// The origin is the name that the file will have.
func Update(catalog sim.Catalog, origin string, data []byte, setup sim.Setup, lang sim.Lang) []byte {
	before, file, err := readData(catalog, origin, data)
	if err != nil {
		return YAML(setup, lang)
	}
	var ours, outdated []string // the comments that YAML wrote, and those of them that it would no longer write
	for _, written := range []sim.Lang{sim.English, sim.Chinese} {
		shown := YAML(before.setup, written)
		if bytes.Equal(data, shown) {
			return YAML(setup, lang)
		}
		was, is := comments(shown), comments(YAML(setup, written))
		ours, outdated = append(ours, was...), append(outdated, without(was, is)...)
	}
	if edited, ok := splice(catalog, origin, file.Without(outdated), setup); ok {
		return edited
	}
	// The file is written afresh, below the host's comments.
	return append([]byte(strings.Join(append(without(file.Comments(), ours), ""), "\n")), YAML(setup, lang)...)
}

func comments(data []byte) []string {
	file, _ := yamltree.Parse(data, isFreeText)
	if file == nil {
		return nil
	}
	return file.Comments()
}

func without(all, some []string) []string {
	return slices.DeleteFunc(slices.Clone(all), func(one string) bool { return slices.Contains(some, one) })
}

// splice changes one value at a time, and reads the file again after each, since one often brings others with it: a role's
// count its definition, or a crowd its bots. It reports whether the file then reads as the setup.
func splice(catalog sim.Catalog, origin string, data []byte, setup sim.Setup) (_ []byte, ok bool) {
	wanted, tried := treeOf(setup), map[string]bool{}
	for {
		r, file, err := readData(catalog, origin, data)
		if err != nil {
			return nil, false
		}
		differences := yamltree.Differences(treeOf(r.setup), wanted)
		// The draws decide which roles are listed, and so come first.
		differences = slices.Concat(slices.DeleteFunc(slices.Clone(differences), func(path []string) bool { return path[0] != "one_of" }), differences)
		for _, m := range r.mistakes { // such as a rule that names a role's ability, once the role is gone
			differences = append(differences, strings.Split(m.path, "."))
		}
		if r.pending != nil {
			differences = [][]string{{pendingKey}}
		}
		next := slices.IndexFunc(differences, func(path []string) bool { return !tried[strings.Join(path, ".")] })
		if next < 0 {
			return data, len(differences) == 0 && bytes.Equal(JSON(r.setup), JSON(setup))
		}
		tried[strings.Join(differences[next], ".")] = true
		data = file.With(differences[next], wanted, r.setup.Canonical)
	}
}

// treeOf returns all that a file could say of the setup, in which a section with nothing under it is an empty one.
func treeOf(setup sim.Setup) *yaml.Node {
	var document yaml.Node
	if err := yaml.Unmarshal(YAML(setup, sim.English), &document); err != nil {
		panic(err) // YAML writes nothing else
	}
	for _, section := range document.Content[0].Content {
		if yamltree.IsEmpty(section) {
			*section = yaml.Node{Kind: yaml.MappingNode}
		}
	}
	return document.Content[0]
}

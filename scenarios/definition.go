package scenarios

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/bansha/bansha/scenarios/internal/yamltree"
	"github.com/bansha/bansha/sim"
)

// This file reads and writes the part of a game that a scenario defines.

// turn orders paths so that a role is defined before it is dealt, and dealt before its abilities are taken out. The crowd
// comes before whatever changes its bots.
func (r *reader) turn(path string) int {
	switch section, _, _ := strings.Cut(r.setup.Canonical(path), "."); {
	case section == sim.CrowdPath:
		return -4
	case r.setup.Game().Definition == nil:
		return 0
	case section == sim.Defined.Section():
		return -3
	case section == "factions":
		return -2
	case r.setup.Defines(path) || section == sim.RoleCount.Section():
		return -1
	}
	return 0
}

// maxDefined bounds the keys and items of a definition, which aliases can multiply.
const maxDefined = 4000

// readDefined descends only where the definition takes keys or a list.
func (r *reader) readDefined(f field) {
	switch r.defined++; {
	case r.defined == maxDefined+1:
		r.fail(f.place, sim.T("the definitions are over the limit of %d keys and items, with each alias written out; shorten them",
			"定义展开后超过了 %d 项的上限；请精简").With(maxDefined))
	case r.defined > maxDefined, !r.untagged(f):
	case f.value.Kind == yaml.MappingNode && len(f.value.Content) == 0:
		r.apply(f.place, sim.NoKeys)
	case f.value.Kind == yaml.MappingNode:
		if r.apply(f.place, sim.AnyKeys) {
			r.declareWholeRoles(f)
			for _, child := range r.fields(f) {
				r.readDefined(child)
			}
		}
	case f.value.Kind == yaml.SequenceNode:
		for i, ok := 0, r.apply(f.place, sim.NoItems); ok && i < len(f.value.Content); i++ {
			item, before := f.child(strconv.Itoa(i+1), f.value.Content[i].Line, f.value.Content[i]), len(r.mistakes)
			r.lines[item.path] = item.line
			r.readDefined(item)
			ok = len(r.mistakes) == before // or the later items would be refused for their numbers
		}
	case yamltree.IsEmpty(f.value) && (f.value.Value != "" || f.key == f.path):
		r.apply(f.place, sim.Deleted)
	default:
		r.set(f)
	}
}

// declareWholeRoles names the roles that need no library role, before their keys are read as the library's. So a stored scenario
// keeps its meaning when the library grows.
func (r *reader) declareWholeRoles(define field) {
	for i := 0; define.path == sim.Defined.Section() && i < len(define.value.Content) && i < maxDefined; i += 2 {
		path, whole, like := define.path+"."+yamltree.Resolve(define.value.Content[i]).Value, false, ""
		for entry := range slices.Chunk(yamltree.Resolve(define.value.Content[i+1]).Content, 2) {
			switch key := r.setup.Canonical(define.path + ".role." + yamltree.Resolve(entry[0]).Value); {
			case strings.HasSuffix(key, ".like"):
				whole, like = true, yamltree.Resolve(entry[len(entry)-1]).Value
			case strings.HasSuffix(key, ".faction"):
				whole = true
			}
		}
		if whole && strings.Count(r.setup.Canonical(path), ".") == 1 {
			r.setup, _ = r.setup.With(sim.Change{Path: path, Value: sim.WholeRole + like}) // a mistake is told when the role is read
		}
	}
}

func entriesOf(game *sim.Game) []sim.Entry {
	if game.Definition == nil {
		return nil
	}
	return game.Definition.Entries()
}

// jsonEntry returns what stands under an entry's key.
func jsonEntry(e sim.Entry) any {
	switch {
	case e.Value == sim.Deleted || e.Domain != nil && json.Valid([]byte(e.Value)):
		return json.RawMessage(e.Value)
	case e.Value != "":
		return e.Value
	}
	items, members := []any{}, []string(nil)
	for _, under := range e.Under {
		items, members = append(items, jsonEntry(under)), append(members, member(under.Key, jsonEntry(under)))
	}
	if e.List {
		return items
	}
	return object(members...)
}

// definition writes each section, with what each role does in a comment above it.
func (p *page) definition() {
	game := p.setup.Game()
	for _, section := range entriesOf(game) {
		p.section(section.Key, section.Remark)
		for _, e := range section.Under {
			if role := slices.IndexFunc(game.Roles, func(r sim.Role) bool { return r.Key == e.Key }); role >= 0 && !section.List {
				p.comment(1, game.Roles[role].Help)
			}
			p.entry(1, e, section.List)
		}
	}
}

// entry gives a line to each key down to a role's abilities, and writes what is deeper within the line.
func (p *page) entry(depth int, e sim.Entry, inList bool) {
	const deepest = 3
	switch {
	case inList:
		p.line(depth, "- "+inline(e))
	case depth == deepest || e.Under == nil || depth > 1 && e.Key == "name":
		p.line(depth, yamlString(e.Key)+": "+inline(e))
	default:
		p.line(depth, yamlString(e.Key)+":")
		for _, under := range e.Under {
			p.entry(depth+1, under, e.List)
		}
	}
}

func inline(e sim.Entry) string {
	switch {
	case e.Value == sim.Deleted || e.Domain != nil:
		return e.Value
	case e.Value != "":
		return yamlString(e.Value)
	}
	var parts []string
	for _, under := range e.Under {
		if e.List {
			parts = append(parts, inline(under))
		} else {
			parts = append(parts, yamlString(under.Key)+": "+inline(under))
		}
	}
	switch joined := strings.Join(parts, ", "); {
	case !e.List:
		return "{" + joined + "}"
	case len(parts) == 1 && e.Under[0].Value != "":
		return joined
	default:
		return "[" + joined + "]"
	}
}

// makeRoom takes out the roles that the changes will, so that others fit the game's limit in any order.
func (r *reader) makeRoom(changes []sim.Change) {
	for _, change := range changes {
		if r.setup.Game().Definition != nil && change.Value == "0" && strings.HasPrefix(r.setup.Canonical(change.Path), "roles.") {
			r.setup, _ = r.setup.With(change) // a mistake is told when the change has its turn
		}
	}
}

// inTurn returns the items in the order in which their paths must be set.
func inTurn[Item any](r *reader, items []Item, path func(Item) string) []Item {
	return slices.SortedStableFunc(slices.Values(items), func(a, b Item) int { return cmp.Compare(r.turn(path(a)), r.turn(path(b))) })
}

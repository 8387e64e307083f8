package web

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bansha/bansha/sim"
)

// This file makes fields of the keys of a sim.Definition.

func rolePath(key string) string { return "define." + key }

// entry returns what the definition has at a path, or else an entry with no key.
func (d *draft) entry(path string) sim.Entry {
	e := sim.Entry{Under: d.entries}
	for key := range strings.SplitSeq(path, ".") {
		i := slices.IndexFunc(e.Under, func(under sim.Entry) bool { return under.Key == key })
		if i < 0 || e.Under[i].Value == sim.Deleted {
			return sim.Entry{}
		}
		e = e.Under[i]
	}
	return e
}

// under returns the keys that the definition has under a path.
func (d *draft) under(path string) (keys []string) {
	for _, e := range d.entry(path).Under {
		if e.Value != sim.Deleted {
			keys = append(keys, e.Key)
		}
	}
	return keys
}

// items returns the values of a list.
func items(list sim.Entry) (values []string) {
	for _, item := range list.Under {
		values = append(values, item.Value)
	}
	return values
}

// keys returns those that can stand under a path.
func (d *draft) keys(path string) []sim.Setting {
	return d.Game().Definition.Keys(strings.Split(path, "."))
}

// keyField returns the field of a key under a path, if a form has a use for one.
func (d *draft) keyField(under string, key sim.Setting) (f field, ok bool) {
	f = field{Path: under + "." + key.Key, Label: key.Help, Control: menu}
	e := d.entry(f.Path)
	switch key.Key {
	case "faction": // under the names that the scenario gives them
		f.Options = optionsOf(d.Game().Factions, e.Value)
	case "only":
		f.Options = optionsOf(schedules, cmp.Or(e.Value, schedules[0].Key))
	case "appears_as":
		itself := sim.NewTerm(sim.Deleted, "itself", "本来的身份")
		f.Options = optionsOf(append([]sim.Term{itself}, d.knownRoles()...), cmp.Or(e.Value, itself.Key))
	case "self":
		f.Options = optionsOf(selfSchedules, cmp.Or(e.Value, selfSchedules[0].Key))
	case "backfires_on", "works_on", "left", "voted_out":
		f.Control, f.Options, f.None = checkboxes, d.groupOptions(items(e)), sim.NoItems
	default:
		if key.Domain == nil {
			return f, false
		}
		value := key.Default
		if typed := cmp.Or(e.Value, strings.Join(items(e), "+")); typed != "" {
			value, _ = key.Parse(typed) // it was read when it was set
		}
		f = compact(fieldOf(f.Path, f.Label, key.Domain, value))
	}
	return f, true
}

// compact suits a field to a definition, whose options are words and not sentences.
func compact(f field) field {
	switch {
	case f.Control == checkboxes:
		f.None = sim.NoItems
	case f.Control == radios && (f.Value == "true" || f.Value == "false"):
		f.Control = tick
	case f.Control == radios:
		f.Control = menu
	}
	return f
}

// schedules are the usual values of `only`, whose domain is too wide for a menu.
var schedules = []sim.Term{
	sim.NewTerm("1..", "every night", "每夜"),
	sim.NewTerm("odd", "odd nights", "奇数夜"),
	sim.NewTerm("even", "even nights", "偶数夜"),
	sim.NewTerm("1", "night 1", "第1夜"),
	sim.NewTerm("2", "night 2", "第2夜"),
	sim.NewTerm("3", "night 3", "第3夜"),
	sim.NewTerm("1..2", "nights 1 and 2", "前两夜"),
	sim.NewTerm("1..3", "nights 1 to 3", "前三夜"),
	sim.NewTerm("2..", "from night 2", "第2夜起"),
	sim.NewTerm("3..", "from night 3", "第3夜起"),
}

var selfSchedules = []sim.Term{sim.NewTerm("false", "never", "不可以"), sim.NewTerm("true", "always", "可以"), sim.NewTerm("1", "on night 1", "仅第1夜")}

// knownRoles returns the scenario's roles, and then the rest of the library.
func (d *draft) knownRoles() (terms []sim.Term) {
	for _, role := range slices.Concat(d.Game().Roles, d.Game().Definition.Library()) {
		if _, listed := find(terms, role.Key); !listed {
			terms = append(terms, role.Term)
		}
	}
	return terms
}

// groupOptions offers the factions, kinds and roles of the scenario, and any other that is in the group already.
func (d *draft) groupOptions(group []string) []option {
	roles := slices.DeleteFunc(d.knownRoles(), func(role sim.Term) bool { return !d.names(role.Key) && !slices.Contains(group, role.Key) })
	return optionsOf(slices.Concat(d.Game().Definition.Groups(), roles), group...)
}

// names reports whether the scenario has a count for the role.
func (d *draft) names(key string) bool {
	return slices.ContainsFunc(d.Game().Roles, func(r sim.Role) bool { return r.Key == key })
}

// anyAbility is a path under which an ability's keys can stand.
const anyAbility = "define.role.abilities.ability"

// optionName returns what people call an option of an ability's key.
func (d *draft) optionName(key string) sim.Text {
	var terms []sim.Term
	if d.Game().Definition != nil {
		terms = d.effects()
	}
	term, _ := find(terms, key)
	return term.Name
}

// effects returns what an ability can do.
func (d *draft) effects() sim.Subset {
	keys := d.keys(anyAbility)
	return keys[slices.IndexFunc(keys, func(k sim.Setting) bool { return k.Key == "do" })].Domain.(sim.Subset)
}

package mafia

import (
	"slices"
	"sync"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia/internal/language"
)

// Game returns the description of the game before a scenario has named any role. A setup's own game describes the
// roles that it names.
func Game() *sim.Game { return unnamed() }

var unnamed = sync.OnceValue(func() *sim.Game { return define(language.Script{}, nil).describe() })

// A definition is one scenario's script, compiled for the roles that the scenario names.
type definition struct {
	*cast
	counted  []string            // the roles that have been given a count
	named    []string            // by role: those, the roles under one_of, and a plain one
	mistakes func() sim.Problems // found only when asked for, since a file is read one key at a time
}

// The library's roles that do nothing, by faction.
var plainRoles = [factionCount]string{"townie", "goon", "serial_killer"}

func define(script language.Script, counted []string) *definition {
	// A role's definition may have been deleted since it was counted.
	counted = slices.DeleteFunc(slices.Clone(counted), func(key string) bool { _, err := script.FindRole(key); return err != nil })
	d := &definition{counted: counted, named: slices.Clone(counted)}
	d.mistakes = sync.OnceValue(func() sim.Problems { return proofread(script) })
	for _, counts := range script.OneOf().Children() {
		for _, count := range counts.Under {
			if !slices.Contains(d.named, count.Key) && script.Role(count.Key).Exists() {
				d.named = append(d.named, count.Key)
			}
		}
	}
	if len(d.named) == 0 { // a file's definitions come before its counts, and need not be compiled after each key
		d.named = []string{plainRoles[Town]}
		d.compile(language.Script{})
		d.script = script
		return d
	}
	d.compile(script)
	if d.plain(Town) < 0 && len(d.named) < language.MaxRoles {
		d.named = append(d.named, plainRoles[Town])
		d.compile(script)
	}
	return d
}

// compile puts the roles in their one order, so that the order in which they were written changes no game.
func (d *definition) compile(script language.Script) {
	d.named = slices.Compact(slices.SortedFunc(slices.Values(d.named), language.ByRole))
	d.cast = compile(script, d.named)
}

// plain returns the last of the faction's named roles that does nothing, or else the library's plain role, or -1.
func (d *definition) plain(faction sim.Faction) int {
	for role := len(d.named) - 1; role >= 0; role-- {
		c := &d.cards[role]
		passive := c.Vests > 0 || c.Votes != 1 || c.Pardon || c.Revealed || c.KnowEachOther || c.DieTogether || int(c.AppearsAs) != role
		if c.Faction == faction && c.Abilities == 0 && !passive {
			return role
		}
	}
	return slices.Index(d.named, plainRoles[faction])
}

// With implements [sim.Definition].
func (d *definition) With(setup sim.Setup, path []string, typed string) (_ *sim.Game, err error) {
	script, counted := d.script, d.counted
	if path[0] == sim.RoleCount.Section() {
		key, err := script.FindRole(path[1])
		if err == nil && typed == sim.Deleted {
			return define(script, slices.DeleteFunc(slices.Clone(counted), func(other string) bool { return other == key })).describe(), nil
		}
		if err != nil || slices.Contains(counted, key) {
			return setup.Game(), err
		}
		counted = append(slices.Clip(counted), key)
	} else if script, err = script.With(path, typed); err != nil {
		return nil, err
	}
	next := define(script, counted)
	if len(next.named) > language.MaxRoles {
		next = define(script, slices.DeleteFunc(slices.Clone(counted), func(key string) bool {
			return slices.Contains(d.counted, key) && setup.Value(sim.Setting{Key: key}) == 0
		}))
	}
	if len(next.named) <= language.MaxRoles {
		return next.describe(), nil
	}
	if n, err := (sim.Count{}).Parse(typed); err == nil && n == 0 && path[0] == sim.RoleCount.Section() {
		return setup.Game(), nil
	}
	return nil, sim.T("a scenario can deal at most %d different roles; leave one out", "一个方案最多只能发 %d 种身份；请去掉一种").With(language.MaxRoles)
}

// Canonical implements [sim.Definition].
func (d *definition) Canonical(path []string) []string {
	if path[0] == sim.RoleCount.Section() {
		key, _ := d.script.FindRole(path[1])
		return []string{path[0], key}
	}
	return d.script.Canonical(path)
}

// Entries implements [sim.Definition].
func (d *definition) Entries() []sim.Entry { return d.script.Entries(d.named) }

// Keys implements [sim.Definition].
func (d *definition) Keys(path []string) []sim.Setting { return d.script.Keys(path) }

// Library implements [sim.Definition].
func (*definition) Library() (roles []sim.Role) {
	var keys []string
	for _, term := range language.Library() {
		keys = append(keys, term.Key)
	}
	all := compile(language.Script{}, keys)
	for role, term := range all.roles {
		roles = append(roles, sim.Role{Term: term, Faction: all.cards[role].Faction, Help: all.help(Role(role))})
	}
	return roles
}

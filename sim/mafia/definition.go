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

var unnamed = sync.OnceValue(func() *sim.Game { return define(language.Script{}, nil, nil).describe() })

// A definition is one scenario's script, compiled for the roles that the scenario names.
type definition struct {
	*cast
	counted  []string            // the roles that have been given a count
	named    []string            // by role: those, the roles under one_of, and a plain one
	filler   Role                // the one that makes up the table
	mistakes func() sim.Problems // found only when asked for, since a file is read one key at a time
}

// The library's roles that do nothing, by faction.
var plainRoles = [factionCount]string{"townie", "goon", "serial_killer"}

// define compiles the script for the roles that have been given these counts.
func define(script language.Script, counted []string, counts map[string]int) *definition {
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
	if _, ok := d.fillerFor(counts); !ok && len(d.named) < language.MaxRoles {
		d.named = append(d.named, plainRoles[Town])
		d.compile(script)
	}
	d.filler, _ = d.fillerFor(counts)
	return d
}

// compile puts the roles in their one order, so that the order in which they were written changes no game.
func (d *definition) compile(script language.Script) {
	d.named = slices.Compact(slices.SortedFunc(slices.Values(d.named), script.ByRole))
	d.cast = compile(script, d.named)
}

// fillerFor returns the town's most numerous plain role, or else its last role. One of the host's own that is dealt only once is
// somebody special, or has only just been invented.
func (d *definition) fillerFor(counts map[string]int) (filler Role, isPlain bool) {
	filler, most := Role(len(d.named)-1), -1
	for role := range d.plainRoles(Town).All() {
		key := d.roles[role].Key
		if int(role) < len(d.named) && counts[key] >= most && (counts[key] > 1 || key == plainRoles[Town]) {
			filler, most = role, counts[key]
		}
	}
	return filler, most >= 0 || d.named[filler] == plainRoles[Town]
}

// plain returns the key of the role against which the faction's others are valued, or "" if it has none that does nothing.
func (d *definition) plain(faction sim.Faction) string {
	switch named := d.plainRoles(faction) & (1<<len(d.named) - 1); {
	case named.Has(d.filler):
		return d.named[d.filler]
	case named != 0 && faction != Town:
		return d.named[named.First()]
	case d.script.Role(plainRoles[faction]).IsPlain():
		return plainRoles[faction]
	}
	return ""
}

// With implements [sim.Definition].
func (d *definition) With(setup sim.Setup, path []string, typed string) (_ *sim.Game, err error) {
	script, counted, counts := d.script, d.counted, map[string]int{}
	for role, n := range setup.Dealt() {
		counts[d.named[role]] = n
	}
	isCount := path[0] == sim.RoleCount.Section()
	n, notANumber := sim.Count{Max: sim.MaxPlayers}.Parse(typed)
	if isCount {
		key, err := script.FindRole(path[1])
		if notANumber == nil || typed == sim.Deleted {
			counts[key] = int(n)
		}
		switch filler, isPlain := d.fillerFor(counts); {
		case err != nil:
			return setup.Game(), err
		case typed == sim.Deleted:
			counted = slices.DeleteFunc(slices.Clone(counted), func(other string) bool { return other == key })
		case !slices.Contains(counted, key):
			counted = append(slices.Clip(counted), key)
		case filler == d.filler && isPlain:
			return setup.Game(), nil
		}
	} else if script, err = script.With(path, typed); err != nil {
		return nil, err
	}
	next := define(script, counted, counts)
	if len(next.named) > language.MaxRoles {
		next = define(script, slices.DeleteFunc(slices.Clone(counted), func(key string) bool { return slices.Contains(d.counted, key) && counts[key] == 0 }), counts)
	}
	switch {
	case len(next.named) <= language.MaxRoles:
		return next.describe(), nil
	case isCount && notANumber == nil && n == 0:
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

// Groups implements [sim.Definition].
func (d *definition) Groups() []sim.Term {
	return append(slices.Clone(d.factions), language.Plain, language.Powers)
}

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

package web

import (
	"slices"

	"github.com/bansha/bansha/sim"
)

// A library is the roles that can be added to a setup.
type library struct {
	Roles []addition
	New   addition // one of the host's own, to be built from nothing
}

type addition struct {
	sim.Role
	Edits []edit
}

func (d *draft) library(lang sim.Lang) *library {
	deal := func(key string) edit { return edit{"roles." + key, "1"} }
	l := new(library)
	offered := d.Game().Definition.Library()
	for _, key := range d.under("define") { // as a file may have defined or changed them, without dealing them
		if dealt, err := d.With(sim.Change(deal(key))); err == nil && !d.names(key) {
			isIt := func(r sim.Role) bool { return r.Key == key }
			offered = append(slices.DeleteFunc(offered, isIt), dealt.Game().Roles[slices.IndexFunc(dealt.Game().Roles, isIt)])
		}
	}
	slices.SortStableFunc(offered, func(a, b sim.Role) int { return int(a.Faction) - int(b.Faction) })
	for _, role := range offered {
		if !d.names(role.Key) {
			l.Roles = append(l.Roles, addition{role, []edit{deal(role.Key)}})
		}
	}
	key := unused(sim.T("New role", "新身份").In(lang), func(key string) bool { return d.entry(rolePath(key)).Key != "" })
	l.New = addition{sim.Role{Term: verbatim(key)}, []edit{{rolePath(key) + ".faction", d.Game().Factions[0].Key}, deal(key)}}
	return l
}

package noblesbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
)

// A diary is what a seat has learnt in private. A noble's holds what every noble has.
type diary struct {
	clues
	partners [sim.MaxPlayers]sim.Seats // by member of the team, as last told
}

// clues is what a new game clears.
type clues struct {
	notices nobles.Cursor
	team    sim.Seats
	leaving sim.Seats // members who have tried to leave the partners that they have now

	exes      sim.Seats // former partners
	suitors   sim.Seats // have offered NTR, which only a single renegade can
	renegades sim.Seats // gave themselves away
	guardians sim.Seats // likewise
	barbecued sim.Seats // any who are still listed had a Defend, and have spent it
}

func (d *diary) catchUp(v nobles.View) {
	if team := v.Team(); team != d.team { // a new game, or a convert, whose past has to be read too
		d.clues = clues{team: team}
		for member := range team.All() {
			d.partners[member] = 0
		}
	}
	for e := range v.Notices(&d.notices) {
		d.note(e)
	}
	// Only a guardian's Hold keeps a couple together through a Breakup.
	if v.Spent().Has(nobles.Breakup) && !v.Phase().Night {
		d.guardians |= v.Partners()
	}
}

func (d *diary) note(e nobles.Event) {
	switch {
	case e.Kind == nobles.NewPartners:
		lost := d.partners[e.Actor] &^ e.Seats
		if !d.leaving.Has(e.Actor) { // so they left, as hardly anyone but a renegade does
			d.renegades |= lost &^ d.guardians
		}
		d.exes |= lost
		d.partners[e.Actor], d.leaving = e.Seats, d.leaving.Without(e.Actor)
	case e.Kind == nobles.Accepted, e.Kind == nobles.Did && (e.Ability == nobles.Breakup || e.Ability == nobles.Elope):
		d.leaving = d.leaving.With(e.Actor)
	case e.Kind == nobles.Did && e.Ability == nobles.Barbecue:
		d.barbecued = d.barbecued.With(e.Target)
	case e.Kind == nobles.Offered:
		d.suitors |= e.Seats
		d.renegades |= e.Seats
	case e.Kind == nobles.SawRenegade:
		d.renegades = d.renegades.With(e.Target)
	case e.Kind == nobles.SawGuardian:
		d.guardians = d.guardians.With(e.Target)
	}
}

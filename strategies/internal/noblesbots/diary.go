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
	newcomers sim.Seats // partners who did not come with the deal
	accepted  sim.Seats // whose NTR was accepted
	tried     sim.Seats // named in an Elope or an NTR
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
	if d.leaving != 0 && !v.Phase().Night && v.Spent().Has(nobles.Breakup) {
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
		if e.Phase.Number > 0 {
			d.newcomers |= e.Seats &^ d.partners[e.Actor]
		}
		d.exes |= lost
		d.partners[e.Actor], d.leaving = e.Seats, d.leaving.Without(e.Actor)
	case e.Kind == nobles.Accepted:
		d.leaving, d.accepted = d.leaving.With(e.Actor), d.accepted.With(e.Target)
	case e.Kind == nobles.Did && e.Ability == nobles.Breakup:
		d.leaving = d.leaving.With(e.Actor)
	case e.Kind == nobles.Did && e.Ability == nobles.Elope:
		d.leaving, d.tried = d.leaving.With(e.Actor), d.tried.With(e.Target)
	case e.Kind == nobles.Did && e.Ability == nobles.NTR:
		d.tried = d.tried.With(e.Target)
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

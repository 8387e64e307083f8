package noblesspar

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
)

// A diary is what a player's team has done and been told in private.
type diary struct {
	notices nobles.Cursor
	team    sim.Seats

	renegades, guardians sim.Seats                  // for certain, unless they have converted
	partners             sim.Seats                  // past and present
	targeted             sim.Seats                  // by Elope, NTR or the barbecue
	usedOn               [nobles.Barbecue + 1]uint8 // by ability, the last night of its use
}

func (d *diary) catchUp(v nobles.View) {
	if d.team != v.Team() { // a convert brings a past
		*d = diary{team: v.Team()}
	}
	for e := range v.Notices(&d.notices) {
		switch e.Kind {
		case nobles.Offered:
			d.renegades |= e.Seats
		case nobles.SawRenegade:
			d.renegades |= e.Target.Set()
		case nobles.SawGuardian:
			d.guardians |= e.Target.Set()
		case nobles.NewPartners:
			d.partners |= e.Seats
		case nobles.Did:
			d.usedOn[e.Ability] = e.Phase.Number
			if e.Ability == nobles.Elope || e.Ability == nobles.NTR || e.Ability == nobles.Barbecue {
				d.targeted |= e.Target.Set()
			}
		}
	}
}

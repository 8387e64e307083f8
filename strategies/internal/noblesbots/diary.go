package noblesbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
)

// A diary is what a seat has learnt in private.
type diary struct {
	notices  nobles.Cursor
	partners sim.Seats
	exes     sim.Seats // partners lost, for whatever reason
	suitors  sim.Seats // who has offered NTR, which only a single renegade can
}

func (d *diary) catchUp(v nobles.View) {
	for e := range v.Notices(&d.notices) {
		switch e.Kind {
		case nobles.NewPartners:
			d.exes = (d.exes | d.partners) &^ e.Seats
			d.partners = e.Seats
		case nobles.Offered:
			d.suitors |= e.Seats
		}
	}
}

package nobles

import "github.com/bansha/bansha/sim"

// hit is N15. The target may be out already, or NoSeat.
func (g *game) hit(target sim.Seat) {
	switch {
	case !g.alive.Has(target):
		g.note(spared, Deed{}, target.Set())
	case g.defended.Has(target):
		g.note(spared, Deed{Ability: Defend}, target.Set())
	case g.living(Noble) == target.Set() && g.rules.Allows(Dignity):
		g.note(spared, Deed{Ability: Dignity}, target.Set())
	default:
		g.note(struck, Deed{}, target.Set())
		g.putOut(target)
	}
}

// putOut is N16. A guardian is never in two couples, so a martyr leaves nobody else behind.
func (g *game) putOut(seat sim.Seat) {
	partners := g.seats[seat].partners
	var martyrs sim.Seats
	if g.rules.Allows(Martyr) {
		martyrs = partners & g.holders[Guardian] &^ g.defended
		g.note(martyred, Deed{}, martyrs)
	}
	g.alive &^= martyrs.With(seat)
	g.part(seat, partners)

	bereaved := partners &^ martyrs
	g.partnersChanged(bereaved)
	if !g.rules.SparesBereaved {
		g.mark(bereaved)
		g.convert()
	}
}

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
		for rest := bereaved; rest != 0; rest = rest.Rest() {
			g.mark(rest.First())
		}
		g.convert(bereaved)
	}
}

// mark gives the seat a mark, unless it is a noble's (N17). Once a step's marks are all given, convert follows.
func (g *game) mark(seat sim.Seat) {
	if s := &g.seats[seat]; !g.nobles().Has(seat) && int(s.marks) < g.rules.MarksToConvert {
		s.marks++
		g.tell(Marked, Deed{Actor: seat}, 0)
	}
}

// convert makes nobles of those of the seats who have enough marks, and hands them to the nobles' bots (N17).
func (g *game) convert(seats sim.Seats) {
	var converts sim.Seats
	for seat := range (seats &^ g.nobles()).All() {
		if int(g.seats[seat].marks) == g.rules.MarksToConvert {
			converts = converts.With(seat)
		}
	}
	if converts != 0 {
		g.admit(converts)
	}
}

func (g *game) admit(converts sim.Seats) {
	renegades := g.holders[Renegade]
	g.holders[Renegade] &^= converts
	g.holders[Guardian] &^= converts
	g.holders[Noble] |= converts
	g.intakes++
	for rest := converts; rest != 0; rest = rest.Rest() {
		seat, joins := rest.First(), GuardianJoins
		if renegades.Has(seat) {
			joins = RenegadeJoins
		}
		g.seats[seat].intake = g.intakes
		g.tell(joins, Deed{Actor: seat}, 0)
	}
	g.lineup.Seat(Nobles, converts, &g.dice)
	g.sit(converts)
}

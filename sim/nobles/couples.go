package nobles

import "github.com/bansha/bansha/sim"

// resolveCouples is N12. It reports whether any couple ended.
func (g *game) resolveCouples(tonight *plans) (anyParted bool) {
	breaking, holding, held := tonight.using[Breakup], tonight.using[Hold], tonight.held
	g.note(unrequited, Deed{Ability: Elope}, tonight.using[Elope]&^tonight.matched)
	elopers := g.elopements(tonight.matched, held)
	seduced := tonight.accepting &^ held
	g.note(blocked, Deed{Ability: NTR}, tonight.accepting&held)
	g.note(blocked, Deed{Ability: Breakup}, breaking&held)

	leavers := breaking | elopers | seduced
	changed := g.leave(leavers, holding)
	anyParted = changed != 0

	for rest := elopers; rest != 0; rest = rest.Rest() {
		changed |= g.couple(rest.First(), g.seats[rest.First()].elopeWith, Elope)
	}
	for rest := seduced; rest != 0; rest = rest.Rest() {
		changed |= g.couple(g.seats[rest.First()].accepted, rest.First(), NTR)
	}
	g.partnersChanged(changed)
	g.convert()
	return anyParted
}

// elopements returns those of the renegades who named each other whom no Hold stops.
func (g *game) elopements(matched, held sim.Seats) (elopers sim.Seats) {
	for seat := range matched.All() {
		if held.Has(seat) || held.Has(g.seats[seat].elopeWith) {
			g.note(blocked, Deed{Ability: Elope}, seat.Set())
		} else {
			elopers = elopers.With(seat)
		}
	}
	return elopers
}

// leave ends each couple of the leavers that is not held, marks those who were left against their will, and
// returns all whose couples ended. No leaver is holding: a guardian who holds a couple cannot be seduced from it.
func (g *game) leave(leavers, holding sim.Seats) (changed sim.Seats) {
	for rest := leavers & g.coupled; rest != 0; rest = rest.Rest() {
		leaver := rest.First()
		if left := g.seats[leaver].partners &^ holding; left != 0 {
			g.note(parted, Deed{Actor: leaver}, left)
			g.part(leaver, left)
			g.mark(left &^ leavers)
			changed |= left.With(leaver)
		}
	}
	return changed
}

// couple makes a couple of a and b, if they are not one, and returns the two.
func (g *game) couple(a, b sim.Seat, by Ability) sim.Seats {
	both := a.Set() | b.Set()
	if g.seats[a].partners.Has(b) {
		return both
	}
	g.seats[a].partners |= b.Set()
	g.seats[b].partners |= a.Set()
	g.coupled |= both
	g.note(coupled, Deed{a, by, b}, 0)
	if g.rules.PartnersSeeRoles {
		g.showRole(a, b)
		g.showRole(b, a)
	}
	return both
}

// showRole tells the seat a new partner's role. Couples form before anyone converts, so it is never noble.
func (g *game) showRole(seat, partner sim.Seat) {
	saw := SawGuardian
	if g.holders[Renegade].Has(partner) {
		saw = SawRenegade
	}
	g.tell(saw, Deed{Actor: seat, Target: partner}, 0)
}

// part ends the seat's couples with the partners.
func (g *game) part(seat sim.Seat, partners sim.Seats) {
	for rest := partners; rest != 0; rest = rest.Rest() {
		g.dropPartners(rest.First(), seat.Set())
	}
	g.dropPartners(seat, partners)
}

func (g *game) dropPartners(seat sim.Seat, partners sim.Seats) {
	s := &g.seats[seat]
	s.partners &^= partners
	coupled := g.coupled // a local, so that the test below compiles to no branch
	if s.partners == 0 {
		coupled = coupled.Without(seat)
	}
	g.coupled = coupled
}

// partnersChanged gives the seats their spent abilities back (N9), and tells them who their partners are now.
func (g *game) partnersChanged(seats sim.Seats) {
	g.restore(seats)
	if g.Shortcut { // only a renegade's love counts, and nobody becomes one
		seats &= g.holders[Renegade]
	}
	for ; seats != 0; seats = seats.Rest() {
		seat := seats.First()
		g.reckonLove(seat)
		g.tell(NewPartners, Deed{Actor: seat}, g.seats[seat].partners)
	}
}

// reckonLove brings withLove up to date for a seat whose partners or true love have changed.
func (g *game) reckonLove(seat sim.Seat) {
	s := &g.seats[seat]
	g.withLove = g.withLove.Without(seat) | s.partners>>s.love&1<<seat
}

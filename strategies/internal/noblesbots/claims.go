package noblesbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
)

// claims is the table as the players describe it. On any point, the latest word stands.
type claims struct {
	roles   [roleCount]sim.Seats // who says that they are one
	accused [roleCount]sim.Seats // whom someone else calls one
	loves   pointers

	partners [sim.MaxPlayers]sim.Seats // each couple is noted on both sides
	coupled  sim.Seats
	single   sim.Seats // said so, or lost the partners that they were said to have
}

func (c *claims) claimRole(seat sim.Seat, role nobles.Role) {
	for other := range c.roles {
		c.roles[other] = c.roles[other].Without(seat)
	}
	c.roles[role] = c.roles[role].With(seat)
}

func (c *claims) claimPartners(seat sim.Seat, partners sim.Seats) {
	for former := range (c.partners[seat] &^ partners).All() {
		c.setPartners(former, c.partners[former].Without(seat))
	}
	for partner := range partners.All() {
		c.setPartners(partner, c.partners[partner].With(seat))
	}
	c.setPartners(seat, partners)
}

func (c *claims) setPartners(seat sim.Seat, partners sim.Seats) {
	c.partners[seat] = partners
	if partners == 0 {
		c.coupled, c.single = c.coupled.Without(seat), c.single.With(seat)
	} else {
		c.coupled, c.single = c.coupled.With(seat), c.single.Without(seat)
	}
}

// bury ends the couples of the dead.
func (c *claims) bury(dead sim.Seats) {
	for seat := range dead.All() {
		c.claimPartners(seat, 0)
	}
}

// withPartners returns the seats and all who are said to be their partners.
func (c *claims) withPartners(seats sim.Seats) sim.Seats {
	for seat := range seats.All() {
		seats |= c.partners[seat]
	}
	return seats
}

// renegades returns those who admit to being renegades, or are called so.
func (c *claims) renegades() sim.Seats {
	return c.roles[nobles.Renegade] | c.accused[nobles.Renegade]
}

// pointers holds the one player that each of some seats has named.
type pointers struct {
	from sim.Seats
	to   [sim.MaxPlayers]sim.Seat
}

func (p *pointers) point(from, to sim.Seat) { p.from, p.to[from] = p.from.With(from), to }

// of returns whom the seat named, or NoSeat.
func (p *pointers) of(seat sim.Seat) sim.Seat {
	if !p.from.Has(seat) {
		return sim.NoSeat
	}
	return p.to[seat]
}

// at returns those who named the seat.
func (p *pointers) at(seat sim.Seat) (namers sim.Seats) {
	for namer := range p.from.All() {
		if p.to[namer] == seat {
			namers = namers.With(namer)
		}
	}
	return namers
}

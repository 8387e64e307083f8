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

	partners  [sim.MaxPlayers]sim.Seats // each couple is noted on both sides
	coupled   sim.Seats
	vouched   [sim.MaxPlayers]sim.Seats // those of the partners whom the seat itself has named
	confirmed sim.Seats                 // in a couple that both have vouched for
	single    sim.Seats                 // said so, or lost the partners that they were said to have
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
	c.vouched[seat] = partners
	c.setPartners(seat, partners)
	for partner := range partners.All() {
		if c.vouched[partner].Has(seat) {
			c.confirmed |= sim.SetOf(seat, partner)
		}
	}
}

func (c *claims) setPartners(seat sim.Seat, partners sim.Seats) {
	c.partners[seat] = partners
	c.vouched[seat] &= partners
	if c.vouched[seat] == 0 {
		c.confirmed = c.confirmed.Without(seat)
	}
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

// renegades returns those who admit to being renegades or are called so, unless they are called guardians.
func (c *claims) renegades() sim.Seats {
	return (c.roles[nobles.Renegade] | c.accused[nobles.Renegade]) &^ c.accused[nobles.Guardian]
}

// lovers returns both sides of each couple in which one has named the other as true love.
func (c *claims) lovers() (seats sim.Seats) {
	for seat := range (c.loves.from & c.coupled).All() {
		if love := c.loves.of(seat); c.partners[seat].Has(love) {
			seats |= sim.SetOf(seat, love)
		}
	}
	return seats
}

// couplesWithin returns those of the seats who have partners, and none outside the seats.
func (c *claims) couplesWithin(seats sim.Seats) (within sim.Seats) {
	for seat := range (seats & c.coupled).All() {
		if c.partners[seat]&^seats == 0 {
			within = within.With(seat)
		}
	}
	return within
}

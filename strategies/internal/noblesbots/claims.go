package noblesbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
)

// claims is the table as the players describe it. Nobody's word changes another's.
type claims struct {
	roles   [roleCount]sim.Seats // who says that they are one; the first word stands
	accused [roleCount]sim.Seats // whom someone else calls one

	said, namedBy [sim.MaxPlayers]sim.Seats // the partners that each last claimed, and the converse
	coupled       sim.Seats                 // say that they have a partner, who is still in
	single        sim.Seats                 // say that they have none
	named         sim.Seats                 // whom someone claims as a partner
	confirmed     sim.Seats                 // claim a partner who claims them too
}

func (c *claims) claimRole(seat sim.Seat, role nobles.Role) {
	c.roles[role] |= seat.Set() &^ (c.roles[nobles.Renegade] | c.roles[nobles.Guardian] | c.roles[nobles.Noble])
}

func (c *claims) claimPartners(seat sim.Seat, partners sim.Seats) {
	c.setPartners(seat, partners)
	c.single = including(c.single, seat, partners == 0)
}

func (c *claims) setPartners(seat sim.Seat, partners sim.Seats) {
	changed := c.said[seat] ^ partners
	c.said[seat], c.coupled = partners, including(c.coupled, seat, partners != 0)
	for other := range changed.All() {
		c.namedBy[other] ^= seat.Set()
	}
	for other := range changed.With(seat).All() {
		c.named = including(c.named, other, c.namedBy[other] != 0)
		c.confirmed = including(c.confirmed, other, c.said[other]&c.namedBy[other] != 0)
	}
}

// bury ends the couples of the dead.
func (c *claims) bury(dead sim.Seats) {
	for seat := range dead.All() {
		c.setPartners(seat, 0)
		for mourner := range c.namedBy[seat].All() {
			c.setPartners(mourner, c.said[mourner].Without(seat))
		}
	}
}

// paired returns those who are in a couple by anyone's word, unless they deny it.
func (c *claims) paired() sim.Seats { return c.coupled | c.named&^c.single }

// partnersOf returns all who are the seats' partners by either side's word.
func (c *claims) partnersOf(seats sim.Seats) (partners sim.Seats) {
	for seats &= c.coupled | c.named; seats != 0; seats = seats.Rest() {
		partners |= c.said[seats.First()] | c.namedBy[seats.First()]
	}
	return partners
}

// renegades returns those who admit to being renegades or are called so, unless they are called guardians.
func (c *claims) renegades() sim.Seats {
	return (c.roles[nobles.Renegade] | c.accused[nobles.Renegade]) &^ c.accused[nobles.Guardian]
}

// including returns the seats with or without one.
func including(seats sim.Seats, seat sim.Seat, in bool) sim.Seats {
	if in {
		return seats.With(seat)
	}
	return seats.Without(seat)
}

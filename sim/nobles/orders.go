package nobles

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
)

// byAbility holds a set of seats for each ability that is ordered at night. Working on whole sets spares a branch
// for each player and ability, and a processor guesses those no better than a coin.
type byAbility [Defend + 1]sim.Seats

// of returns the abilities whose sets hold the seat.
func (b *byAbility) of(seat sim.Seat) Abilities {
	return b.has(seat, Breakup) | b.has(seat, Elope) | b.has(seat, NTR) | b.has(seat, Hold) | b.has(seat, Defend)
}

// has returns the set of the ability alone if its seats hold the seat, and otherwise the empty set.
func (b *byAbility) has(seat sim.Seat, a Ability) Abilities {
	return Abilities(b[a]>>(seat%sim.MaxPlayers)&1) << a
}

// add puts the seat in the ability's set if the ability is one of those used.
func (b *byAbility) add(seat sim.Seat, a Ability, used Abilities) {
	b[a] |= ifUsed(used, a, seat.Set())
}

// ifUsed returns the seats if the ability is one of those used, and otherwise none.
func ifUsed(used Abilities, a Ability, seats sim.Seats) sim.Seats {
	return seats & -sim.Seats(used>>a&1)
}

// plans is who does what tonight. Whom they do it to is in their seatState.
type plans struct {
	using              byAbility
	held               sim.Seats // in a couple of which one used Hold
	matched            sim.Seats // named in Elope by the one whom they named
	courted, accepting sim.Seats
}

// findOpen works out who may use each ability tonight, if they have someone to name (N7 to N9). It fills them in, since to
// copy words that were just written stalls a processor.
func (g *game) findOpen(open *byAbility) {
	renegades, guardians := g.holders[Renegade], g.holders[Guardian]
	open[Breakup] = renegades & g.coupled &^ g.spent[Breakup]
	open[Elope] = renegades &^ g.spent[Elope]
	open[NTR] = renegades &^ g.coupled &^ g.spent[NTR]
	open[Hold] = guardians &^ g.resting
	open[Defend] = guardians & g.coupled &^ g.spent[Defend]
}

// usable returns those of the seat's open abilities that are in the game, and have someone to name if they need to.
func (g *game) usable(seat sim.Seat, open Abilities) Abilities {
	if g.listed&^g.seats[seat].partners == seat.Set() {
		open &^= 1<<Elope | 1<<NTR
	}
	return open &^ g.rules.Without
}

// targets returns those whom the seat's Elope or NTR may name (N7).
func (g *game) targets(seat sim.Seat, ability Ability) sim.Seats {
	if ability == Elope {
		return g.listed.Without(seat) &^ g.seats[seat].partners
	}
	return g.listed.Without(seat)
}

// takeOrders is N7 to N9.
func (g *game) takeOrders(tonight *plans) {
	var open byAbility
	g.findOpen(&open)
	using, present := &tonight.using, g.alive&^g.absent
	for rest := present & (open[Breakup] | open[Elope] | open[NTR]); rest != 0; rest = rest.Rest() {
		seat := rest.First()
		orders := g.askOrders(seat, g.usable(seat, open.has(seat, Breakup)|open.has(seat, Elope)|open.has(seat, NTR)))
		using.add(seat, Breakup, orders.Use)
		using.add(seat, Elope, orders.Use)
		using.add(seat, NTR, orders.Use)
		g.nameTargets(seat, orders, tonight)
	}
	for rest := present & (open[Hold] | open[Defend]); rest != 0; rest = rest.Rest() {
		seat := rest.First()
		orders := g.askOrders(seat, (open.has(seat, Hold)|open.has(seat, Defend))&^g.rules.Without)
		using.add(seat, Hold, orders.Use)
		using.add(seat, Defend, orders.Use)
		partners := g.seats[seat].partners
		tonight.held |= ifUsed(orders.Use, Hold, partners)
		g.defended |= ifUsed(orders.Use, Defend, partners)
	}
	g.tellEach(using[Breakup], Did, Breakup)
	g.tellEach(using[Hold], Did, Hold)
	g.tellEach(using[Defend], Did, Defend)
	tonight.held |= using[Hold] & g.coupled
	g.defended |= using[Defend]
	g.spend(using)
}

func (g *game) askOrders(seat sim.Seat, open Abilities) (orders Orders) {
	if open != 0 {
		orders = g.Lineup.Ask(seat).Orders(g.view(seat), open)
		if illegal := orders.Use &^ open; illegal != 0 {
			table.IllegalAbility(illegal.First(), open, abilities[:])
		}
	}
	return orders
}

func (g *game) nameTargets(seat sim.Seat, orders Orders, tonight *plans) {
	if orders.Use.Has(Elope) {
		target := table.Must(orders.ElopeWith, g.targets(seat, Elope), &abilities[Elope])
		g.seats[seat].elopeWith = target
		if g.seats[target].elopeWith == seat && target < seat && tonight.using[Elope].Has(target) {
			tonight.matched |= seat.Set() | target.Set()
		}
		g.tell(Did, Deed{seat, Elope, target}, 0)
	}
	if orders.Use.Has(NTR) {
		target := table.Must(orders.NTROn, g.targets(seat, NTR), &abilities[NTR])
		g.seats[target].suitors |= seat.Set()
		tonight.courted = tonight.courted.With(target)
		g.tell(Did, Deed{seat, NTR, target}, 0)
	}
}

// spend uses abilities up (N9), and starts and ends the waits between Holds (N8).
func (g *game) spend(using *byAbility) {
	if !g.rules.Refunds {
		g.spent[Breakup] |= using[Breakup]
		g.spent[Elope] |= using[Elope]
		g.spent[NTR] |= using[NTR]
	}
	g.spent[Defend] |= using[Defend]

	night := int(g.phase.Number)
	g.heldOn[night] = using[Hold]
	g.resting |= using[Hold]
	if rested := night + 1 - g.rules.HoldEvery; rested >= 1 {
		g.resting &^= g.heldOn[rested]
	}
}

// restore gives the seats their spent abilities back (N9).
func (g *game) restore(seats sim.Seats) {
	g.spent[Breakup] &^= seats
	g.spent[Elope] &^= seats
	g.spent[NTR] &^= seats
	g.spent[Defend] &^= seats
}

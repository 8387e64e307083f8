package mafia

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
)

var (
	aKiller = sim.NewTerm("", "the one who makes the kill", "出刀的人")
	aVictim = sim.NewTerm("", "the team's kill", "刀口")
)

// teamsStrike takes each team's kill (M6).
func (g *game) teamsStrike() {
	for team := Mafia; team <= Rival; team++ {
		killers := g.members[team] & g.present()
		if killers == 0 || g.killsLeft[team] == 0 || !g.rules.Factions[team].KillNights.Has(g.phase.Number) {
			continue
		}
		killer, victim := g.Lineup.Ask(killers.First()).Kill(g.view(killers.First()), killers)
		if victim == sim.NoSeat && g.alive&^g.members[team] == 0 {
			continue
		}
		table.Must(victim, g.alive.Without(table.Must(killer, killers, &aKiller)), &aVictim)
		spend(&g.killsLeft[team])
		g.strikes[team], g.victims = strike{killer.Set(), victim.Set()}, g.victims.With(victim)
		g.tell(Event{Kind: Struck, Actor: killer, Order: Order{Target: victim}})
	}
}

// collectOrders is M7.
func (g *game) collectOrders() {
	for seat := range (g.present() & g.able).All() {
		if open := g.open(seat, sim.SetOf(AtNight)); open != 0 {
			if order := g.take(seat, g.Lineup.Ask(seat).Order(g.view(seat), open), open); order.Ability != NoAbility {
				g.orders[seat], g.ordered = order, g.ordered.With(seat)
			}
		}
	}
}

// open returns the seat's abilities of those moments that have a target now. It tells the seat of tonight's victims, if
// one that is ready needs them.
func (g *game) open(seat sim.Seat, moments sim.Set[Moment]) (open Abilities) {
	card := g.cardAt(seat)
	for ability := range card.Abilities.All() {
		power := &card.Powers[ability]
		if !moments.Has(power.When) || !g.ready(seat, ability) {
			continue
		}
		if power.OnVictim && !g.told.Has(seat) {
			g.tell(Event{Kind: Victims, Actor: seat, Seats: g.victims})
			g.told = g.told.With(seat)
		}
		if g.targets(seat, ability) != 0 {
			open = open.With(ability)
		}
	}
	return open
}

// ready reports whether the seat has a use left of the ability, and may spend it in a phase of this number.
func (g *game) ready(seat sim.Seat, ability Ability) bool {
	return g.usesLeft[seat][ability] > 0 && g.cardAt(seat).Powers[ability].Only.Has(g.phase.Number)
}

func (g *game) targets(seat sim.Seat, ability Ability) sim.Seats {
	power, targets := &g.cardAt(seat).Powers[ability], g.alive
	if !power.Self {
		targets = targets.Without(seat)
	}
	if power.OnVictim {
		targets &= only(g.told.Has(seat), g.victims)
	}
	if last := g.earlier[seat]; power.NoRepeat && g.orderedEarlier.Has(seat) && last.Ability == ability {
		targets = targets.Without(last.Target)
	}
	return targets
}

// take checks an order, and spends a use on it.
func (g *game) take(seat sim.Seat, order Order, open Abilities) Order {
	if order.Ability == NoAbility {
		return order
	}
	if !open.Has(order.Ability) {
		table.IllegalAbility(order.Ability, open, g.names.abilities)
	}
	table.Must(order.Target, g.targets(seat, order.Ability), &g.names.abilities[order.Ability])
	spend(&g.usesLeft[seat][order.Ability])
	g.tell(Event{Kind: Did, Actor: seat, Order: order})
	return order
}

// powerOf returns what the seat has ordered tonight.
func (g *game) powerOf(seat sim.Seat) *Power { return &g.cardAt(seat).Powers[g.orders[seat].Ability] }

// doing returns those of the seats whose order tonight has the effect.
func (g *game) doing(effect Effect, seats sim.Seats) (doers sim.Seats) {
	for seat := range (seats & g.ordered).All() {
		doers |= only(g.powerOf(seat).Do.Has(effect), seat.Set())
	}
	return doers
}

// naming returns those of the seats whose order tonight names the target.
func (g *game) naming(target sim.Seat, seats sim.Seats) (namers sim.Seats) {
	for seat := range (seats & g.ordered).All() {
		namers |= only(g.orders[seat].Target == target, seat.Set())
	}
	return namers
}

// named returns those whom the orders of the seats name.
func (g *game) named(seats sim.Seats) (targets sim.Seats) {
	for seat := range (seats & g.ordered).All() {
		targets = targets.With(g.orders[seat].Target)
	}
	return targets
}

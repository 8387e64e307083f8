package mafia

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
)

var (
	aKiller = sim.NewTerm("", "the one who makes the kill", "出刀的人")
	aVictim = sim.NewTerm("", "the team's kill", "刀口")
)

// An action is the use of a power: a player's order, or with no ability a team's kill.
type action struct {
	*Power
	Order
	actor sim.Seat
	kills bool // tonight it is not blocked, and does not miss
}

var teamKill = Power{Do: sim.SetOf(Kill)}

func (a *action) event(kind EventKind) Event {
	return Event{Kind: kind, Actor: a.actor, Order: a.Order}
}

// add lists an action. It is filled in where it stands, since a copy would stall the processor.
func (g *game) add(actor sim.Seat, order Order) *action {
	g.actions = g.actions[:len(g.actions)+1]
	a := &g.actions[len(g.actions)-1]
	if a.Power, a.Order, a.actor, a.kills = &teamKill, order, actor, false; order.Ability != NoAbility {
		a.Power = &g.cardAt(actor).Powers[order.Ability]
	}
	g.effects |= a.Do
	return a
}

// teamsStrike takes each team's kill (M6).
func (g *game) teamsStrike() {
	for team := Mafia; team <= Rival; team++ {
		killers := g.members[team] & g.present()
		if killers == 0 || g.killsLeft[team] == 0 || !g.rules.Factions[team].KillNights.Has(g.phase.Number) {
			continue
		}
		killer, victim := g.Lineup.Ask(killers.First()).Kill(g.view(killers.First()), killers)
		if victim == sim.NoSeat && (g.rules.MayHoldFire || g.alive&^g.members[team] == 0) {
			continue
		}
		table.Must(victim, g.alive.Without(table.Must(killer, killers, &aKiller)), &aVictim)
		spend(&g.killsLeft[team])
		g.add(killer, Order{Target: victim})
		g.victims = g.victims.With(victim)
		g.tell(Event{Kind: Struck, Actor: killer, Order: Order{Target: victim}})
	}
}

// collectOrders is M7.
func (g *game) collectOrders() {
	for seat := range (g.present() & g.able).All() {
		if open := g.open(seat, sim.SetOf(AtNight)); open != 0 {
			if order := g.Lineup.Ask(seat).Order(g.view(seat), open); g.take(seat, order) {
				g.add(seat, order)
			}
		}
	}
}

// open offers the seat its abilities of those moments that have a target now, and returns them. It tells the seat of
// tonight's victims, if one that is ready needs them.
func (g *game) open(seat sim.Seat, moments sim.Set[Moment]) (open Abilities) {
	card := g.cardAt(seat)
	for ability := range card.Abilities.All() {
		power := &card.Powers[ability]
		if !moments.Has(power.When) || !g.ready(seat, ability) || power.While != (Headcount{}) && !g.counts(power.While) {
			continue
		}
		if power.Shared && (g.holders[g.roles[seat]]&g.present()).First() != seat {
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
	g.offer, g.offeredTo = open, seat.Set()
	return open
}

// ready reports whether the seat has a use left of the ability, and may spend it in a phase of this number.
func (g *game) ready(seat sim.Seat, ability Ability) bool {
	return g.usesLeft[seat][ability] > 0 && g.cardAt(seat).Powers[ability].Only.Has(g.phase.Number)
}

func (g *game) targets(seat sim.Seat, ability Ability) sim.Seats {
	power, targets := &g.cardAt(seat).Powers[ability], g.alive
	if power.OnVotedOut {
		targets = g.justVotedOut
	}
	if !power.SelfOnly.Has(g.phase.Number) {
		targets = targets.Without(seat)
	}
	if power.OnVictim {
		targets &= only(g.told.Has(seat), g.victims)
	}
	if !power.NoRepeat {
		return targets
	}
	for user := range (g.sharers(seat, ability) & g.orderedEarlier).All() {
		if last := g.earlier[user]; last.Ability == ability {
			targets = targets.Without(last.Target)
		}
	}
	return targets
}

// take checks the answer to the offer, and spends a use on it. It reports whether there is an order.
func (g *game) take(seat sim.Seat, order Order) bool {
	if g.offeredTo = 0; order.Ability == NoAbility {
		return false
	}
	if !g.offer.Has(order.Ability) {
		table.IllegalAbility(order.Ability, g.offer, g.names.abilities)
	}
	table.Must(order.Target, g.targets(seat, order.Ability), &g.names.abilities[order.Ability])
	for user := range g.sharers(seat, order.Ability).All() {
		spend(&g.usesLeft[user][order.Ability])
	}
	g.tell(Event{Kind: Did, Actor: seat, Order: order})
	return true
}

// misses reports whether a kill comes to nothing by its `works_on` or its `chance`.
func (g *game) misses(a *action) bool {
	misses := a.MissesOn.Has(g.roles[a.Target])
	if !misses && a.Misses > 0 {
		coin := &missing
		if a.When.IsTrigger() {
			coin = &missingLast
		}
		misses = g.Tossed(coin, a.actor, g.Dice.Host.Chance(a.Misses))
	}
	if misses {
		g.note(a.event(missed))
	}
	return misses
}

// backfire returns the actor, if the action puts them out.
func (g *game) backfire(a *action) sim.Seats {
	if !a.BackfiresOn.Has(g.roles[a.Target]) {
		return 0
	}
	g.note(a.event(backfired))
	return a.actor.Set()
}

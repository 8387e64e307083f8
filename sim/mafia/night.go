package mafia

import "github.com/bansha/bansha/sim"

// playNight is M6 to M12.
func (g *game) playNight() {
	g.teamsStrike()
	g.collectOrders()
	g.resolveBlocks()
	g.resolveKills()
	g.giveResults()
	for seat := range g.ordered.All() {
		g.earlier[seat] = g.orders[seat]
	}
	g.orderedEarlier = g.ordered
}

// resolveBlocks is M8.
func (g *game) resolveBlocks() {
	for waiting := g.doing(Block, g.ordered); waiting != 0; {
		next := waiting &^ g.named(waiting)
		if next == 0 {
			next = waiting &^ g.members[Town]
		}
		if next == 0 {
			next = waiting
		}
		blocker := next.First()
		target := g.orders[blocker].Target
		g.blocked, waiting = g.blocked.With(target), waiting.Without(blocker).Without(target)
		g.note(Event{Kind: blocked, Actor: blocker, Order: g.orders[blocker]})
	}
}

// resolveKills is M9 to M11.
func (g *game) resolveKills() {
	killers := g.doing(Kill, ^g.blocked)
	attacked := g.named(killers)
	for killer := range killers.All() {
		g.silenced |= only(g.powerOf(killer).Unstoppable, g.orders[killer].Target.Set())
	}
	for _, s := range g.strikes[Mafia:] {
		attacked |= only(s.killer&^g.blocked != 0, s.victim)
	}
	dead := g.silenced
	for target := range (attacked &^ g.silenced).All() {
		kills := g.naming(target, killers).Len() + (g.strikersOf(target) &^ g.blocked).Len()
		dead |= only(g.stop(kills, target) > 0, target.Set())
	}
	g.doomed |= dead
	g.note(Event{Kind: killed, Seats: dead})
}

// stop returns how many of the kills on the target are left over (M11).
func (g *game) stop(kills int, target sim.Seat) int {
	visitors := g.naming(target, ^g.blocked)
	for _, effect := range [...]Effect{Protect, Intercept} {
		for savers := g.doing(effect, visitors); savers != 0 && kills > 0; savers, kills = savers.Rest(), kills-1 {
			saver := savers.First()
			g.doomed |= only(effect == Intercept, saver.Set())
			g.note(Event{Kind: saved, Actor: saver, Order: g.orders[saver]})
		}
	}
	for ; g.vestsLeft[target] > 0 && kills > 0; kills-- {
		spend(&g.vestsLeft[target])
		g.note(Event{Kind: saved, Actor: sim.NoSeat, Order: Order{Target: target}})
	}
	return kills
}

// strikersOf returns those who make a team's kill on the target.
func (g *game) strikersOf(target sim.Seat) (killers sim.Seats) {
	for _, s := range g.strikes[Mafia:] {
		killers |= only(s.victim.Has(target), s.killer)
	}
	return killers
}

// visitedBy returns those whom the seat visits tonight (M9).
func (g *game) visitedBy(seat sim.Seat) sim.Seats {
	visited := g.named(seat.Set())
	for _, s := range g.strikes[Mafia:] {
		visited |= only(s.killer.Has(seat), s.victim)
	}
	return only(!g.blocked.Has(seat), visited)
}

// giveResults is M12.
func (g *game) giveResults() {
	for seat := range g.ordered.All() {
		power, order := g.powerOf(seat), g.orders[seat]
		if g.blocked.Has(seat) {
			if power.Do&Informing != 0 {
				g.tell(Event{Kind: NoResult, Actor: seat, Order: order})
			}
			continue
		}
		if power.Do.Has(Inspect) {
			g.inspect(seat, order)
		}
		if power.Do.Has(Track) {
			g.tell(Event{Kind: Tracked, Actor: seat, Order: order, Seats: g.visitedBy(order.Target)})
		}
		if power.Do.Has(Watch) {
			visitors := (g.naming(order.Target, g.ordered) | g.strikersOf(order.Target)) &^ g.blocked
			g.tell(Event{Kind: Watched, Actor: seat, Order: order, Seats: visitors.Without(seat)})
		}
		if power.BackfiresOn.Has(g.roles[order.Target]) {
			g.doomed = g.doomed.With(seat)
			g.note(Event{Kind: backfired, Actor: seat, Order: order})
		}
	}
}

// inspect gives the result of an inspection, by night or by a trigger.
func (g *game) inspect(actor sim.Seat, order Order) {
	power, seen := &g.cardAt(actor).Powers[order.Ability], g.cardAt(order.Target).AppearsAs
	e := Event{Kind: FoundFaction, Actor: actor, Order: order, Faction: g.rules.Cards[seen].Faction}
	if power.LearnsRole {
		e.Kind, e.Role = FoundRole, seen
	}
	if power.Public {
		e.Ability = NoAbility
		g.announce(e)
	} else {
		g.tell(e)
	}
}

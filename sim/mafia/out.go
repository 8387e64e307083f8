package mafia

import "github.com/bansha/bansha/sim"

// goOut is M13 and M14.
func (g *game) goOut() {
	queue := &g.queue
	queue[0] = g.putOut(g.doomed)
	for next, end := 0, 1; next < end; next++ {
		for seat := range (queue[next] & g.able &^ g.absent).All() {
			if victim := g.trigger(seat); victim != 0 {
				queue[end] = g.putOut(victim)
				end++
			}
		}
	}
}

// putOut takes the seats out of the game, with those who die with them, and announces and returns them all.
func (g *game) putOut(seats sim.Seats) sim.Seats {
	for seat := range (seats & g.linked).All() {
		seats |= g.holders[g.roles[seat]] & g.alive
	}
	g.alive &^= seats
	g.roleKnown |= only(g.rules.Reveal == RevealRole, seats)
	g.factionKnown |= only(g.rules.Reveal != RevealNone, seats)
	g.announce(Event{Kind: WentOut, Seats: seats})
	return seats
}

// trigger lets a player who has gone out use a trigger, and returns whom it kills.
func (g *game) trigger(seat sim.Seat) (victim sim.Seats) {
	var moments sim.Set[Moment]
	if !g.silenced.Has(seat) {
		moments = moments.With(WhenOut)
	}
	if g.votedOut.Has(seat) {
		moments = moments.With(WhenVotedOut)
	}
	open := g.open(seat, moments)
	if open == 0 {
		return 0
	}
	order := g.take(seat, g.Lineup.Ask(seat).Trigger(g.view(seat), open), open)
	if order.Ability == NoAbility {
		return 0
	}
	g.announce(Event{Kind: Triggered, Actor: seat, Order: Order{Target: order.Target}})
	power := &g.cardAt(seat).Powers[order.Ability]
	if power.Do.Has(Inspect) {
		g.inspect(seat, order)
	}
	victim = only(power.Do.Has(Kill), order.Target.Set())
	g.silenced |= only(power.Unstoppable, victim)
	return victim
}

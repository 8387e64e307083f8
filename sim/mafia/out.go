package mafia

import "github.com/bansha/bansha/sim"

// goOut is M13 to M15 for these seats. Those of them who are unlinked take nobody along by a link (M21).
func (g *game) goOut(seats, unlinked sim.Seats) {
	queue, speaking := &g.queue, g.hasLastWords()
	if queue[0] = g.putOut(seats, unlinked); g.rules.WinAtOnce && g.judge() {
		return
	}
	for next, end := 0, 1; next < end; next++ {
		for seat := range (queue[next] & (g.triggering | only(speaking || g.rules.Sheriff, g.Seats))).All() {
			if speaking {
				g.lastWords(seat)
			}
			if g.sheriff.Has(seat) {
				g.passBadge(seat)
			}
			if victim := g.trigger(seat); victim != 0 {
				if queue[end], end = g.putOut(victim, 0), end+1; g.rules.WinAtOnce && g.judge() {
					return
				}
			}
		}
	}
	g.judge()
}

// putOut takes the seats out of the game with all who follow them, and returns them all.
func (g *game) putOut(seats, unlinked sim.Seats) sim.Seats {
	seats = g.withFellows(seats)
	for pulling := seats & g.linkers &^ unlinked; pulling != 0; {
		linker := pulling.First()
		pulled := g.withFellows(g.linkedTo[linker].Set()&g.alive) &^ seats
		if pulled != 0 {
			g.note(Event{Kind: followed, Actor: linker, Order: Order{Target: g.linkedTo[linker]}})
		}
		seats, pulling = seats|pulled, pulling.Rest()|pulled&g.linkers
		g.silenced |= pulled
	}
	g.bury(seats)
	return seats
}

// withFellows returns the seats, and the living who die together with them.
func (g *game) withFellows(seats sim.Seats) sim.Seats {
	for seat := range (seats & g.fated).All() {
		seats |= g.holders[g.roles[seat]] & g.alive
	}
	return seats
}

func (g *game) bury(seats sim.Seats) {
	g.alive &^= seats
	g.roleKnown |= only(g.rules.Reveal == RevealRole, seats)
	g.factionKnown |= only(g.rules.Reveal != RevealNone, seats)
	g.announce(Event{Kind: WentOut, Seats: seats})
}

// hasLastWords is M19, for those who go out in this phase.
func (g *game) hasLastWords() bool {
	return g.rules.LastWords == AllLastWords || g.rules.LastWords == UsualLastWords && (!g.phase.Night || g.phase.Number == 1)
}

func (g *game) lastWords(seat sim.Seat) {
	g.Forum.Leaving = seat.Set()
	g.talk(seat.Set(), 1)
	g.Forum.Leaving = 0
}

// trigger lets a player who has gone out use a trigger, and returns whom it kills.
func (g *game) trigger(seat sim.Seat) (victim sim.Seats) {
	var moments sim.Set[Moment]
	if g.destroyed.Has(seat) {
		moments = moments.With(WhenSelfDestructing)
	} else if !g.silenced.Has(seat) {
		moments = moments.With(WhenOut)
	}
	if g.votedOut.Has(seat) {
		moments = moments.With(WhenVotedOut)
	}
	if !(g.triggering &^ g.absent).Has(seat) || g.open(seat, moments) == 0 {
		return 0
	}
	order := g.Lineup.Ask(seat).Trigger(g.view(seat), g.offer)
	if !g.take(seat, order) {
		return 0
	}
	a := g.add(seat, order)
	g.announce(Event{Kind: Triggered, Actor: seat, Order: Order{Target: a.Target}})
	if a.Do.Has(Inspect) {
		g.inspect(a)
	}
	return g.shoot(a)
}

// shoot returns whom a trigger or a day ability kills.
func (g *game) shoot(a *action) (victim sim.Seats) {
	if !a.Do.Has(Kill) || g.misses(a) {
		return 0
	}
	g.silenced |= only(a.Unstoppable, a.Target.Set())
	g.note(a.event(hit))
	return a.Target.Set()
}

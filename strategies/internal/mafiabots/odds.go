package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/strategies/internal/posterior"
)

// This file turns the thread into odds on who is in a team. It starts afresh each time, since a card that is turned over
// changes what every earlier word is worth, and spares the worlds a seat.

// worldRoom is the most worlds that are kept.
const worldRoom = 64

// sure bounds a leaning either way.
const sure = 1e6

func (c *council) reckon() {
	open := c.everyone &^ c.inTown &^ c.inTeam &^ c.murdered
	c.lean(open)
	var bySize [sim.MaxPlayers + 1]float64
	most := 0
	for i := range c.deals {
		if n := int(c.deals[i].teamSize) - c.inTeam.Len(); n >= 0 {
			bySize[n], most = bySize[n]+c.deals[i].oddsOfSet, max(most, n)
		}
	}
	counted := open & (c.alive | c.claimants | c.mentioned)
	c.worlds.Begin(counted, open&^counted, bySize[:most+1], &c.leanings)
	c.fitClaims(open)
	for i := range c.testimony {
		switch w := &c.testimony[i]; {
		case !(w.seats() & open).Several():
		case w.compared() == 0:
			c.worlds.Cross(w.speaker, w.subject, posterior.Table{{w.honest.town, w.honest.team}, {w.invented.town, w.invented.team}})
		default:
			c.worlds.Weigh(w.seats()&open, func(members sim.Seats) float64 { return w.likelihood(members | c.inTeam) })
		}
	}
	if open&^c.alive != 0 { // the game goes on
		c.worlds.Name(counted &^ c.alive)
		shown, most := (c.inTeam & c.alive).Len(), c.alive.Len()
		if c.byParity {
			most = (most - 1) / 2
		}
		c.worlds.Bound(c.alive, c.solver.TownWinsAt+1-shown, most-shown)
	}
	c.worlds.Reckon(&c.odds)
	for seat := range c.inTeam.All() {
		c.odds[seat] = 1
	}
	_, members := c.odds.Summary(c.alive)
	c.members, c.judged = max(1, int(members+0.5)), counted|c.everyone&^open
}

// lean gathers the clues that bear on one open seat alone.
func (c *council) lean(open sim.Seats) {
	// One who says that they are plain is so no hiding place for a power.
	plainness := float64(max(1, c.census.silent) / max(0.5, c.census.hidden[c.plain%maxRoles]))
	for seat := range open.All() {
		c.leanings[seat] = c.guilt[seat] * float64(c.looks[seat]) * (1 + when(c.liars.Has(seat), sure))
		if c.claimed[c.plain].Has(seat) {
			c.leanings[seat] *= plainness
		}
	}
	for i := range c.testimony {
		w := &c.testimony[i]
		if w.honest = c.weigh(w); (w.seats() & open).Len() == 1 {
			seat := w.seats() & open
			c.leanings[seat.First()] *= (w.likelihood(c.inTeam|seat) + 1/sure) / (w.likelihood(c.inTeam) + 1/sure)
		}
	}
	for seat := range open.All() {
		c.leanings[seat] = min(max(c.leanings[seat], 1/sure), sure)
	}
}

func (w *testimony) seats() sim.Seats { return w.speaker.Set() | w.subject.Set() | w.compared() }

// likelihood returns the chance of the testimony, if those are the members of the teams.
func (w *testimony) likelihood(members sim.Seats) float64 {
	l := &w.honest
	if members.Has(w.speaker) {
		l = &w.invented
	}
	if members.Has(w.subject) != (members&w.compared() != 0) {
		return l.team
	}
	return l.town
}

// fitClaims weighs each world by the ways to deal the town's cards in it. It takes a few roles at a time, so that those worlds
// which no deal allows are gone before any are sampled.
func (c *council) fitClaims(open sim.Seats) {
	const atATime = 5
	if c.claimants&open == 0 {
		return
	}
	var done, roles mafia.Roles
	var batch sim.Seats
	for rest := c.claimable; rest != 0; rest = rest.Rest() {
		role := rest.First()
		if c.claimed[role] != 0 || (c.due & c.unseen).Has(role) {
			roles, batch = roles.With(role), batch|c.claimed[role]&open
		}
		if batch.Len() >= atATime || !rest.Several() && roles != done {
			c.worlds.Weigh(batch, func(members sim.Seats) float64 {
				if done == 0 {
					return c.fit(roles, members|c.inTeam)
				}
				return c.fit(roles, members|c.inTeam) / max(tiny, c.fit(done, members|c.inTeam))
			})
			done, batch = roles, 0
		}
	}
}

// fit returns the chance that those who claim the roles, and are not members, have them, and that no other holder has had to speak.
func (c *council) fit(roles mafia.Roles, members sim.Seats) (chance float64) {
	for i := range c.deals {
		d := &c.deals[i]
		ways, seats, town := d.odds, 1.0, d.town
		for rest := roles; rest != 0 && ways > 0; rest = rest.Rest() {
			role := rest.First() % maxRoles
			left, honest := d.left[role], c.claimed[role]&^members
			for range honest.Len() {
				ways, seats, left, town = ways*float64(max(0, left)), seats*float64(max(1, town)), left-1, town-1
			}
			for ; left > 0 && c.due.Has(role) && !(c.fellows.Has(role) && honest != 0); left-- {
				ways *= c.hiding[role]
			}
		}
		chance += ways / seats
	}
	return chance
}

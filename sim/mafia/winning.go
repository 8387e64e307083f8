package mafia

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia/internal/language"
)

// A standing is all that winning depends on.
type standing struct {
	holders         [language.MaxRoles]sim.Seats // by role, living or not
	members         [factionCount]sim.Seats      // likewise by faction
	alive, votedOut sim.Seats
}

func (s *standing) hold(rules *Rules, role Role, seats sim.Seats) {
	s.holders[role] = seats
	s.members[rules.Cards[role].Faction] |= seats
}

// winner returns the first faction that has a living member, and meets one of its conditions; or else the only one that has.
func (s *standing) winner(rules *Rules) (_ sim.Faction, won bool) {
	for faction := range factionCount {
		if s.members[faction]&s.alive == 0 {
			continue
		}
		for i := range rules.Factions[faction].Wins {
			if s.meets(faction, &rules.Factions[faction].Wins[i]) {
				return faction, true
			}
		}
	}
	for faction := range factionCount {
		if s.alive != 0 && s.alive&^s.members[faction] == 0 {
			return faction, true
		}
	}
	return sim.NoWinner, false
}

func (s *standing) meets(faction sim.Faction, c *Condition) bool {
	if c.Test == Parity {
		return s.members[Mafia+Rival-faction]&s.alive == 0 && 2*(s.members[faction]&s.alive).Len() >= s.alive.Len()
	}
	var group sim.Seats
	for role := range (c.Group & (1<<language.MaxRoles - 1)).All() {
		group |= s.holders[role]
	}
	if c.Test == Left {
		return (group & s.alive).Len() <= c.Count
	}
	return (group & s.votedOut).Len() >= c.Count
}

// outcome is M15.
func (g *game) outcome() (_ sim.Outcome, over bool) {
	switch winner, won := g.winner(&g.rules); {
	case won:
		return sim.Outcome{Winner: winner, Ending: sim.Ending(winner), Days: g.days}, true
	case g.alive == 0:
		return sim.Outcome{Winner: sim.NoWinner, Ending: allOut, Days: g.days}, true
	}
	return sim.Outcome{Winner: sim.NoWinner, Ending: unfinished, Days: g.days}, g.days == sim.MaxDays
}

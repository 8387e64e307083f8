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

var townFirst, teamsFirst = [...]sim.Faction{Town, Mafia, Rival}, [...]sim.Faction{Mafia, Rival, Town}

// winner returns the first faction that has a living member, and meets one of its conditions; or else the only one that has.
func (s *standing) winner(rules *Rules) (_ sim.Faction, won bool) {
	order := &townFirst
	if rules.WinAtOnce {
		order = &teamsFirst
	}
	for _, faction := range order {
		if s.members[faction] != 0 && s.wins(rules, faction) {
			return faction, true
		}
	}
	for faction := range factionCount {
		if s.alive != 0 && s.alive&^s.members[faction] == 0 {
			return faction, true
		}
	}
	return sim.NoWinner, false
}

func (s *standing) wins(rules *Rules, faction sim.Faction) bool {
	wins := rules.Factions[faction].Wins
	for i := 0; i < len(wins) && s.members[faction]&s.alive != 0; i++ {
		if s.meets(faction, &wins[i]) {
			return true
		}
	}
	return false
}

// holding returns the players who have the roles, living or not.
func (s *standing) holding(roles Roles) (group sim.Seats) {
	for role := range (roles & (1<<language.MaxRoles - 1)).All() {
		group |= s.holders[role]
	}
	return group
}

func (s *standing) counts(h Headcount) bool {
	n := (s.holding(h.Group) & s.alive).Len()
	return h.Least <= n && n <= h.Most
}

func (s *standing) meets(faction sim.Faction, c *Condition) bool {
	if c.Test == Parity {
		return s.members[Mafia+Rival-faction]&s.alive == 0 && 2*(s.members[faction]&s.alive).Len() >= s.alive.Len()
	}
	group := s.holding(c.Group)
	if c.Test == Left {
		return (group & s.alive).Len() <= c.Count
	}
	return (group & s.votedOut).Len() >= c.Count
}

// judge is M15, but for the last day. It reports whether the game is over.
func (g *game) judge() bool {
	if winner, won := g.winner(&g.rules); won {
		g.end(winner, sim.Ending(winner))
	} else if g.alive == 0 {
		g.end(sim.NoWinner, allOut)
	}
	return g.over
}

// judgeKnifeFirst ends the game if a team meets a goal by the teams' kills alone (M20).
func (g *game) judgeKnifeFirst() {
	dead, supposed := g.knifed&g.doomed, g.standing
	supposed.alive &^= dead
	for team := Mafia; team <= Rival && !g.over; team++ {
		if supposed.wins(&g.rules, team) {
			g.note(Event{Kind: knifeFirst, Seats: g.doomed &^ dead})
			g.bury(dead)
			g.end(team, sim.Ending(team))
		}
	}
}

func (g *game) end(winner sim.Faction, ending sim.Ending) {
	g.outcome, g.over = sim.Outcome{Winner: winner, Ending: ending, Days: g.days}, true
}

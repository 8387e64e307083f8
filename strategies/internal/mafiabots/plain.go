package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/strategies/internal/endgame"
)

// plainForm returns the game as a count of heads sees it, with the teams taken as one.
func (l *lore) plainForm() endgame.Rules {
	teamRoles, side := l.dealt&^l.town, &l.Factions[l.firstTeam()]
	rules := endgame.Rules{
		KillsOn: side.KillNights.Has, NightFirst: l.NightFirst, MaySkip: !l.NoSkip, Settled: settled(side.KillNights),
		Linked:     !teamRoles.Several() && l.Cards[teamRoles.First()].DieTogether,
		ShootsOn:   l.lastActs(func(p *mafia.Power) bool { return p.Do.Has(mafia.Kill) }),
		InspectsOn: l.lastActs(func(p *mafia.Power) bool { return p.Public }),
	}
	for _, c := range l.Factions[mafia.Town].Wins {
		switch group, cards := c.Group&l.dealt, l.cardsOf(c.Group); {
		case group == teamRoles && c.Test == mafia.Left:
			rules.TownWinsAt = max(rules.TownWinsAt, c.Count)
		case group == teamRoles:
			rules.TownWinsAt = max(rules.TownWinsAt, cards-c.Count)
		case group&l.town == 0 && cards == 1:
			rules.Boss = true
		}
	}
	for _, c := range side.Wins {
		if c.Test == mafia.Left && c.Group&l.dealt == l.town {
			rules.TownLosesAt = max(rules.TownLosesAt, c.Count)
		} else if c.Test == mafia.Left && c.Group&teamRoles == 0 { // the team will kill about one too many on the way
			rules.TownLosesAt = max(rules.TownLosesAt, l.cardsOf(l.town)-l.cardsOf(c.Group)+c.Count-1)
		}
	}
	for role := range l.town.All() {
		for ability := range l.Cards[role].Abilities.All() {
			if power := &l.Cards[role].Powers[ability]; power.When != mafia.AtNight {
				rules.Settled = max(rules.Settled, settled(power.Only))
			}
		}
	}
	return rules
}

func (l *lore) firstTeam() sim.Faction { return l.Cards[(l.dealt &^ l.town).First()].Faction }

// settled returns the number from which a schedule repeats, or one that no usual game reaches.
func settled(s mafia.Schedule) uint8 {
	if s.Last < endgame.MaxHeads {
		return s.Last + 1
	}
	return min(s.First, endgame.MaxHeads)
}

// cardsOf returns how many players have the roles in the first deal.
func (l *lore) cardsOf(roles mafia.Roles) (n int) {
	for role := range (roles & l.dealt).All() {
		n += l.Deals[0][role]
	}
	return n
}

// lastActs returns, by day, whether the plain role has such a trigger. Any other would be claimed, and so spared.
func (l *lore) lastActs(such func(*mafia.Power) bool) func(day uint8) bool {
	var only mafia.Schedule // of no day
	if l.plain != noRole {
		card := &l.Cards[l.plain]
		for ability := range card.Abilities.All() {
			if power := &card.Powers[ability]; such(power) {
				only = power.Only
			}
		}
	}
	return only.Has
}

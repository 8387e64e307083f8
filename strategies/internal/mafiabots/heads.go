package mafiabots

import (
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/strategies/internal/endgame"
	"github.com/bansha/bansha/strategies/internal/posterior"
)

// This file counts the living, by side and by role.

// plainForm returns the game as a count of heads sees it, with the teams taken as one.
func (l *lore) plainForm() endgame.Rules {
	teamRoles, side := l.dealt&^l.town, &l.Factions[l.teams.First()]
	rules := endgame.Rules{
		NightFirst: l.NightFirst, MaySkip: !l.NoSkip, Settled: settled(side.KillNights),
		Linked:     !teamRoles.Several() && l.Cards[teamRoles.First()].DieTogether,
		ShootsOn:   l.lastActs(func(p *mafia.Power) bool { return p.Do.Has(mafia.Kill) }),
		InspectsOn: l.lastActs(func(p *mafia.Power) bool { return p.Public }),
		Kills: func(night uint8, _ int) (fewest, most int) {
			if most = int(when(side.KillNights.Has(night), 1)); l.MayHoldFire && l.NoSkip { // a town that can skip undoes a night's rest
				return 0, most
			}
			return most, most
		},
	}
	for _, c := range l.Factions[mafia.Town].Wins {
		switch group, cards := c.Group&l.dealt, l.MostDealt(c.Group); {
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
			rules.TownLosesAt = max(rules.TownLosesAt, l.MostDealt(l.town)-l.MostDealt(c.Group)+c.Count-1)
		}
	}
	l.Having(sim.SetOf(l.plain), func(p *mafia.Power) bool {
		rules.Settled = max(rules.Settled, settled(p.Only))
		return false
	})
	return rules
}

// settled returns the number from which a schedule repeats, or one that no usual game reaches.
func settled(s mafia.Schedule) uint8 {
	if s.Last < endgame.MaxHeads {
		return s.Last + 1
	}
	return min(s.First, endgame.MaxHeads)
}

// lastActs returns, by day, whether the plain role has such a trigger. Any other would be claimed, and so spared.
func (l *lore) lastActs(such func(*mafia.Power) bool) func(day uint8) bool {
	return func(day uint8) bool {
		return l.Having(sim.SetOf(l.plain), func(p *mafia.Power) bool { return such(p) && p.Only.Has(day) }) != 0
	}
}

// huntsOf returns the goals by which a team wins once some of the town's roles are out.
func (l *lore) huntsOf() (hunts []mafia.Condition) {
	for team := range l.teams.All() {
		hunts = append(hunts, l.Factions[team].Wins...)
	}
	hunts = slices.DeleteFunc(hunts, func(c mafia.Condition) bool {
		return c.Test != mafia.Left || l.town&^c.Group == 0 || l.town&c.Group == 0
	})
	return append([]mafia.Condition(nil), hunts...)
}

func (c *council) killsLeft() uint8 {
	team := c.teams.First()
	if limit := c.Factions[team].Kills; limit != sim.Unlimited {
		return uint8(limit) - c.kills[team]
	}
	return sim.Unlimited
}

// heads counts the living for the solver, if so many of them are in a team.
func (c *council) heads(members int) (h endgame.Heads, now endgame.Moment) {
	living := c.alive.Len()
	if living <= endgame.MaxHeads {
		h.Cleared = int8(min((c.alive &^ c.cues[over3]).Len(), max(0, living-members)))
		h.Exposed = int8(min((c.alive & c.cues[over85]).Len(), members))
	}
	h.Hidden, h.Unproven = int8(members)-h.Exposed, int8(living-members)-h.Cleared
	return h, endgame.Moment{Number: c.phase.Number, Night: c.phase.Night, KillsLeft: c.killsLeft()}
}

// claimingGain returns what the town gains by the count of heads if every power claims, less the usual price of showing them.
func (c *council) claimingGain() float64 {
	const price = 0.08
	heads, now := c.heads(c.members)
	claimed := heads
	if c.alive.Len() <= endgame.MaxHeads {
		powers := min(heads.Unproven, int8(c.census.silent-c.census.hidden[c.plain%maxRoles]+0.5))
		claimed.Unproven, claimed.Cleared = heads.Unproven-powers, heads.Cleared+powers
	}
	return c.solver.Chance(claimed, now) - c.solver.Chance(heads, now) - price
}

// A census is how many holders of each of the town's roles are thought to be alive.
type census struct {
	living [maxRoles]float32
	hidden [maxRoles]float32 // those of them who are silent
	silent float32           // of the town, alive
}

func (n *census) of(roles mafia.Roles) (holders float32) {
	for role := range (roles & (1<<maxRoles - 1)).All() {
		holders += n.living[role]
	}
	return holders
}

// graves returns the dead who may have held any card of the town's.
func (t *thread) graves() sim.Seats { return t.silent() &^ t.alive &^ t.hadLastWords }

// count takes a census by the odds.
func (c *council) count(odds *posterior.Odds, n *census) {
	inTown := func(seats sim.Seats) float32 {
		_, members := odds.Summary(seats)
		return float32(seats.Len()) - members
	}
	*n = census{silent: inTown(c.silent() & c.alive)}
	for seat := range (c.alive & c.inTown & c.known).All() {
		n.living[c.roles[seat]]++
	}
	// A deal counts for less if it has no room for those who are believed.
	claimed, named := c.claimsOf(c.claimants &^ c.known &^ odds.AtLeast(c.claimants, 0.5))
	var total float32
	for i := range c.deals {
		d := &c.deals[i]
		weight := float32(d.odds * (0.01 + when(d.holds(named, &claimed), 1)))
		for role := range (c.claimable & c.unseen).All() {
			n.hidden[role] += float32(weight * float32(d.left[role]))
		}
		total += weight
	}
	alive, plain := n.silent/max(1, n.silent+float32(c.graves().Len())), n.silent
	for role := range (c.claimable & c.unseen).All() {
		n.hidden[role] = max(0, n.hidden[role]/total-inTown(c.claimed[role])) * alive
		if (c.answered &^ c.fellows).Has(role) {
			n.hidden[role] = 0
		}
		n.living[role] += n.hidden[role] + inTown(c.claimed[role]&c.alive)
		plain -= n.hidden[role]
	}
	if c.plain != noRole {
		n.hidden[c.plain] = max(0, plain)
		n.living[c.plain] += n.hidden[c.plain] + inTown(c.claimed[c.plain]&c.alive)
	}
}

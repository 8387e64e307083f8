package mafiabots

import (
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
)

const (
	maxRoles            = 16           // that can be dealt
	noRole   mafia.Role = 2 * maxRoles // past those that others appear as
)

// lore is what anyone can read off the rules.
type lore struct {
	*mafia.Rules
	players       int
	dealt, town   mafia.Roles
	plain         mafia.Role  // the town's commonest role with nothing to tell, or noRole
	claimable     mafia.Roles // the town's other roles, unless they are announced
	teams         int
	hasCandidates bool // of an election or a run-off
	byParity      bool // a lone team wins by being half of the living
	powersHunted  bool // a team can win by killing only roles that would be claimed
	deals         []deal

	worth     [noRole + 1]float64       // how much a role does for its side: a night's inspection for good is 3
	atNight   [noRole + 1]mafia.Effects // what its night abilities do
	onExit    [noRole + 1]mafia.Effects // and its triggers
	public    mafia.Roles               // those that can inspect in public
	deceiving mafia.Roles               // those that an inspection takes for the other side

	townDoes, teamsDo            mafia.Effects // at night
	guards, selfGuards, watchers mafia.Roles   // the town's that can protect or watch a player night after night
	savers                       mafia.Roles   // those that can keep a kill from working

	seers, rescuers  mafia.Roles // the town's that learn a faction night after night, and that can save a known victim
	vouching         mafia.Roles // those whose holders name each other. Holders who share an ability stay hidden
	movers, draggers mafia.Roles // those with a day ability, and with a trigger for self-destructing
}

// A deal is one that may have been drawn, as far as the roles announced so far allow.
type deal struct {
	left       [maxRoles]int8 // by role, the cards that have not been announced
	town, team int8           // their sums
	teamSize   int8           // with those that have
	odds       float64
}

func newLore(rules *mafia.Rules) *lore {
	l := &lore{Rules: rules, players: rules.Players(), dealt: rules.Dealt(), plain: noRole, hasCandidates: rules.Sheriff || rules.RunOff}
	l.town = rules.RolesOf(mafia.Town) & l.dealt
	var cards [maxRoles]int
	for _, counts := range rules.Deals {
		l.deals = append(l.deals, l.newDeal(counts))
		for role, n := range counts {
			cards[role] += n
		}
	}
	for role := range l.dealt.All() {
		l.study(role)
		card := &l.Cards[role]
		if quiet := l.atNight[role] == 0 && !card.Revealed && !card.KnowEachOther; l.town.Has(role) && quiet &&
			(l.plain == noRole || cards[role] >= cards[l.plain]) {
			l.plain = role
		}
		if l.town.Has(role) && !card.Revealed {
			l.claimable = l.claimable.With(role)
		}
	}
	l.claimable = l.claimable.Without(l.plain)
	for team := mafia.Mafia; team <= mafia.Rival; team++ {
		if rules.RolesOf(team)&l.dealt != 0 {
			l.teams++
			l.powersHunted = l.powersHunted || slices.ContainsFunc(rules.Factions[team].Wins, func(c mafia.Condition) bool {
				return c.Test == mafia.Left && c.Group&l.dealt&^l.claimable == 0
			})
			l.byParity = l.teams == 1 && slices.Contains(rules.Factions[team].Wins, mafia.Condition{Test: mafia.Parity})
		}
	}
	return l
}

func (l *lore) newDeal(counts []int) deal {
	d := deal{odds: 1}
	for role, n := range counts {
		if d.left[role] = int8(n); l.town.Has(mafia.Role(role)) {
			d.town += int8(n)
		} else {
			d.team += int8(n)
		}
	}
	d.teamSize = d.team
	for i := range int(d.team) { // the chance that the teams have any given seats
		d.odds *= float64(i+1) / float64(l.players-i)
	}
	return d
}

// A role is strong if it is worth more than this.
const strong = 1

var effectWorth = [...]float64{
	mafia.Kill: 1.2, mafia.Protect: 1.3, mafia.Intercept: 0.5, mafia.Block: 1, mafia.Inspect: 3, mafia.Track: 1.3, mafia.Watch: 1.3, mafia.Link: 0.7,
}

func (l *lore) study(role mafia.Role) {
	const usualNights = 3
	card := &l.Cards[role]
	for ability := range card.Abilities.All() {
		power := &card.Powers[ability]
		if power.Public {
			l.public = l.public.With(role)
		}
		if power.When == mafia.ByDay {
			l.movers = l.movers.With(role)
			continue
		}
		if power.When == mafia.WhenSelfDestructing {
			l.draggers = l.draggers.With(role)
		}
		if power.When != mafia.AtNight {
			l.onExit[role] |= power.Do
			continue
		}
		l.atNight[role] |= power.Do
		l.post(role, power)
		nights := 0
		for night := range uint8(usualNights + 1) {
			if power.Only.Has(night + 1) {
				nights++
			}
		}
		effects := power.Do
		if power.OnVictim { // on one who is about to die, little else is of use
			effects &= guarding
		}
		if power.OnVotedOut { // it tells only of the dead
			nights = 1
		}
		for effect := range effects.All() {
			l.worth[role] += effectWorth[effect] * float64(min(nights, power.Uses+1, usualNights)) / usualNights
		}
	}
	if card.KnowEachOther && !card.Shares() {
		l.vouching = l.vouching.With(role)
	}
	l.worth[role] = min(l.worth[role], 4) + times(0.7, float64(max(0, card.Votes-1)))
	if l.looksGuilty(role) == l.town.Has(role) {
		l.deceiving = l.deceiving.With(role)
	}
	if l.town.Has(role) {
		l.townDoes |= l.atNight[role]
	} else {
		l.teamsDo |= l.atNight[role]
	}
	if card.Vests > 0 || l.atNight[role].Has(mafia.Protect) || l.atNight[role].Has(mafia.Block) && (l.town.Has(role) || l.twoTeams()) {
		l.savers = l.savers.With(role)
	}
}

// post lists the role among the rescuers, seers, guards or watchers, if the power makes it one.
func (l *lore) post(role mafia.Role, power *mafia.Power) {
	if l.town.Has(role) && power.OnVictim && power.Do.Has(mafia.Protect) {
		l.rescuers = l.rescuers.With(role)
	}
	if !l.town.Has(role) || power.Uses == 1 || power.OnVictim {
		return
	}
	if power.Do.Has(mafia.Inspect) && !power.OnVotedOut && !power.LearnsSame && !power.Public && !l.Cards[role].Revealed {
		l.seers = l.seers.With(role)
	}
	if power.Do&^mafia.Informing == sim.SetOf(mafia.Protect) {
		l.guards = l.guards.With(role)
	}
	if power.Self {
		l.selfGuards = l.selfGuards.With(role)
	}
	if power.Do.Has(mafia.Watch) {
		l.watchers = l.watchers.With(role)
	}
}

func (l *lore) twoTeams() bool {
	return l.RolesOf(mafia.Mafia)&l.dealt != 0 && l.RolesOf(mafia.Rival)&l.dealt != 0
}

// looksGuilty reports whether an inspection takes the role for one of a team.
func (l *lore) looksGuilty(role mafia.Role) bool {
	return l.Cards[l.Cards[role].AppearsAs].Faction != mafia.Town
}

// having returns the roles that are dealt and have one of the effects at night.
func (l *lore) having(effects mafia.Effects) (roles mafia.Roles) {
	for role := range l.dealt.All() {
		if l.atNight[role]&effects != 0 {
			roles = roles.With(role)
		}
	}
	return roles
}

package mafiabots

import (
	"cmp"
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/strategies/internal/policy"
)

const (
	maxRoles            = 16           // that can be dealt
	noRole   mafia.Role = 2 * maxRoles // past those that others appear as
)

// lore is what anyone can read off the rules.
type lore struct {
	*mafia.Rules
	everyone    sim.Seats
	dealt, town mafia.Roles
	plain       mafia.Role  // the town's commonest role with nothing to tell, or noRole
	claimable   mafia.Roles // the town's other roles, unless they are announced
	teams       sim.Set[sim.Faction]
	teamSizes   sim.Set[uint8] // of the teams together, in any deal
	deals       []deal

	kinds     [noRole + 1]kind
	abilities [maxRoles][]mafia.Ability // in the order of their actions
	atNight   [noRole + 1]mafia.Effects // what a role's night abilities do

	townDoes, teamsDo mafia.Effects // at night
	deceiving         mafia.Roles   // those that an inspection takes for the other side
	fellows           mafia.Roles   // those whose holders know each other
	savers            mafia.Roles   // those that can keep a kill from working
	goingOut          float64       // the chance that one of the town visits anybody, as another who does sees it
}

// A kind is a sort of role. Those that a team fears most come first.
type kind uint8

const (
	seer    kind = iota // learns a side night after night
	witness             // learns something less
	guard               // protects or blocks
	shooter
	passive // has nothing to do at night
	plain
	kinds
)

// An action is the main thing that a power does. A player who has several thinks of them in this order.
type action uint8

const (
	rescue action = iota // protects a known victim
	inspect
	follow
	watch
	jail // blocks and protects
	block
	protect
	intercept
	link
	shoot
	lastShot
	duel
	actions
)

func actionOf(p *mafia.Power) action {
	saves := p.Do&sim.SetOf(mafia.Protect, mafia.Intercept) != 0
	switch {
	case p.When == mafia.ByDay:
		return duel
	case p.Do.Has(mafia.Kill) && p.When.IsTrigger():
		return lastShot
	case p.Do.Has(mafia.Kill) && (p.Unstoppable || !saves):
		return shoot
	case saves && p.OnVictim:
		return rescue
	case p.Do.Has(mafia.Intercept):
		return intercept
	case p.Do.Has(mafia.Inspect):
		return inspect
	case p.Do.Has(mafia.Track):
		return follow
	case p.Do.Has(mafia.Watch):
		return watch
	case p.Do.Has(mafia.Block) && saves:
		return jail
	case p.Do.Has(mafia.Block):
		return block
	case saves:
		return protect
	}
	return link
}

func (a action) saves() bool { return a == rescue || a == protect || a == intercept }

func newLore(rules *mafia.Rules) *lore {
	l := &lore{Rules: rules, everyone: sim.FirstSeats(rules.Players()), dealt: rules.Dealt(), plain: noRole}
	l.town = rules.RolesOf(mafia.Town) & l.dealt
	for _, counts := range rules.Deals {
		d := l.newDeal(counts)
		l.deals, l.teamSizes = append(l.deals, d), l.teamSizes.With(uint8(d.teamSize))
	}
	for role := range l.dealt.All() {
		l.study(role)
	}
	l.claimable = l.claimable.Without(l.plain)
	l.kinds[l.plain], l.kinds[noRole] = plain, plain
	visitors := l.MostDealt(l.town & l.having(func(p *mafia.Power) bool { return p.When == mafia.AtNight }))
	l.goingOut = min(0.9, float64(max(0, visitors-1))/float64(l.MostDealt(l.town)))
	return l
}

func (l *lore) study(role mafia.Role) {
	card := &l.Cards[role]
	l.kinds[role] = passive
	for ability := range card.Abilities.All() {
		if power := &card.Powers[ability]; power.When == mafia.AtNight {
			l.atNight[role], l.kinds[role] = l.atNight[role]|power.Do, min(l.kinds[role], kindOf(power))
		}
	}
	l.abilities[role] = slices.SortedStableFunc(card.Abilities.All(), func(a, b mafia.Ability) int {
		return cmp.Compare(actionOf(&card.Powers[a]), actionOf(&card.Powers[b]))
	})
	l.deceiving |= policy.If(role, l.looksGuilty(role) == l.town.Has(role))
	l.fellows |= policy.If(role, card.KnowEachOther || card.Shares())
	l.savers |= policy.If(role, card.Vests > 0 || l.atNight[role]&sim.SetOf(mafia.Protect, mafia.Block) != 0)
	if !l.town.Has(role) {
		l.teams, l.teamsDo = l.teams.With(card.Faction), l.teamsDo|l.atNight[role]
		return
	}
	l.townDoes, l.claimable = l.townDoes|l.atNight[role], l.claimable|policy.If(role, !card.Revealed)
	quiet := l.atNight[role] == 0 && !card.Revealed && !card.KnowEachOther
	if quiet && l.MostDealt(sim.SetOf(role)) >= l.MostDealt(sim.SetOf(l.plain)) {
		l.plain = role
	}
}

func kindOf(p *mafia.Power) kind {
	switch a := actionOf(p); {
	case a == inspect && p.Uses > 1 && !p.OnVotedOut && !p.OnVictim && !p.LearnsSame:
		return seer
	case p.Do&mafia.Informing != 0:
		return witness
	case a == shoot || a == rescue || a == link:
		return shooter
	}
	return guard
}

// having returns the roles that are dealt and have such a power.
func (l *lore) having(such func(*mafia.Power) bool) mafia.Roles { return l.Having(l.dealt, such) }

// doing returns those that have one of the actions.
func (l *lore) doing(some ...action) mafia.Roles {
	return l.having(func(p *mafia.Power) bool { return slices.Contains(some, actionOf(p)) })
}

// looksGuilty reports whether an inspection takes the role for one of a team.
func (l *lore) looksGuilty(role mafia.Role) bool {
	return l.Cards[l.Cards[role].AppearsAs].Faction != mafia.Town
}

// An exit is what it means for a role to self-destruct, and not be voted out.
type exit uint8

const (
	costsNothing exit = iota
	setsOff           // a trigger
	forfeits          // one, or a link
	exits
)

func (l *lore) exitOf(role mafia.Role) exit {
	switch {
	case l.Having(sim.SetOf(role), func(p *mafia.Power) bool { return p.When == mafia.WhenSelfDestructing }) != 0:
		return setsOff
	case l.Having(sim.SetOf(role), func(p *mafia.Power) bool { return p.When.IsTrigger() || p.Do.Has(mafia.Link) }) != 0:
		return forfeits
	}
	return costsNothing
}

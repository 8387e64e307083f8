package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/strategies/internal/policy"
)

// A trait is a way in which setups differ, and for which the expert has learned to adjust.
type trait uint8

const (
	smallTable trait = iota
	largeTable
	oneMember
	fewMembers
	manyMembers
	twoTeams
	restsSomeNights
	huntsGroups
	secretDeal

	nightFirst
	hidesRoles
	hidesSides
	noSkip
	someLastWords
	allLastWords
	electsSheriff
	selfDestructs
	absence

	dealsSeer
	dealsFollower
	dealsGuard
	dealsBlocker
	dealsRescuer
	dealsShooter
	dealsDuellist
	dealsFellows
	dealsDeceiver
	fewPowers
	manyPowers
	teamBlocks
	teamLooks
	teamShoots

	readsPeople
	readsWell

	traitCount
)

func (c *council) traitsOfRules() policy.Traits {
	players, members := c.Players(), c.MostDealt(c.dealt&^c.town)
	powers := c.MostDealt(c.town.Without(c.plain))
	town := func(some ...action) bool { return c.doing(some...)&c.town != 0 }
	team := func(some ...action) bool { return c.doing(some...)&^c.town != 0 }
	side := &c.Factions[c.teams.First()]
	return policy.TraitsOf([]bool{
		smallTable:      players <= 8,
		largeTable:      players >= 14,
		oneMember:       members == 1,
		fewMembers:      100*members <= 21*players,
		manyMembers:     100*members >= 29*players,
		twoTeams:        c.teams.Several(),
		restsSomeNights: side.Kills != sim.Unlimited || !side.KillNights.Has(2) || !side.KillNights.Has(3),
		huntsGroups:     c.hunts != nil,
		secretDeal:      len(c.Deals) > 1,
		nightFirst:      c.NightFirst,
		hidesRoles:      c.Reveal != mafia.RevealRole,
		hidesSides:      c.Reveal == mafia.RevealNone,
		noSkip:          c.NoSkip,
		someLastWords:   c.LastWords != mafia.NoLastWords,
		allLastWords:    c.LastWords == mafia.AllLastWords,
		electsSheriff:   c.Sheriff,
		selfDestructs:   c.SelfDestruct,
		absence:         c.Absence >= 0.05,
		dealsSeer:       c.town&c.having(func(p *mafia.Power) bool { return p.When == mafia.AtNight && kindOf(p) == seer }) != 0,
		dealsFollower:   town(follow, watch),
		dealsGuard:      town(protect, intercept),
		dealsBlocker:    town(jail, block),
		dealsRescuer:    town(rescue),
		dealsShooter:    town(shoot),
		dealsDuellist:   town(duel),
		dealsFellows:    c.fellows&c.town != 0,
		dealsDeceiver:   c.deceiving != 0,
		fewPowers:       powers <= 1,
		manyPowers:      5*powers >= 2*(players-members),
		teamBlocks:      team(jail, block),
		teamLooks:       team(inspect, follow, watch),
		teamShoots:      team(shoot, lastShot, duel, link),
		readsPeople:     c.Reads > sim.NoReads,
		readsWell:       c.Reads >= policy.GoodReads,
	})
}

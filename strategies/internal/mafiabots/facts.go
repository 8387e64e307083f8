package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/strategies/internal/policy"
)

// A fact is something that the expert notices about the game. What it is worth to each choice and belief is learned.
type fact uint8

const (
	// Of a role.
	inspects fact = iota
	follows
	protects
	shoots
	provable // it shows when it acts
	vested
	hasFellows
	looksGuilty
	fewUses
	severalHold
	isFilled   // a holder who has not claimed knows of a lie
	likelyFree // of any such holder alive
	surelyHeld

	// Of the table.
	always
	firstDay
	secondDay
	lastChance
	lastChanceNext
	oneMemberLeft
	nobodyDied
	someoneCaught
	seerIsOut
	guardMayLive
	rescueMayCome
	massClaimMade
	hasGraves    // in which a power may lie unknown
	powersAbound // among the silent
	powersShort
	plainShort
	unruly

	// Of the player who speaks, or whom a choice or a report is about.
	subjectClear
	subjectUnlikely
	subjectSuspect
	subjectLikely
	subjectSure
	subjectClaims
	subjectIsSeer
	subjectSaysPlain
	subjectIsOut
	subjectAccused
	subjectCleared
	subjectOnBlock
	subjectIsFriend
	subjectIsFoe

	// Of a claim or a report.
	laterRound
	satOut
	hasCatch
	hasClear
	hasClears
	pastNight
	wasTopSuspect
	pleaWorked // for another, today

	// Of the player who chooses.
	verdictIsFriend
	verdictIsFoe
	mateHasClaimed
	hasClaimed
	alone
	inDanger

	// Of a deed.
	hasAnother
	backfiresOnTown
	backfiresOnTeam
	countFavours // by the count of heads
	countOpposes
	countDecides

	factCount

	roleFactCount = always
)

type facts = sim.Set[fact]

// factsOfRoles returns, for each fact that the rules settle, the roles of which it holds.
func (l *lore) factsOfRoles() (roles [roleFactCount]mafia.Roles) {
	roles = [roleFactCount]mafia.Roles{
		inspects: l.doing(inspect), follows: l.doing(follow, watch), protects: l.doing(rescue, jail, protect, intercept), shoots: l.doing(shoot, lastShot, duel),
		provable:   l.having(func(p *mafia.Power) bool { return p.When != mafia.AtNight || p.Public }),
		fewUses:    l.dealt &^ l.having(func(p *mafia.Power) bool { return p.Uses > 2 }),
		hasFellows: l.fellows, looksGuilty: l.deceiving,
	}
	for role := range l.dealt.All() {
		card := &l.Cards[role]
		roles[provable] |= policy.If(role, card.Pardon)
		roles[vested] |= policy.If(role, card.Vests > 0)
		roles[severalHold] |= policy.If(role, l.MostDealt(sim.SetOf(role)) > 1)
	}
	return roles
}

func (c *council) roleFacts(role mafia.Role) (f facts) {
	c.roleCues[isFilled] = sim.Seats(c.filled)
	for i, roles := range &c.roleCues {
		f |= policy.If(fact(i), roles.Has(sim.Seat(role)))
	}
	return f
}

func (c *council) tableFacts() facts {
	const caught, likely = 0.8, 0.25
	highest, _ := c.odds.Summary(c.alive)
	return policy.If(always, true) | policy.If(firstDay, c.phase.Number == 1) | policy.If(secondDay, c.phase.Number == 2) |
		c.countFacts(c.members, &c.census) |
		policy.If(nobodyDied, c.buried > 0 && c.nights[c.buried].dead == 0) |
		policy.If(someoneCaught, highest > caught) |
		policy.If(seerIsOut, c.cues[saysSeer]&c.alive&^c.cues[over60] != 0) |
		policy.If(guardMayLive, c.census.of(c.guards) > likely) |
		policy.If(rescueMayCome, c.census.of(c.rescuers) > likely && c.quietNights == 0) |
		policy.If(massClaimMade, c.massClaim) | policy.If(hasGraves, c.graves() != 0) | policy.If(unruly, c.unruly) |
		policy.If(powersAbound, 2*c.census.hidden[c.plain%maxRoles] <= c.census.silent)
}

const countedFacts facts = 1<<lastChance | 1<<lastChanceNext | 1<<oneMemberLeft | 1<<powersShort | 1<<plainShort

// countFacts returns the facts that follow from how many of each side are alive.
func (c *council) countFacts(members int, census *census) facts {
	const short = 1.6
	lead := c.alive.Len() - members - max(members, c.solver.TownLosesAt)
	perRound := 1
	if c.killsLeft() > 0 {
		perRound += c.teams.Len()
	}
	if c.phase.Night && !c.electing {
		lead -= perRound - 1
	}
	f := policy.If(lastChance, lead <= perRound) | policy.If(lastChanceNext, lead <= 2*perRound) | policy.If(oneMemberLeft, members <= 1)
	for _, goal := range c.hunts {
		if census.of(goal.Group)-float32(goal.Count) < short {
			f |= policy.If(plainShort, goal.Group.Has(c.plain)) | policy.If(powersShort, !goal.Group.Has(c.plain))
		}
	}
	return f
}

// about returns the facts of a player that anyone can see.
func (s *sight) about(seat sim.Seat) facts {
	c := &s.cues
	has := func(f fact, seats sim.Seats) facts { return facts(seats>>seat&1) << f }
	return has(subjectClear, ^c[over3]) | has(subjectUnlikely, ^c[over15]) | has(subjectSuspect, c[over40]) | has(subjectLikely, c[over60]) |
		has(subjectSure, c[over85]) | has(subjectClaims, c[saysSeer]|c[saysWitness]|c[saysGuard]|c[saysShooter]|c[saysPassive]) |
		has(subjectIsSeer, c[saysSeer]) | has(subjectSaysPlain, c[saysPlain]) | has(subjectIsOut, c[isOut]) | has(subjectAccused, c[accused]) |
		has(subjectCleared, c[cleared]) | has(subjectOnBlock, c[isVerdict])
}

// newsFacts returns the facts of a player who has, or says they have, found those foes and friends.
func (c *council) newsFacts(foes, friends sim.Seats) facts {
	open := c.alive &^ c.inTown &^ c.inTeam
	return policy.If(hasCatch, foes&open != 0) | policy.If(hasClear, friends&open != 0) | policy.If(hasClears, (friends&open).Several()) |
		policy.If(verdictIsFoe, foes.Has(c.verdict)) | policy.If(verdictIsFriend, friends.Has(c.verdict))
}

func (c *council) pleaFacts(speaker sim.Seat) facts {
	return policy.If(pleaWorked, c.pleaded.Without(speaker) != 0)
}

// gainFacts returns the facts of a deed that raises the side's chance by so much, by the count of heads.
func gainFacts(gain float64) facts {
	const slight, large = 0.002, 0.1
	return policy.If(countFavours, gain > slight) | policy.If(countOpposes, gain < -slight) | policy.If(countDecides, gain > large)
}

package starbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies/internal/policy"
)

// A fact is something that the expert notices about the game. What it is worth to each choice and belief is learned.
type fact uint8

const (
	// Of the table.
	always fact = iota
	dayZero
	dayOne
	dayTwo
	nobodyDied
	tollWasShort
	lastChance
	lastChanceNext
	oneKillerLeft
	saveHelps
	someoneCaught
	copIsOut
	doctorIsOut
	healPossible
	starHeardLately
	starSeemsLost
	massClaimMade
	powersHushed
	killersAtCritical
	townAtCritical

	// Of one who speaks.
	secondRound
	laterRound
	unprovoked
	onBlock
	counters
	isExposed
	offTheList
	isSuspected
	claimedStarBefore
	claimedPowerBefore

	// Of the player or the list that a choice is about.
	subjectClear
	subjectUnlikely
	subjectSuspect
	subjectLikely
	subjectSure
	subjectIsPower
	subjectIsFriend
	subjectJustTapped
	subjectIsOut
	pastNight
	twoNames
	threeNames
	everyPowerNamed

	// Of a cop's knowledge.
	knowsKiller
	planIsMyKiller
	planIsInnocent
	oneClear
	twoClears
	cardFlipped

	// Of the killers.
	mateOnBlock
	mateHasClaimed
	starIsOurs
	copSeatsFilled
	doctorSeatsFilled
	starSeatFilled
	claimsCalled
	strangeTable
	townHasClaimed
	firstHand
	lastHand
	mateKnifed
	matePoisoned
	killsWin
	restHelps

	factCount
)

type facts = sim.Set[fact]

// dawnFacts returns the facts that change with each dawn. A night has those of the day before it.
func (d *deduction) dawnFacts() facts {
	kills := d.lastVictims.Len()
	return policy.If(always, true) | policy.If(dayZero, d.day == 0) | policy.If(dayOne, d.day == 1) | policy.If(dayTwo, d.day == 2) |
		policy.If(nobodyDied, d.day > 0 && kills == 0) |
		policy.If(tollWasShort, d.day > 0 && kills < d.forecast.toll(d.rules.Dealt[star.Killer]-d.guilty.Len()))
}

func (d *deduction) tableFacts() facts {
	const caught = 0.8
	working := d.alive &^ d.bound
	return d.dawned | d.countFacts(d.killers, false) |
		policy.If(someoneCaught, d.highest > caught) |
		policy.If(copIsOut, d.claimed[copClaim]&working != 0) |
		policy.If(doctorIsOut, d.claimed[doctorClaim]&working != 0) |
		policy.If(healPossible, d.mayBeHealed()) |
		policy.If(starHeardLately, d.rules.Stars > 0 && d.day <= d.starHeardOn+1) |
		policy.If(starSeemsLost, d.day > d.starHeardOn+2 || d.rules.Stars == 0 && d.heldStar == 0) |
		policy.If(massClaimMade, d.massClaim) | policy.If(powersHushed, d.hushed)
}

const dawningFacts facts = 1<<dayZero | 1<<dayOne | 1<<dayTwo | 1<<nobodyDied | 1<<tollWasShort

const countedFacts facts = 1<<lastChance | 1<<lastChanceNext | 1<<oneKillerLeft | 1<<saveHelps

// countFacts returns the facts that follow from how many killers are alive.
func (d *deduction) countFacts(killers int, night bool) facts {
	return d.counted[killers][min(d.alive.Len()-killers, d.townSize())][policy.If[uint8](0, night)]
}

// countedFactsOf works them out for every count of killers and of the town, by day and by night.
func countedFactsOf(f *forecast) [][sim.MaxPlayers][2]facts {
	all := make([][sim.MaxPlayers][2]facts, f.rules.Dealt[star.Killer]+1)
	for killers := range all {
		for town := range f.rules.Players() - f.rules.Dealt[star.Killer] + 1 {
			for phase, night := range [...]bool{false, true} {
				lost := 1 + phase*f.toll(killers) // by the next dusk, if the vote is wrong
				all[killers][town][phase] = policy.If(lastChance, f.atDusk(town, killers, lost) == 0) |
					policy.If(lastChanceNext, f.atDusk(town, killers, lost+f.toll(killers)+1) == 0) |
					policy.If(oneKillerLeft, killers == 1) | policy.If(saveHelps, f.saveHelps(town, killers, night))
			}
		}
	}
	return all
}

func criticalFacts(p star.Public) facts {
	return policy.If(killersAtCritical, p.KillersAtCritical()) | policy.If(townAtCritical, p.TownAtCritical())
}

// speakerFacts returns what the table sees of a player who speaks in that round.
func (d *deduction) speakerFacts(seat sim.Seat, round uint8) facts {
	const suspected = 0.5
	blocked := d.isBlocked(seat)
	return policy.If(secondRound, round == 1) | policy.If(laterRound, round > 1) |
		policy.If(unprovoked, round > d.newsRound+1 && !blocked) |
		policy.If(onBlock, blocked) |
		policy.If(isExposed, d.exposed.Has(seat)) | policy.If(offTheList, d.exposed != 0 && !d.exposed.Has(seat)) |
		policy.If(isSuspected, d.odds[seat] > suspected) |
		policy.If(claimedStarBefore, d.heldStar.Has(seat)) | policy.If(claimedPowerBefore, d.powers().Has(seat))
}

// isBlocked reports whether the seat is about to be voted out, by the declared votes if they are more than the
// killers' own, and otherwise by the plan.
func (d *deduction) isBlocked(seat sim.Seat) bool {
	if backers := d.pledges.Backers(d.pledges.Front).Len(); backers > d.killers && 3*backers >= d.alive.Len() {
		return d.pledges.Front == seat
	}
	return seat == d.plan
}

func subjectFacts(odds float32) facts {
	return policy.If(subjectClear, odds < 0.04) | policy.If(subjectUnlikely, odds < 0.13) | policy.If(subjectSuspect, odds > 0.3) |
		policy.If(subjectLikely, odds > 0.6) | policy.If(subjectSure, odds > 0.9)
}

func (d *deduction) listFacts(list sim.Seats) facts {
	names := list.Len()
	return policy.If(twoNames, names >= 2) | policy.If(threeNames, names >= 3) |
		policy.If(everyPowerNamed, names >= d.rules.Dealt[star.Cop]+d.rules.Dealt[star.Doctor])
}

package mafiabots

import (
	"github.com/bansha/bansha/sim/mafia"
)

type (
	byFact map[fact]float64
	byCue  map[cue]float64
)

func assume(d menu, logOdds byFact) {
	for f, x := range logOdds {
		Model.Assume(d.Toward(yes, f, x))
	}
}

func assumePick(d pick, logOdds byCue) {
	for c, x := range logOdds {
		Model.Assume(d.Toward(c, x))
	}
}

func assumeDeeds(side []deed, aim byCue, use byFact, some ...action) {
	for _, a := range some {
		assumePick(side[a].aim, aim)
		assume(side[a].use, use)
	}
}

// The prior is a sensible player with no tricks. Training leaves it only where that wins games.
func init() {
	Model.Assume(
		doubt[unprompted].Toward(always, -1), doubt[election].Toward(always, -1), doubt[called].Toward(always, -2), doubt[lastWords].Toward(always, -1),
		accomplice[accusing].Toward(always, -1), doubtGaps.Toward(always, 1), straying.Toward(always, 2), keep.Toward(always, 0.7), keep.Toward(lastChance, -0.5), keepPlain.Toward(always, -0.3),
		guise.Toward(inspects, 1), guise.Toward(likelyFree, 1.5), guise.Toward(hasFellows, -2), guise.Toward(provable, -1),
		invent.Toward(yes, always, -1.5), invent.Toward(yes, lastChance, 2), invent.Toward(yes+1, always, -2),
	)
	assume(callAll, byFact{always: -4, lastChance: 6, powersAbound: 3, countFavours: 1, countDecides: 1})
	assume(answer, byFact{always: 2.5, subjectSure: -3, lastChance: 3})
	assume(skip, byFact{always: -4, countFavours: 8, subjectSuspect: -2, someoneCaught: -3})

	assume(comeOut[unprompted], byFact{always: -4.5, hasCatch: 6, verdictIsFoe: -2, verdictIsFriend: 5, hasClears: 3, mateHasClaimed: -4})
	assume(comeOut[election], byFact{always: -3})
	assume(stand, byFact{always: -1})
	assumePick(elect, byCue{leastSuspect: 1, saysSeer: 4, over60: -1, over85: -3, friend: 3, foe: -8, ally: 2})
	assumePick(heir, byCue{leastSuspect: 3, over25: -2, friend: 2, foe: -8, voteless: -6})

	town, team := deeds[mafia.Town], deeds[mafia.Mafia]
	assumeDeeds(town, nil, byFact{always: 2, subjectSuspect: -2}, rescue)
	assumeDeeds(town, byCue{mostSuspect: 2, over3: 4, over85: -4, looked: -4, friend: -5, foe: -4, struck: -4}, byFact{always: 7}, inspect, follow)
	assumeDeeds(town, byCue{saysSeer: 3, saysWitness: 2, saysGuard: 1, saysShooter: 1, over8: -1, over40: -2, foe: -4}, byFact{always: 6}, watch, protect, intercept)
	assume(town[intercept].use, byFact{always: -7, subjectClaims: 4})
	assumeDeeds(town, byCue{mostSuspect: 2, over25: 1, foe: 3, saysSeer: -2, friend: -2}, byFact{always: 5}, jail, block)
	assumeDeeds(town, byCue{mostSuspect: 5, over40: 2, foe: 6, ally: -3, friend: -8, struck: -8, backfires: -2},
		byFact{always: -3, countFavours: 2, countDecides: 3, subjectSuspect: 1, subjectLikely: 2, subjectIsFoe: 5, inDanger: 3}, link, shoot, lastShot, duel)
	assume(town[lastShot].use, byFact{always: 2, countFavours: 3})

	assumeDeeds(team, byCue{saysSeer: 1}, byFact{always: 3}, rescue, protect)
	assumeDeeds(team, nil, byFact{always: -3}, intercept)
	assumeDeeds(team, byCue{saysPlain: -3, looked: -5, struck: -5, named: -1}, byFact{always: 4, provable: -8}, inspect, follow, watch)
	assumeDeeds(team, byCue{saysSeer: 3, saysWitness: 2, saysGuard: 2, saysShooter: 1.5, saysPlain: -2, strong: 2, weak: -2, struck: -4, named: -3, backfires: -4},
		byFact{always: 5}, jail, block, link, shoot, lastShot, duel)
	assumeDeeds(team, nil, byFact{backfiresOnTown: -9}, shoot, inspect, block)
	assume(team[duel].use, byFact{always: -8, inDanger: 7})

	assume(lie[unprompted], byFact{always: -5, lastChance: 2, verdictIsFriend: 1.5, mateHasClaimed: -3, alone: -1})
	assume(lie[plea], byFact{pleaWorked: -3})
	assume(lie[election], byFact{always: 2})
	assume(lie[called], byFact{always: -3.5, lastChance: 1, verdictIsFriend: 1.5, likelyFree: 1.5, mateHasClaimed: -2})
	assumePick(inventAbout, byCue{drawn: 3, looked: -4})
	assume(pile, byFact{always: -2, countFavours: 3, countOpposes: -4, countDecides: 5, unruly: 3})
	assume(selfDestruct, byFact{always: -6, inDanger: 5})
	assumePick(victim, byCue{saysSeer: 3, saysWitness: 1.5, saysGuard: 1.5, saysShooter: 1.5, saysPlain: -0.5, saysVested: -3, saysAvenger: -1,
		over3: -4, over25: -0.5, over40: -2, strong: 2, weak: -1, survivor: -1, hunted: 2, myTeam: -6})
	assumePick(killer, byCue{leastSuspect: 1})
	assume(holdFire, byFact{always: -6, countFavours: 7})
}

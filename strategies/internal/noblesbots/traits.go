package noblesbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
	"github.com/bansha/bansha/strategies/internal/policy"
)

// A trait is a way in which a setup differs from the posted game, and for which the expert has learned to adjust.
type trait uint8

const (
	threeCouples trait = iota // or fewer, as with the next
	fourCouples
	sixCouples // or more, as with the next
	sevenCouples
	oddOneOut
	moreRenegades
	moreGuardians
	farMoreGuardians
	severalNobles

	refunds
	sparesBereaved
	deadAtDusk
	checkAtDawn
	guardiansCanFall
	partnersSeeRoles
	repicksLove
	halfInLove
	oneInLove
	fewMarks
	manyMarks
	earlyTest
	lateTest
	holdEveryNight
	holdSeldom

	noBreakup
	noElope
	noNTR
	noHold
	noDefend
	noMartyr
	noDignity

	pactMade
	walkoutMade

	readsPeople
	readsWell

	traitCount
)

func traitsOf(r *nobles.Rules) policy.Traits {
	renegades, guardians := r.Dealt[nobles.Renegade], r.Dealt[nobles.Guardian]
	couples := (renegades + guardians) / 2
	return policy.TraitsOf([]bool{
		threeCouples:     couples <= 3,
		fourCouples:      couples <= 4,
		sixCouples:       couples >= 6,
		sevenCouples:     couples >= 7,
		oddOneOut:        (renegades+guardians)%2 == 1,
		moreRenegades:    renegades > guardians,
		moreGuardians:    guardians > renegades,
		farMoreGuardians: 2*guardians > 3*renegades,
		severalNobles:    r.Dealt[nobles.Noble] > 1,
		refunds:          r.Refunds,
		sparesBereaved:   r.SparesBereaved,
		deadAtDusk:       r.DeadAtDusk,
		checkAtDawn:      r.CheckAtDawn,
		guardiansCanFall: r.GuardiansCanFall,
		partnersSeeRoles: r.PartnersSeeRoles,
		repicksLove:      r.RepicksLove,
		halfInLove:       r.RenegadeGoal == nobles.HalfInLove,
		oneInLove:        r.RenegadeGoal == nobles.OneInLove,
		fewMarks:         r.MarksToConvert < 3,
		manyMarks:        r.MarksToConvert > 3,
		earlyTest:        r.GuardiansWinFrom < 2,
		lateTest:         r.GuardiansWinFrom > 2,
		holdEveryNight:   r.HoldEvery < 2,
		holdSeldom:       r.HoldEvery > 2,
		noBreakup:        !r.Allows(nobles.Breakup),
		noElope:          !r.Allows(nobles.Elope),
		noNTR:            !r.Allows(nobles.NTR),
		noHold:           !r.Allows(nobles.Hold),
		noDefend:         !r.Allows(nobles.Defend),
		noMartyr:         !r.Allows(nobles.Martyr),
		noDignity:        !r.Allows(nobles.Dignity),
		pactMade:         r.Pact == sim.PlanOn,
		walkoutMade:      r.Walkout == sim.PlanOn && !r.RedCardForfeits,
		readsPeople:      r.Reads > sim.NoReads,
		readsWell:        r.Reads >= policy.GoodReads,
	})
}

package starbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies/internal/policy"
)

// A trait is a way in which a setup differs from the usual game, and for which the expert has learned to adjust.
type trait uint8

const (
	oneKiller trait = iota
	threeKillers
	smallTable
	largeTable
	noCop
	twoCops
	noDoctor
	twoDoctors
	noStar
	twoStars

	oneKill
	oneOrder
	revealsFaction
	revealsRole
	nightFirst
	noTownCritical
	armedByTaps
	noKillerCritical
	retestsKillers
	deadCardsCount
	secretCritical
	rescueAfterLoss
	noRescue
	lastingShields
	curablePoison
	noSelfHeal
	bindLater
	starPassedOn
	hostKills
	absence

	noKnife
	noPoison
	noSeal
	noInvestigate
	noTrack
	noHeal
	noPray
	noMiracle
	noPossess
	noBind

	rollCallOn
	rollCallOff
	massClaimOn

	readsPeople
	readsWell

	traitCount
)

func traitsOf(r *star.Rules) policy.Traits {
	return policy.TraitsOf([]bool{
		oneKiller:        r.Dealt[star.Killer] == 1,
		threeKillers:     r.Dealt[star.Killer] >= 3,
		smallTable:       r.Players() <= 10,
		largeTable:       r.Players() >= 16,
		noCop:            r.Dealt[star.Cop] == 0,
		twoCops:          r.Dealt[star.Cop] >= 2,
		noDoctor:         r.Dealt[star.Doctor] == 0,
		twoDoctors:       r.Dealt[star.Doctor] >= 2,
		noStar:           r.Stars == 0,
		twoStars:         r.Stars >= 2,
		oneKill:          r.KillerActions != star.EachKiller,
		oneOrder:         r.KillerActions == star.OneOrder,
		revealsFaction:   r.Reveal != star.RevealNothing,
		revealsRole:      r.Reveal == star.RevealRole,
		nightFirst:       r.NightFirst,
		noTownCritical:   r.TownCritical != star.TownStrict,
		armedByTaps:      r.KillerCritical == star.AllTapped,
		noKillerCritical: r.KillerCritical == star.KillersOff,
		retestsKillers:   r.RetestKillers,
		deadCardsCount:   r.DeadCardsCount,
		secretCritical:   r.SecretCritical,
		rescueAfterLoss:  r.StoryRescue == star.RescueAfterLoss,
		noRescue:         r.StoryRescue == star.RescueNever || !r.Allows(star.StoryMiracle),
		lastingShields:   r.LastingShields,
		curablePoison:    r.CurablePoison,
		noSelfHeal:       r.NoSelfHeal,
		bindLater:        r.BindLater,
		starPassedOn:     r.StarPassedOn,
		hostKills:        r.HostKills,
		absence:          r.Absence+r.StoryDefeat >= 0.05,
		noKnife:          !r.Allows(star.Knife),
		noPoison:         !r.Allows(star.Poison),
		noSeal:           !r.Allows(star.Seal),
		noInvestigate:    !r.Allows(star.Investigate),
		noTrack:          !r.Allows(star.Track),
		noHeal:           !r.Allows(star.Heal),
		noPray:           !r.Allows(star.Pray),
		noMiracle:        !r.Allows(star.Miracle),
		noPossess:        !r.Allows(star.Possess),
		noBind:           !r.Allows(star.Bind),
		rollCallOn:       r.RollCall == sim.PlanOn,
		rollCallOff:      r.RollCall == sim.PlanOff,
		massClaimOn:      r.MassClaim == sim.PlanOn,
		readsPeople:      r.Reads > sim.NoReads,
		readsWell:        r.Reads >= policy.GoodReads,
	})
}

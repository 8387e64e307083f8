package starbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies/internal/policy"
)

// A killer may make any claim that a true holder could, at the same moments and in the same words. It keeps no story of
// its own, but reads what it has said from the thread.

func (k *expertKiller) lie(v star.View, floor star.Floor) {
	t, me := k.public, v.Seat()
	if t.claimed[copClaim].Has(me) && k.accounted < t.day {
		k.inventResults(v, floor, k.talkFacts(v, floor))
		t.think(v.Public)
	}
	if v.TownAtCritical() && t.rules.TownCritical == star.TownStrict && k.living().Several() { // the game is won
		return
	}
	tales := k.starTales(me, floor)
	options := 1<<0 | policy.If(asCop, t.mayClaim(me, copClaim)) | policy.If(asDoctor, t.mayClaim(me, doctorClaim)) | policy.If(asStar, tales != 0)
	if !options.Several() || floor.Round() == lastRound {
		return
	}
	facts := k.talkFacts(v, floor)
	situation := stageOf(facts)
	if facts.Has(onBlock) {
		situation += stages
	}
	// Silence may move experts, but not this town. On later days, one that strays may be baiting the killers to claim.
	if k.pleadsFreely && t.day == 0 && facts.Has(onBlock) && options.Has(asCop) && k.townHasLeftPlan() {
		options = options.Without(0)
	}
	switch choice := cover.Choose(k.policy, situation, options, facts, v.Rand()); {
	case choice == asCop && k.credible(v, floor, copClaim):
		t.say(floor, copClaim)
		k.inventResults(v, floor, facts)
	case choice == asDoctor && k.credible(v, floor, doctorClaim):
		t.say(floor, doctorClaim)
	case choice == asStar:
		k.tellStarTale(v, floor, starTale.Choose(k.policy, stageOf(facts), tales, facts, v.Rand()))
	case (t.exposed &^ t.saysTownie &^ t.powers()).Has(me) && facts.Has(onBlock):
		// One who is listed must own to a power, or call the list a lie.
		floor.Say(star.Statement{Topic: star.IAm, Role: star.Townie})
	}
}

// credible reports whether the killer could make the claim now without standing out from its true holders. When those
// speak is a convention, and so the killers know it. Where it is in doubt they only plead or contest.
func (k *expertKiller) credible(v star.View, floor star.Floor, kind claim) bool {
	const mostDoubt = 2
	t, me := k.public, v.Seat()
	if k.listMayFollow(floor) && !k.pleads(me, floor) {
		return false
	}
	if !k.claimsAreWelcome() && !k.pleads(me, floor) && t.claimed[kind]&^k.team == 0 {
		return false
	}
	if k.pleadsFreely && t.onTheBlock(me) && k.townHasLeftPlan() {
		return true
	}
	s := t.doubtOf(kind, t.facts|t.speakerFacts(me, uint8(floor.Round())))
	return doubt.Factor(t.judge.Policy, s.Situation, s.Facts, v.Rand()) < mostDoubt
}

// townHasLeftPlan reports whether the town votes otherwise than experts would, and so need not doubt what they doubt.
// Pledges cost nothing and can be bait, so they count only on day 0, when there are no ballots to go by.
func (k *expertKiller) townHasLeftPlan() bool {
	t := k.public
	return t.lastVoteStrayed() || t.day == 0 && !k.townKeepsToPlan()
}

// listMayFollow reports whether the town is taking claims before any vote is posted, as it would to hold them against
// a trigger list that the ★ has kept back.
func (k *expertKiller) listMayFollow(floor star.Floor) bool {
	t := k.public
	return t.pledged&^k.team == 0 && t.exposed == 0 && t.day > 0 && t.rules.Stars > 0 && floor.Round() < 2
}

// claimsAreWelcome reports whether the town has the experts' habits, or has itself testified and votes as they would.
func (k *expertKiller) claimsAreWelcome() bool {
	t := k.public
	return !k.tableIsStrange() || (t.powers() != 0 || t.tapped != 0) && !t.lastVoteStrayed() && k.townKeepsToPlan()
}

func (k *expertKiller) talkFacts(v star.View, floor star.Floor) facts {
	t, me := k.public, v.Seat()
	odds := k.think(v)
	mates := k.living().Without(me)
	return k.consider(v, odds) | k.speakerFacts(me, floor) | subjectFacts(odds[me]) |
		policy.If(mateOnBlock, mates.Has(t.plan)) | policy.If(mateHasClaimed, mates&t.spoken != 0) |
		policy.If(starIsOurs, t.day > 1 && k.diary.holds(v, &t.thread, nightStarClaim)) | policy.If(subjectIsFriend, v.Stars() != 0) |
		policy.If(copSeatsFilled, t.filled(copClaim)) | policy.If(doctorSeatsFilled, t.filled(doctorClaim)) |
		policy.If(starSeatFilled, t.filled(t.nightStar())) | policy.If(counters, t.filled(t.dayStar())) |
		policy.If(everyPowerNamed, t.filled(dealtStarClaim)) | policy.If(claimsCalled, t.callers&^k.team != 0) |
		policy.If(strangeTable, k.tableIsStrange()) | policy.If(townHasClaimed, (t.powers()|t.heldStar)&^k.team != 0)
}

// starTales returns the ways in which the killer could speak as a ★ now.
func (k *expertKiller) starTales(me sim.Seat, floor star.Floor) policy.Options {
	t := k.public
	if !t.mayHaveHadStar() {
		return 0
	}
	open := func(kind claim) bool { return !t.claimed[kind].Has(me) && t.mayClaim(me, kind) }
	early := t.day > 0 && floor.Round() <= 1
	return policy.If(asWatcher, early && t.mostTaps() > 0 && open(t.nightStar())) | policy.If(asDealt, open(dealtStarClaim)) |
		policy.If(asHolder, t.dayStar() != dealtStarClaim && open(dayStarClaim)) |
		policy.If(asLister, early && t.mostTriggers() > 0 && open(t.dayStar()))
}

func (k *expertKiller) tellStarTale(v star.View, floor star.Floor, tale policy.Option) {
	t := k.public
	kind := [...]claim{asWatcher: t.nightStar(), asDealt: dealtStarClaim, asHolder: dayStarClaim, asLister: t.dayStar()}[tale]
	switch {
	case !k.credible(v, floor, kind):
	case tale == asWatcher:
		k.inventWatch(v, floor)
	case tale == asLister:
		k.inventList(v, floor)
	default:
		t.say(floor, kind)
	}
}

// The situations of inventAbout.
const (
	copClears policy.Situation = iota
	copAccuses
	starClears
	starAccuses
	starBinds
	starLists
	inventions
)

// inventResults makes up a result for each night not yet accounted for.
func (k *expertKiller) inventResults(v star.View, floor star.Floor, before facts) {
	t, me := k.public, v.Seat()
	named := t.words[me].accused | t.words[me].cleared
	for told := 0; k.accounted < t.day && told < tellAtOnce; told++ {
		k.accounted++
		facts := before | policy.If(pastNight, k.accounted < t.day)
		unchecked := t.aliveOn[k.accounted].Without(me) &^ named
		if unchecked == 0 || !t.rules.Allows(star.Investigate) || !t.aliveOn[k.accounted].Has(me) {
			continue
		}
		s, situation := about(star.IsTown, 0), copClears
		switch invent.Choose(k.policy, stageOf(facts), 1<<0|1<<clearing|policy.If(accusing, unchecked&t.alive != 0), facts, v.Rand()) {
		case accusing:
			s.Topic, situation, unchecked = star.IsKiller, copAccuses, unchecked&t.alive
		case clearing:
		default:
			if t.mayBeStopped() {
				continue
			}
		}
		s.Phase, s.Target = sim.Phase{Number: k.accounted, Night: true}, k.pick(v, inventAbout, situation, unchecked, &t.odds)
		named = named.With(s.Target)
		floor.Say(s)
	}
}

// mayBeStopped reports whether a true cop can have a night with no result.
func (t *thread) mayBeStopped() bool {
	return t.rules.Allows(star.Seal) || t.rules.Absence > 0 || t.rules.Allows(star.Bind) && t.mostTaps() > 0
}

// inventWatch makes up last night's report. It covers the cards that are known to be tapped, and as many more as it likes.
func (k *expertKiller) inventWatch(v star.View, floor star.Floor) {
	t, me, before := k.public, v.Seat(), k.talkFacts(v, floor)
	if t.nightStar() == dealtStarClaim {
		t.say(floor, dealtStarClaim)
	}
	harmless, bound := t.tapped&t.alive&^t.bound&^t.starAccused, t.bound&t.alive.Without(me)
	if (harmless | bound).Len() >= t.mostTaps() {
		harmless, bound = 0, 0
	}
	accused, named := sim.NoSeat, 0
	for ; accused == sim.NoSeat && (harmless|bound).Len() < t.mostTaps(); named++ {
		others := t.alive.Without(me) &^ harmless &^ bound
		facts := before | policy.If(twoNames, named >= 1) | policy.If(threeNames, named >= 2)
		options := policy.If[policy.Option](0, named > 0) | 1<<clearing | policy.If(accusing, t.rules.Allows(star.Knife)) | policy.If(binding, t.rules.Allows(star.Bind))
		choice := invent.Choose(k.policy, stages+stageOf(facts), options, facts, v.Rand())
		if others == 0 || choice == 0 {
			break
		}
		switch seat := k.pick(v, inventAbout, starClears+policy.Situation(choice-clearing), others, &t.odds); choice {
		case clearing:
			harmless = harmless.With(seat)
		case accusing:
			accused = seat
		case binding:
			bound = bound.With(seat)
		}
	}
	if bound != 0 {
		floor.Say(star.Statement{Topic: star.AreBound, Seats: bound})
	}
	if accused != sim.NoSeat {
		victim := t.aliveOn[t.day].Without(accused).Prefer(t.lastVictims).Pick(v.Rand())
		floor.Say(star.Statement{Topic: star.SawOrder, Phase: t.lastNight(), Deed: star.Deed{Actor: accused, Ability: star.Knife, Target: victim}})
	}
	if harmless != 0 {
		floor.Say(star.Statement{Topic: star.SawNoHarm, Phase: t.lastNight(), Seats: harmless})
	}
}

// inventList makes up last night's trigger list.
func (k *expertKiller) inventList(v star.View, floor star.Floor) {
	t, before := k.public, k.talkFacts(v, floor)
	var list sim.Seats
	for list.Len() < t.mostTriggers() {
		others := t.aliveOn[t.day].Without(v.Seat()) &^ list
		facts := before | t.listFacts(list.With(v.Seat()))
		if others == 0 || list != 0 && !lengthen.Whether(k.policy, 0, facts, v.Rand()) {
			break
		}
		list = list.With(k.pick(v, inventAbout, starLists, others, &t.odds))
	}
	if list != 0 {
		floor.Say(star.Statement{Topic: star.SawTrigger, Phase: t.lastNight(), Seats: list})
	}
}

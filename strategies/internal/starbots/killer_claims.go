package starbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
)

// lie says what the killer would say if it were the cop or the ★ that it is, or means to be, taken for.
func (k *expertKiller) lie(v star.View, floor star.Floor) {
	t, me := k.table, v.Seat()
	if k.usedStar {
		k.usedStar = false
		k.fakeStarReport(v, floor)
	}
	switch {
	case t.claimed[copClaim].Has(me):
		k.fakeResults(v, floor)
	case k.mayClaim(me, copClaim) && (k.counters(v) || k.claimsBoldly(v)):
		k.claimCop(v, floor)
	}
}

// fakeStarReport accounts for a night with the ★: it frames someone if that wins, and otherwise clears a teammate.
func (k *expertKiller) fakeStarReport(v star.View, floor star.Floor) {
	t, me := k.table, v.Seat()
	floor.Say(star.Statement{Topic: star.IHeldStar})
	t.catchUp(v.Public)
	t.reckonAs(me, &diary{}, &k.odds)
	report := star.Statement{Topic: star.SawOrder, Phase: sim.Phase{Number: v.Phase().Number, Night: true}}
	mates := k.living().Without(me)
	mates &^= k.odds.Above(mates, 1-possible)
	switch frameable := k.odds.Above(k.town(), possible); {
	case frameable != 0 && t.lastVictims != 0 && t.lastChance(k.living().Len()):
		framed := k.odds.Highest(frameable, t.tie()).Pick(v.Rand())
		report.Deed = star.Deed{Actor: framed, Ability: star.Knife, Target: t.lastVictims.Pick(v.Rand())}
	case mates != 0:
		report.Actor = mates.Pick(v.Rand())
	default:
		tellBound(v, floor, &t.thread, k.team)
		return
	}
	floor.Say(report)
}

// possible is the least chance that a lie must have of being true, for all that is public, to be worth telling.
const possible = 0.02

// mayClaim reports whether the claim is open: the role may be alive, and neither this killer nor another has a
// story to keep to.
func (k *expertKiller) mayClaim(me sim.Seat, kind claim) bool {
	t := k.table
	deadHolders := (t.claimed[kind] & t.innocent).Len()
	return t.seats(kind) > deadHolders && t.claimed[kind]&k.living() == 0 &&
		!(t.claimed[copClaim] | t.claimed[doctorClaim]).Has(me)
}

// winAtStake reports whether one wrong vote would end the game, and the town is about to vote right.
func (k *expertKiller) winAtStake() bool {
	return k.team.Has(k.table.plan) && k.table.lastChance(k.living().Len())
}

// counters decides, once for each true claim, whether to answer it. That falls to a killer whom the cop accuses,
// who has nothing to lose; or to any, once one wrong vote would end the game.
func (k *expertKiller) counters(v star.View) bool {
	t, me := k.table, v.Seat()
	rivals := t.claimed[copClaim] & k.town()
	if rivals&^k.answered == 0 || !t.filled(copClaim) {
		return false
	}
	k.answered |= rivals
	accused := t.accusedBy[rivals.First()] & k.living()
	return (accused.Has(me) || accused == 0 && k.winAtStake()) && v.Rand().Chance(k.counterclaim)
}

// claimsBoldly decides, once a day, whether to claim first and frame someone.
func (k *expertKiller) claimsBoldly(v star.View) bool {
	t, day := k.table, v.Phase().Number
	if day == k.boldOn || t.claimed[copClaim] != 0 || !k.winAtStake() {
		return false
	}
	k.boldOn = day
	return v.Rand().Chance(k.boldClaim)
}

// plead is what a killer on the block says. A false claim may save it, and at worst draws out the true holder.
func (k *expertKiller) plead(v star.View, floor star.Floor) {
	t, me := k.table, v.Seat()
	switch {
	case v.Stars().Has(me) && !t.claimed[starClaim].Has(me):
		floor.Say(star.Statement{Topic: star.IHoldStar})
	case k.pleadedOn == v.Phase().Number+1 || !v.Rand().Chance(k.fakeClaim):
		k.pleadedOn = v.Phase().Number + 1
	case t.miracleLikely(v.Public, me): // a claim would draw a counterclaim, and end that hope
	case k.mayClaim(me, copClaim) && !t.filled(copClaim):
		k.claimCop(v, floor)
	case k.mayClaim(me, doctorClaim) && !t.filled(doctorClaim):
		claimRole(floor, star.Doctor)
	}
}

func (k *expertKiller) claimCop(v star.View, floor star.Floor) {
	claimRole(floor, star.Cop)
	k.fakeResults(v, floor)
}

// fakeResults makes up a result for each night not yet accounted for.
func (k *expertKiller) fakeResults(v star.View, floor star.Floor) {
	t, me := k.table, v.Seat()
	for told := 0; k.lastFaked < v.Phase().Number && !t.bound.Has(me) && told < tellAtOnce; told++ {
		k.lastFaked++
		t.catchUp(v.Public)
		t.reckonAs(me, &diary{}, &k.odds)
		if s, ok := k.fakeResult(v); ok {
			s.Phase = sim.Phase{Number: k.lastFaked, Night: true}
			floor.Say(s)
		}
	}
	askForHeal(&t.thread, v, floor)
}

// fakeResult makes up one result that fits all that is public, its own earlier results included. Only last night's
// can be a killer, since a true cop would have spoken up.
func (k *expertKiller) fakeResult(v star.View) (s star.Statement, ok bool) {
	const framesEarly = 0.3
	t, me := k.table, v.Seat()
	unchecked := t.alive.Without(me) &^ t.accusedBy[me] &^ t.clearedBy[me] &^ t.claimed[copClaim]
	frameable := k.odds.Above(unchecked&^k.team, possible)
	if k.lastFaked == v.Phase().Number && frameable != 0 &&
		(t.lastChance(k.living().Len()) || v.Rand().Chance(framesEarly)) {
		return about(star.IsKiller, k.odds.Highest(frameable, t.tie()).Pick(v.Rand())), true
	}
	clearable := unchecked &^ k.odds.Above(unchecked, 1-possible)
	return about(star.IsTown, clearable.Pick(v.Rand())), clearable != 0
}

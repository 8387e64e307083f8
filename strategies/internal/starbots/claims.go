package starbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies/internal/policy"
)

// A claim is something that only so many players can truly say of themselves.
type claim uint8

const (
	copClaim claim = iota
	doctorClaim
	dealtStarClaim
	nightStarClaim // to have held a ★ through last night; good for a day, as is the next
	dayStarClaim   // to hold one today
	claimKinds

	roleClaims = dealtStarClaim
)

var claimedRoles = [roleClaims]star.Role{copClaim: star.Cop, doctorClaim: star.Doctor}

// powers returns those who say that they are cops or doctors.
func (t *thread) powers() sim.Seats { return t.claimed[copClaim] | t.claimed[doctorClaim] }

// nightStar returns the claim to have held a ★ last night. No ★ can move before the end of night 1.
func (t *thread) nightStar() claim {
	if t.day <= 1 {
		return dealtStarClaim
	}
	return nightStarClaim
}

// dayStar returns the claim to hold a ★ today.
func (t *thread) dayStar() claim {
	if t.day == 0 || t.day == 1 && t.rules.NightFirst && !t.rules.StarPassedOn {
		return dealtStarClaim
	}
	return dayStarClaim
}

// mayClaim reports whether the rules, and the seat's own earlier claims, allow this one to be true.
func (t *thread) mayClaim(seat sim.Seat, kind claim) bool {
	if kind > dealtStarClaim {
		return t.mayHaveHadStar()
	}
	return t.roomFor(kind) > 0 && !(t.powers() | t.claimed[dealtStarClaim]).Has(seat)
}

func (t *thread) mayHaveHadStar() bool { return t.rules.Stars+t.mostPrayers() > 0 }

// mostPrayers returns how many prayers can have been answered by now.
func (t *thread) mostPrayers() int {
	if t.day < 2 || !t.rules.Allows(star.Pray) {
		return 0
	}
	return t.rules.Dealt[star.Doctor]
}

// mostTaps returns how many cards can have been tapped by the end of last night. A ★ must be triggered one phase before.
func (t *thread) mostTaps() int {
	responses := 2*int(t.day) - 1
	if t.rules.NightFirst || !t.rules.Allows(star.Miracle) && !t.storyMiracleOnDayZero() {
		responses--
	}
	if responses <= 0 || !t.rules.Allows(star.Possess) {
		return 0
	}
	return responses * (t.rules.Stars + t.mostPrayers())
}

func (t *thread) storyMiracleOnDayZero() bool {
	return t.rules.Allows(star.StoryMiracle) && t.rules.StoryRescue == star.RescueAnyDay
}

// mostTriggers returns how many players can have triggered last night. On the first, no order can be a repeat.
func (t *thread) mostTriggers() (players int) {
	for role, abilities := range [...]star.Abilities{
		star.Killer: 1<<star.Poison | policy.If(star.Seal, t.day > 1),
		star.Cop:    1 << star.Track,
		star.Doctor: 1<<star.Pray | policy.If(star.Heal, t.day > 1),
	} {
		if abilities&^t.rules.Without != 0 {
			players += t.rules.Dealt[role]
		}
	}
	return players
}

// roomFor returns how many players can make the claim truly, beside those revealed without having made it. Prayers aside.
func (t *thread) roomFor(kind claim) int {
	if kind < roleClaims {
		return t.rules.Dealt[claimedRoles[kind]] - t.deadInSecret[kind]
	}
	return t.rules.Stars
}

// standing returns the claimants, living or not, who have not been shown up as liars.
func (t *thread) standing(kind claim) sim.Seats {
	standing := t.claimed[kind] &^ t.guilty &^ t.liars
	for claimant := range standing.All() {
		if w := &t.words[claimant]; w.accused&t.innocent|w.cleared&t.guilty != 0 {
			standing = standing.Without(claimant)
		}
	}
	return standing
}

// believed returns the claimants whom nobody contests.
func (t *thread) believed(kind claim) sim.Seats {
	if standing := t.standing(kind); standing.Len() <= max(1, t.roomFor(kind)) {
		return standing
	}
	return 0
}

// filled reports whether others have taken every seat of the claim, so that a true holder knows that one of them lies.
func (t *thread) filled(kind claim) bool {
	claimants := t.claimed[kind] &^ t.guilty
	return claimants != 0 && claimants.Len() >= t.roomFor(kind)
}

// mustAnswer reports whether the seat, if it truly holds the claim, has a false one to contest.
func (t *thread) mustAnswer(seat sim.Seat, kind claim) bool {
	return t.claimed[kind].Without(seat) != 0 && !t.claimed[kind].Has(seat) && t.filled(kind)
}

// mayBeHealed reports whether a Heal could be given tonight, for all that the table knows.
func (t *thread) mayBeHealed() bool {
	gone := t.claimed[doctorClaim] & (t.bound | ^t.alive)
	if gone != 0 {
		gone &= t.believed(doctorClaim)
	}
	return t.rules.Allows(star.Heal) && t.roomFor(doctorClaim) > gone.Len()
}

// An opinion is what the table thinks if it believes every claim that nobody contests.
type opinion struct {
	news                        int // when it was formed
	trusted, accused, contested sim.Seats
}

func (t *thread) commonOpinion() *opinion {
	o := &t.opinion
	if o.news == t.news {
		return o
	}
	*o = opinion{news: t.news, accused: t.starAccused | t.liars}
	for kind := range claimKinds {
		if t.claimed[kind] != 0 {
			believed := t.believed(kind)
			o.contested |= t.claimed[kind] &^ believed
			if kind != nightStarClaim { // which any heir could make truly
				o.trusted |= believed
			}
		}
	}
	for cop := range (t.claimed[copClaim] &^ o.contested).All() {
		o.trusted, o.accused = o.trusted|t.words[cop].cleared, o.accused|t.words[cop].accused
	}
	return o
}

// say posts the claim in the fewest words.
func (t *thread) say(floor star.Floor, kind claim) {
	s := star.Statement{Topic: star.IHoldStar}
	switch kind {
	case copClaim, doctorClaim:
		s = star.Statement{Topic: star.IAm, Role: claimedRoles[kind]}
	case dealtStarClaim:
		s.Topic = star.IWasDealtStar
	case nightStarClaim:
		s = star.Statement{Topic: star.IHeldStar, Phase: t.lastNight()}
	}
	floor.Say(s)
}

package starbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
)

// A claim is something that only so many players can truly say of themselves.
type claim uint8

const (
	copClaim claim = iota
	doctorClaim
	firstStarClaim
	starClaim // good for a day, since the ★ moves
	claimKinds
)

// claimIn returns the claim that a statement makes, if any.
func claimIn(s *star.Statement) (claim, bool) {
	switch {
	case s.Topic == star.IWasDealtStar:
		return firstStarClaim, true
	case s.Topic == star.IHoldStar:
		return starClaim, true
	case s.Topic == star.IAm && s.Role == star.Doctor:
		return doctorClaim, true
	}
	return copClaim, s.Topic == star.IAm && s.Role == star.Cop
}

// seats returns how many players can make the claim truly, beside those revealed without having made it.
func (t *thread) seats(kind claim) int {
	switch kind {
	case copClaim:
		return t.rules.Dealt[star.Cop] - t.deadInSecret[kind]
	case doctorClaim:
		return t.rules.Dealt[star.Doctor] - t.deadInSecret[kind]
	}
	return t.rules.Stars
}

// standing returns the claimants, living or not, who have not been shown up as liars.
func (t *thread) standing(kind claim) sim.Seats {
	standing := t.claimed[kind] &^ t.guilty
	for claimant := range standing.All() {
		if t.accusedBy[claimant]&t.innocent|t.clearedBy[claimant]&t.guilty != 0 {
			standing = standing.Without(claimant)
		}
	}
	return standing
}

// believed returns the claimants whom nobody contests.
func (t *thread) believed(kind claim) sim.Seats {
	if standing := t.standing(kind); standing.Len() <= t.seats(kind) {
		return standing
	}
	return 0
}

// filled reports whether others have taken every seat of the claim, so that a true holder knows one of them lies.
func (t *thread) filled(kind claim) bool {
	standing := t.standing(kind)
	return standing&t.alive != 0 && standing.Len() >= t.seats(kind)
}

// mayBeHealed reports whether a Heal could be given tonight, for all that the table knows.
func (t *thread) mayBeHealed() bool {
	gone := t.believed(doctorClaim) & (t.bound | ^t.alive)
	return t.rules.Allows(star.Heal) && t.seats(doctorClaim) > gone.Len()
}

// starSeemsLost reports whether a whole day has passed without a sign of a ★, or there never was one.
func (t *thread) starSeemsLost(night uint8) bool {
	return t.rules.Stars == 0 && t.heldStar == 0 || night > t.starHeardOn+1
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
	*o = opinion{news: t.news, accused: t.starAccused}
	for kind := range claimKinds {
		if t.claimed[kind] != 0 {
			believed := t.believed(kind)
			o.trusted, o.contested = o.trusted|believed, o.contested|t.claimed[kind]&^believed
		}
	}
	for cop := range (t.claimed[copClaim] &^ o.contested).All() {
		o.trusted, o.accused = o.trusted|t.clearedBy[cop], o.accused|t.accusedBy[cop]
	}
	return o
}

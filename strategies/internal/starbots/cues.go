package starbots

import (
	"github.com/bansha/bansha/sim"
)

// A cue is something that the expert notices about a seat. What it is worth to each choice is learned.
type cue uint8

const (
	// Anyone can see these.
	saysCop cue = iota
	saysDoctor
	guardedCop
	contested
	saysDealtStar
	saysHeldStar
	saysHoldsStar
	saidExposed
	saidTapped
	saidBound
	saidAccused
	saidCleared
	savedToday
	isOut

	// These follow from the odds, which for the town are the player's own.
	over3
	over8
	over15
	over25
	over40
	over60
	over85
	mostSuspect
	leastSuspect

	// These are private.
	myself
	checked
	tapped
	justTapped
	bound
	usedBefore
	myTeam
	teamHeldStar
	namedTonight
	knifedPower
	rivalOfTeam
	accusedByTeam
	accuserOfTeam

	cueCount
)

const publicCues = int(over3)

// cues holds the seats for which each cue holds.
type cues [cueCount]sim.Seats

// look fills in the cues that anyone can see.
func (d *deduction) look(c *cues) {
	if d.cuedAt != d.news {
		d.cuedAt = d.news
		d.readCues()
	}
	*(*[publicCues]sim.Seats)(c[:]) = d.cues
}

func (d *deduction) readCues() {
	c := &d.cues
	*c = [publicCues]sim.Seats{
		saysCop: d.claimed[copClaim], saysDoctor: d.claimed[doctorClaim], contested: d.commonOpinion().contested,
		saysDealtStar: d.claimed[dealtStarClaim], saysHeldStar: d.heldStar, saysHoldsStar: d.claimed[d.dayStar()],
		saidExposed: d.exposed, saidTapped: d.tapped, saidBound: d.bound, saidAccused: d.starAccused,
		savedToday: d.saved, isOut: ^d.alive,
	}
	if d.mayBeHealed() {
		c[guardedCop] = c[saysCop]
	}
	for cop := range c[saysCop].All() {
		c[saidAccused] |= d.words[cop].accused
		c[saidCleared] |= d.words[cop].cleared
	}
}

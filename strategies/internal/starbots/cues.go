package starbots

import (
	"sort"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/strategies/internal/posterior"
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

// A grading is the living players' odds, in the form that the cues take.
type grading struct {
	news     int // when it was made
	percents [sim.MaxPlayers]uint8
	over     [len(bars)]sim.Seats
}

func (g *grading) update(t *thread, odds *posterior.Odds) {
	if g.news == t.news {
		return
	}
	var byGrade [len(bars) + 1]sim.Seats
	seat := sim.Seats(1)
	for i := range t.everyone.Len() {
		percent := uint8(100 * odds[i])
		g.percents[i], byGrade[grades[percent]], seat = percent, byGrade[grades[percent]]|seat, seat<<1
	}
	for grade, above := len(bars), sim.Seats(0); grade > 0; grade-- {
		above |= byGrade[grade]
		g.over[grade-1] = above & t.alive
	}
	g.news = t.news
}

// show fills in the cues that follow from the odds, for some living players.
func (g *grading) show(c *cues, among sim.Seats) {
	*(*[len(bars)]sim.Seats)(c[over3:]) = g.over
	least, most := uint8(100), uint8(0)
	var lowest, highest sim.Seats
	for rest := among; rest != 0; rest = rest.Rest() {
		percent, seat := g.percents[rest.First()], rest&-rest
		if percent < least {
			least, lowest = percent, 0
		}
		if percent > most {
			most, highest = percent, 0
		}
		if percent == least {
			lowest |= seat
		}
		if percent == most {
			highest |= seat
		}
	}
	c[leastSuspect], c[mostSuspect] = lowest, highest
}

// bars is the odds, in percent, from which each of the cues over3 to over85 holds.
var bars = [...]int{3, 8, 15, 25, 40, 60, 85}

// grades gives, for a percentage, how many of the bars it reaches.
var grades = func() (grades [256]uint8) {
	for percent := range grades {
		grades[percent] = uint8(sort.SearchInts(bars[:], percent+1))
	}
	return grades
}()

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

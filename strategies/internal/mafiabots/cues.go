package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/strategies/internal/policy"
	"github.com/bansha/bansha/strategies/internal/posterior"
)

// A cue is something that the expert notices about a seat. What it is worth to each choice is learned.
type cue uint8

const (
	// Anyone can see these. The first are in the order of the kinds.
	saysSeer cue = iota
	saysWitness
	saysGuard
	saysShooter
	saysPassive
	saysPlain
	saysVested
	saysAvenger
	contested
	accused
	cleared
	hasBadge
	voteless
	isOut
	isVerdict
	over3
	over8
	over15
	over25
	over40
	over60
	over85

	// These depend on who is looking.
	mostSuspect
	leastSuspect
	myself
	friend
	foe
	ally // a foe's foe
	looked
	lastTarget
	struck
	named
	backfires

	myTeam
	strong
	weak
	survivor
	hunted // in the group whose end is nearest to winning
	drawn  // by the town's own policy, for a false report

	cueCount
)

// cues holds the seats for which each cue holds.
type cues [cueCount]sim.Seats

// A sight is all that anyone could notice at one moment.
type sight struct {
	odds  posterior.Odds
	cues  cues
	facts facts
}

// look fills in the sight, once the odds are reckoned.
func (c *council) look(sheriff sim.Seat) {
	cues := &c.cues
	clear(cues[:over3])
	for seat := range (c.spoken() | c.known&c.inTown).All() {
		role := c.roles[seat]
		cues[c.kinds[role]] |= seat.Set()
		cues[saysVested] |= policy.If(seat, c.Cards[role].Vests > 0)
		cues[saysAvenger] |= policy.If(seat, c.avengers.Has(role))
		cues[contested] |= policy.If(seat, c.claimants.Has(seat) && c.words[seat].rivals&^c.inTeam != 0)
	}
	cues[accused], cues[cleared], cues[hasBadge], cues[voteless], cues[isOut] = c.accused, c.cleared, sheriff.Set(), c.voteless, ^c.alive
	c.odds.Grade(c.everyone, (*posterior.Grades)(cues[over3:]))
	c.facts = c.tableFacts()
}

// seePersona fills in the cues of a player who knows just what they have said.
func (e *expert) seePersona(s *sight) {
	c := e.c
	*(*[mostSuspect]sim.Seats)(e.cues[:]) = [mostSuspect]sim.Seats(s.cues[:])
	clear(e.cues[mostSuspect:])
	e.cues[myself], e.cues[friend], e.cues[foe], e.cues[ally] = e.me.Set(), c.ties[e.me].friends, c.foesOf(e.me), c.alliesOf(e.me)
	e.cues[looked], e.cues[lastTarget] = e.subjects, e.latest
}

// see fills in the cues as the player truly sees them.
func (e *expert) see() {
	c, cues := e.c, &e.cues
	e.seePersona(&c.sight)
	cues[looked], cues[lastTarget], cues[struck], cues[named] = e.looked, e.lastTarget, e.struck, e.named
	if !e.inTeam {
		cues[friend], cues[foe] = e.friends, cues[foe]|e.foes|e.impostors()
		return
	}
	cues[myTeam], cues[strong], cues[weak], cues[survivor], cues[foe] = e.team, e.strong, e.weak, e.survivors, e.foes
	for mate := range (e.team & c.alive).All() {
		cues[foe] |= c.foesOf(mate) &^ e.team
		cues[friend] |= c.ties[mate].friends &^ e.team
	}
	cues[hunted] = c.holders(e.prey)
}

// holders returns those who have one of the roles by their word, or by their silence.
func (t *thread) holders(roles mafia.Roles) (seats sim.Seats) {
	for seat := range t.alive.All() {
		seats |= policy.If(seat, roles.Has(t.roles[seat]) || t.roles[seat] == noRole && roles.Has(t.plain))
	}
	return seats
}

// pick chooses one of the seats, by the cues that have been filled in.
func (e *expert) pick(v mafia.View, by *policy.Policy, d policy.Pick[cue], situation policy.Situation, s *sight, among sim.Seats) sim.Seat {
	if !among.Several() {
		return among.First()
	}
	cues := &e.cues
	cues[leastSuspect], cues[mostSuspect] = s.odds.Extremes(among.Prefer(^(cues[myself] | cues[myTeam] | cues[friend] | cues[struck])))
	return d.Among(by, situation, among, cues[:], v.Rand())
}

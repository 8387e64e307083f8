package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
)

// This file says what is at stake on each seat at night, for either side.

// unseen is the town's cards that nobody has shown or believably claimed, as one seat can count them.
type unseen struct {
	cards  [maxRoles]float64 // by role, how many are expected among the silent
	silent sim.Seats         // the living who may hold them
	worth  float64           // of a silent player, on average
}

// count fills in the unseen cards. It believes the claims of these seats.
func (e *expert) count(v mafia.View, believed sim.Seats, u *unseen) {
	c := e.c
	var shown [maxRoles]int8
	var roles mafia.Roles
	own := e.team &^ c.known
	for seat := range (believed & c.claimants &^ c.known &^ own).All() {
		shown[c.roles[seat]]++
		roles = roles.With(c.roles[seat])
	}
	for role := range c.dealt.All() {
		if n := (v.Holders(role) & own).Len(); n > 0 {
			shown[role], roles = shown[role]+int8(n), roles.With(role)
		}
	}
	*u = unseen{silent: c.alive &^ c.known &^ c.claimants &^ c.plainClaimants &^ e.team}
	graves := (sim.FirstSeats(c.players) &^ c.alive &^ c.known &^ c.claimants &^ c.inTeam &^ e.team).Len()
	total, ruledOut := tiny, c.overdue
	if !c.phase.Night { // the overdue may be about to speak
		ruledOut = 0
	}
	for i := range c.deals {
		if d := &c.deals[i]; d.odds > 0 && d.holds(roles, &shown) {
			total += d.odds
			for role := range (c.claimable &^ ruledOut).All() {
				u.cards[role] += times(d.odds, float64(d.left[role]-shown[role]))
			}
		}
	}
	living := float64(u.silent.Len()) / float64(max(1, u.silent.Len()+graves))
	for role := range c.claimable.All() {
		u.cards[role] *= living / total
		u.worth += times(u.cards[role], c.worth[role]) / float64(max(1, u.silent.Len()))
	}
}

// power returns what the seat's role is worth to the town, if they are of it.
func (e *expert) power(seat sim.Seat, u *unseen) float64 {
	if u.silent.Has(seat) {
		return u.worth
	}
	return e.c.worth[e.c.roles[seat]]
}

// appeal returns how much a team would like to kill the seat: for its power, and for being beyond suspicion.
func (e *expert) appeal(seat sim.Seat, u *unseen) float64 {
	c := e.c
	p := c.odds.of[seat]
	trust := max(0, 1-p*float64(c.alive.Len())/max(2*c.odds.teams, tiny))
	return times(trust, 2) + times(e.power(seat, u), 1-p)
}

// backfireRisk returns the chance that the power backfires on a seat that is in another team with chance p.
func (e *expert) backfireRisk(power *mafia.Power, seat sim.Seat, p float64) float64 {
	c, group := e.c, power.BackfiresOn&e.c.dealt
	if group == 0 {
		return 0
	}
	share := func(roles mafia.Roles) float64 {
		return float64(c.cardsOf(group&roles)) / float64(max(1, c.cardsOf(roles)))
	}
	ifTown := share(c.town)
	if role := c.roles[seat]; role != noRole {
		ifTown = when(group.Has(role), 1)
	}
	return times(p, share(c.dealt&^c.town)) + times(1-p, ifTown)
}

// lethal reports whether the power can kill: its own protection would stop it.
func lethal(power *mafia.Power) bool {
	return power.Do.Has(mafia.Kill) && (power.Unstoppable || power.Do&sim.SetOf(mafia.Protect, mafia.Intercept) == 0)
}

// stake returns about how much is gained by guarding the seat: the teams' liking for it, by the town's loss.
func (e *expert) stake(seat sim.Seat, u *unseen) float64 {
	return times(e.appeal(seat, u), times(1-e.c.odds.of[seat], 1+e.power(seat, u)))
}

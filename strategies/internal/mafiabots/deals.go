package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/strategies/internal/policy"
)

// This file says which deals the announcements allow, and which claims fit them.

// A deal is one that may have been drawn, as far as the roles announced so far allow.
type deal struct {
	left       cards // those that have not been announced
	town, team int8  // their sums
	teamSize   int8  // with those that have
	odds       float64
	oddsOfSet  float64 // of this deal with the teams in any given seats
}

// cards is a count for each role.
type cards [maxRoles]int8

func (l *lore) newDeal(counts []int) deal {
	d := deal{odds: 1, oddsOfSet: 1}
	for role, n := range counts {
		d.left[role] = int8(n)
		*d.side(l.town.Has(mafia.Role(role))) += int8(n)
	}
	d.teamSize = d.team
	for i := range int(d.team) {
		d.oddsOfSet *= float64(i+1) / float64(l.Players()-i)
	}
	return d
}

func (d *deal) side(town bool) *int8 {
	if town {
		return &d.town
	}
	return &d.team
}

// learn records a seat's true role, and drops the deals that have no such card. It keeps the last, whatever a bot has made of the table.
func (t *thread) learn(seat sim.Seat, role mafia.Role) {
	t.claimed[t.roles[seat]] &^= seat.Set()
	t.known, t.roles[seat] = t.known.With(seat), role
	t.narrow(seat, sim.SetOf(role))
	t.dropDeals(func(d *deal) bool { return d.left[role] <= 0 })
	for i := range t.deals {
		d := &t.deals[i]
		left, side := float64(max(1, d.left[role])), d.side(t.town.Has(role))
		d.odds, d.oddsOfSet = d.odds*left, d.oddsOfSet*left/float64(max(1, *side))
		d.left[role]--
		*side--
	}
}

func (t *thread) dropDeals(ruledOut func(*deal) bool) {
	for i := len(t.deals) - 1; i >= 0 && len(t.deals) > 1; i-- {
		if ruledOut(&t.deals[i]) {
			t.deals[i], t.deals = t.deals[len(t.deals)-1], t.deals[:len(t.deals)-1]
		}
	}
}

// takeStock works out what follows from the deals that are left.
func (t *thread) takeStock() {
	t.unseen, t.mostMembers = 0, 0
	var all, guilty likelihood
	for i := range t.deals {
		d := &t.deals[i]
		t.mostMembers = max(t.mostMembers, int(d.teamSize)-(t.inTeam&^t.alive).Len())
		for role := range t.dealt.All() {
			t.unseen |= policy.If(role, d.left[role] > 0)
		}
		all.town, all.team = all.town+times(d.odds, float64(d.town)), all.team+times(d.odds, float64(d.team))
		for role := range t.deceiving.All() {
			n := times(d.odds, float64(max(0, d.left[role])))
			guilty.town, guilty.team = guilty.town+when(t.town.Has(role), n), guilty.team+when(!t.town.Has(role), n)
		}
	}
	t.foundGuilty = likelihood{guilty.town / max(all.town, tiny), 1 - guilty.team/max(all.team, tiny)}
	t.findDisputes()
}

// tiny guards a division.
const tiny = 1e-300

// mayRemain reports whether a player with one of the roles may be alive.
func (t *thread) mayRemain(roles mafia.Roles) bool {
	for seat := range (t.known & t.alive).All() {
		if roles.Has(t.roles[seat]) {
			return true
		}
	}
	return roles&t.unseen != 0
}

// findDisputes works out the roles whose holder, if there is one who has not claimed, knows that some claim is false.
func (t *thread) findDisputes() {
	claimed, named := t.claimsOf(t.claimants &^ t.known &^ t.inTeam)
	if t.filled = 0; named == 0 {
		return
	}
	var room mafia.Roles
	fitting := false
	for i := range t.deals {
		if d := &t.deals[i]; d.holds(named, &claimed) {
			fitting = true
			for role := range t.claimable.All() {
				room |= policy.If(role, d.left[role] > claimed[role])
			}
		}
	}
	if t.filled = t.claimable&t.unseen&^room | named&t.fellows; !fitting { // the table knows of a lie already
		t.filled = named
	}
}

func (t *thread) claimsOf(claimants sim.Seats) (claimed cards, roles mafia.Roles) {
	for seat := range claimants.All() {
		claimed[t.roles[seat]]++
		roles = roles.With(t.roles[seat])
	}
	return claimed, roles
}

func (d *deal) holds(roles mafia.Roles, claimed *cards) bool {
	for role := range roles.All() {
		if d.left[role] < claimed[role] {
			return false
		}
	}
	return true
}

func (t *thread) someDealHolds(roles mafia.Roles, claimed *cards) bool {
	for i := range t.deals {
		if t.deals[i].holds(roles, claimed) {
			return true
		}
	}
	return false
}

// rivalsOf returns the claimants who cannot be honest if another, whose role is not announced, has that one.
func (t *thread) rivalsOf(role mafia.Role) (rivals sim.Seats) {
	for seat := range (t.claimants &^ t.known).All() {
		var both cards
		both[role]++
		both[t.roles[seat]]++
		rivals |= policy.If(seat, !t.someDealHolds(sim.SetOf(role, t.roles[seat]), &both))
	}
	return rivals
}

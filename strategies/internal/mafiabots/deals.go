package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
)

// This file says which deals the announcements allow, and which claims fit them.

// learn records a seat's true role, and weighs each deal by how likely it made that.
func (t *thread) learn(seat sim.Seat, role mafia.Role) {
	isTown := t.town.Has(role)
	t.known, t.roles[seat] = t.known.With(seat), role
	if isTown {
		t.inTown = t.inTown.With(seat)
	} else {
		t.inTeam = t.inTeam.With(seat)
	}
	if t.Cards[role].Votes == 0 {
		t.voteless = t.voteless.With(seat)
	}
	for i := range t.deals {
		d := &t.deals[i]
		side := &d.team
		if isTown {
			side = &d.town
		}
		d.odds *= float64(max(0, d.left[role])) / float64(max(1, *side))
		d.left[role]--
		*side--
	}
}

// ruleOutMore rules out the deals with more of the role than were announced.
func (t *thread) ruleOutMore(role mafia.Role) {
	for i := range t.deals {
		if t.deals[i].left[role] > 0 {
			t.deals[i].odds = 0
		}
	}
}

// mayRemain reports whether a player with one of the roles may be alive.
func (t *thread) mayRemain(roles mafia.Roles) bool {
	for role := range roles.All() {
		for i := range t.deals {
			if t.deals[i].odds > 0 && t.deals[i].left[role] > 0 {
				return true
			}
		}
	}
	for seat := range (t.known & t.alive).All() {
		if roles.Has(t.roles[seat]) {
			return true
		}
	}
	return false
}

// teamsAtMost returns the most members of the teams who can be alive.
func (t *thread) teamsAtMost() (most int) {
	for i := range t.deals {
		if t.deals[i].odds > 0 {
			most = max(most, int(t.deals[i].teamSize))
		}
	}
	return most - (t.inTeam &^ t.alive).Len()
}

// contested returns the roles whose holder, if there is one who has not claimed, knows that some claim is false.
func (t *thread) contested() mafia.Roles {
	var claimed [maxRoles]int8
	var named, room mafia.Roles
	for i := range t.claims {
		if c := &t.claims[i]; !(t.known | t.inTeam | t.paroled).Has(c.seat) {
			claimed[c.role]++
			named = named.With(c.role)
		}
	}
	if named == 0 {
		return 0
	}
	fitting := false
	for i := range t.deals {
		if d := &t.deals[i]; d.odds > 0 && d.holds(named, &claimed) {
			fitting = true
			for role := range t.claimable.All() {
				if d.left[role] > claimed[role] {
					room = room.With(role)
				}
			}
		}
	}
	if !fitting { // the table knows of a lie already
		return named
	}
	return t.claimable&^room | named&t.vouching
}

func (d *deal) holds(roles mafia.Roles, counts *[maxRoles]int8) bool {
	for role := range roles.All() {
		if d.left[role] < counts[role] {
			return false
		}
	}
	return true
}

// roomFor reports whether some deal has a card left of each of two roles, which may be the same.
func (t *thread) roomFor(a, b mafia.Role) bool {
	var both [maxRoles]int8
	both[a]++
	both[b]++
	return t.someDealHolds(sim.SetOf(a, b), &both)
}

func (t *thread) someDealHolds(roles mafia.Roles, counts *[maxRoles]int8) bool {
	for i := range t.deals {
		if t.deals[i].odds > 0 && t.deals[i].holds(roles, counts) {
			return true
		}
	}
	return false
}

// allFit reports whether some deal has room for the claims of all these seats.
func (t *thread) allFit(claimants sim.Seats) bool {
	var claimed [maxRoles]int8
	var roles mafia.Roles
	for seat := range claimants.All() {
		claimed[t.roles[seat]]++
		roles = roles.With(t.roles[seat])
	}
	return t.someDealHolds(roles, &claimed)
}

// mayJoin reports whether the seat's claim fits with that of each of the others.
func (t *thread) mayJoin(seat sim.Seat, others sim.Seats) bool {
	for other := range others.All() {
		if !t.allFit(sim.SetOf(seat, other)) {
			return false
		}
	}
	return true
}

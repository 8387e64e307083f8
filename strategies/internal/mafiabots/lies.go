package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/strategies/internal/policy"
)

// A member may make any claim that a true holder could, on the same occasions and in the same words.

func (m *member) Talk(v mafia.View, floor mafia.Floor) {
	c, mark := m.c, m.takeFloor(v, floor)
	switch {
	case (c.known | c.inTeam).Has(m.me):
	case c.claimants.Has(m.me):
		m.telling = occasions
		m.keepUp(v, floor, c.roles[m.me], m)
	case !c.spoken().Has(m.me) && c.claimable != 0:
		m.considerClaiming(v, floor)
	}
	m.occasion.talk = c.talks
	m.declare(v, floor, mark, func() sim.Seat { return m.vote(v, c.alive.Without(m.me), false) })
}

func (m *member) considerClaiming(v mafia.View, floor mafia.Floor) {
	c := m.c
	roles, occasion := c.claimable&c.unseen&^(c.answered&^c.fellows), c.occasionOf(m.me, c.claimable)
	if occasion == called {
		roles &= c.due &^ c.answered
	}
	role := noRole
	if occasion == election {
		role = m.standingAs
	} else if roles != 0 && m.isPrompted(occasion, m.team.Has(c.verdict)) {
		role = m.chooseLie(v, roles, occasion, policy.If(laterRound, floor.Round() > 0))
	}
	if role != noRole {
		m.telling = occasion
		m.pose(v, floor, role, m)
		return
	}
	// Where most of the others say that they are plain unasked, silence would stand out.
	others := c.alive &^ m.team &^ c.claimants &^ c.known
	unasked := others & c.claimed[c.plain] &^ c.blocked &^ c.verdicts &^ c.vouched
	if c.plain != noRole && (c.occasionOf(m.me, 0) == plea && (c.pleasMatter() || c.vouched.Has(m.me)) || unasked.Several() && 2*unasked.Len() > others.Len()) {
		floor.Say(iAm(c.plain, 0))
	}
}

// chooseLie returns the one of the roles that the member is to claim, or noRole.
func (m *member) chooseLie(v mafia.View, roles mafia.Roles, o occasion, facts facts) mafia.Role {
	c := m.c
	for mate := range (m.team & c.claimants &^ c.known).All() { // there is no room for a third
		roles &^= policy.If(c.roles[mate], c.filled.Has(c.roles[mate]))
	}
	if roles == 0 {
		return noRole
	}
	c.roleCues[isFilled] = sim.Seats(c.filled)
	role := mafia.Role(guise.Among(m.policy, policy.Situation(o), sim.Seats(roles), c.roleCues[:], v.Rand()))
	facts |= m.consider() | c.roleFacts(role) | c.about(m.me) | c.pleaFacts(m.me) | policy.If(satOut, c.satOut.Has(m.me))
	if lie[o].Whether(m.policy, policy.Situation(c.kinds[role]), facts, v.Rand()) {
		return role
	}
	return noRole
}

// invent implements inventor. It starts from what a true holder would have done that night.
func (m *member) invent(v mafia.View, power *mafia.Power, night uint8, among sim.Seats, open sim.Set[tale]) (sim.Seat, tale) {
	c, then, deed := m.c, m.c.sightOf(night), deeds[mafia.Town][actionOf(power)]
	m.seePersona(then)
	usual := m.pick(v, m.usualTown, deed.aim, 0, then, among)
	if a := actionOf(power); a != shoot && !deed.use.Whether(m.usualTown, 0, then.facts|m.aboutTarget(then, usual)|policy.If(fewUses, power.Uses <= 2), v.Rand()) {
		return sim.NoSeat, clearing
	}
	if power.Do&mafia.Informing == 0 {
		return usual, clearing
	}
	role := c.roles[m.me]
	facts := m.consider() | c.about(usual) | policy.If(subjectIsFriend, m.team.Has(usual)) | policy.If(pastNight, night < c.lastNight) |
		policy.If(inDanger, c.cues[over40].Has(m.me)) | policy.If(hasCatch, m.hasAccused) | policy.If(inspects, power.Do.Has(mafia.Inspect)) |
		policy.If(isFilled, c.cues[contested].Has(m.me) || role == noRole && c.filled != 0)
	tale := tale(invent.Choose(m.policy, policy.Situation(m.telling), policy.Options(open), facts, v.Rand()))
	if tale == wasBlocked {
		return usual, tale
	}
	m.hasAccused = m.hasAccused || tale == accusing
	return m.subjectOf(v, tale, among, usual), tale
}

// subjectOf implements inventor. It keeps to those of whom the tale would not be a plain lie.
func (m *member) subjectOf(v mafia.View, tale tale, among sim.Seats, usual sim.Seat) sim.Seat {
	c := m.c
	m.see()
	m.cues[looked], m.cues[drawn] = m.subjects, usual.Set()
	return m.pick(v, m.policy, inventAbout, policy.Situation(tale), &c.sight, among.Prefer(^[...]sim.Seats{clearing: c.inTeam, accusing: c.inTown}[tale]))
}

// Stand implements [mafia.Elector]. At most one member stands on a false claim.
func (m *member) Stand(v mafia.View) bool {
	c := m.c
	m.convene(v)
	if lot := m.together(poserLot); (m.team & c.alive).Pick(&lot) == m.me {
		m.standingAs = m.chooseLie(v, c.claimable&c.unseen, election, 0)
	}
	return m.standingAs != noRole || m.standsAs(v, c.plain)
}

// Heir implements [mafia.Elector]. From a known member the badge would only bring suspicion.
func (m *member) Heir(v mafia.View) sim.Seat {
	c := m.c
	switch m.convene(v); {
	case c.inTeam.Has(m.me):
		return sim.NoSeat
	case c.claimants.Has(m.me) && c.kinds[c.roles[m.me]] == seer && m.coveredTo < c.lastNight:
		return m.subjectOf(v, clearing, c.alive&^c.ties[m.me].accuses, sim.NoSeat)
	}
	heirs := c.alive
	if m.seePersona(&c.sight); c.claimants.Has(m.me) && c.kinds[c.roles[m.me]] == seer {
		heirs &= c.ties[m.me].friends
	}
	return m.pick(v, m.usualTown, heir, 0, &c.sight, heirs)
}

package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/strategies/internal/policy"
)

// This file words a member's false claim, and its reports, just as a true holder would.

// A story is what a member has made up so far.
type story struct {
	coveredTo uint8     // the last night
	uses      [16]uint8 // by place among the role's abilities
	subjects  sim.Seats
	latest    sim.Seats    // of those
	rereading mafia.Cursor // scratch, which as a local would be allocated
}

// A tale is what a report would have the table think.
type tale uint8

const (
	clearing tale = iota
	accusing
	wasBlocked
	idle // it says little of anyone
	tales
)

// An inventor decides what goes into a story.
type inventor interface {
	// invent returns the one of the seats whom the report of a power on that night is to be about, or NoSeat if it was not
	// used, and one of the tales that are open.
	invent(v mafia.View, power *mafia.Power, night uint8, among sim.Seats, open sim.Set[tale]) (sim.Seat, tale)
	// subjectOf returns the one of the seats whom a tale is to be about, given whom a true holder would have chosen.
	subjectOf(v mafia.View, tale tale, among sim.Seats, usual sim.Seat) sim.Seat
}

// pose claims a role of the town, and reports on the nights so far.
func (d *diary) pose(v mafia.View, floor mafia.Floor, role mafia.Role, by inventor) {
	t, card := d.t, &d.t.Cards[role]
	others := t.alive.Without(d.me) &^ t.known &^ t.spoken()
	var fellows sim.Seats
	for n := t.MostDealt(sim.SetOf(role)); card.KnowEachOther && !card.Shares() && n > 1; n-- {
		fellows = fellows.With(by.subjectOf(v, clearing, others&^fellows, sim.NoSeat))
	}
	floor.Say(iAm(role, fellows))
	if card.Peek && others != 0 {
		seen := by.subjectOf(v, clearing, others, sim.NoSeat)
		floor.Say(noticed(mafia.Event{Kind: mafia.Peeked, Phase: sim.Phase{Number: 1, Night: t.NightFirst}, Actor: d.me, Order: mafia.Order{Target: seen}}))
	}
	d.keepUp(v, floor, role, by)
}

// keepUp reports on each night since the last.
func (d *diary) keepUp(v mafia.View, floor mafia.Floor, role mafia.Role, by inventor) {
	const mostPostsANight = 4
	t := d.t
	for nights := 0; d.coveredTo < t.lastNight && nights < tellAtOnce/mostPostsANight; nights++ {
		d.coveredTo++
		for place, ability := range t.abilities[role] {
			power := &t.Cards[role].Powers[ability]
			if power.When != mafia.AtNight || power.Public || !power.Only.Has(d.coveredTo) || int(d.uses[place]) >= power.Uses {
				continue
			}
			among, open := d.mayHaveNamed(v, power)
			if among == 0 {
				continue
			}
			if subject, tale := by.invent(v, power, d.coveredTo, among, open); subject != sim.NoSeat {
				d.uses[place]++
				d.report(floor, ability, power, subject, tale)
				break
			}
		}
	}
}

// mayHaveNamed returns the players and the tales that fit what everyone knows of the night that the story has reached.
func (d *diary) mayHaveNamed(v mafia.View, power *mafia.Power) (among sim.Seats, open sim.Set[tale]) {
	t, n := d.t, &d.t.nights[d.coveredTo]
	open = sim.SetOf(clearing)
	if power.Do.Has(mafia.Inspect) && (!power.LearnsSame || d.latest != 0) || power.Do&mafia.Informing != 0 && !power.LearnsSame && n.dead != 0 {
		open = open.With(accusing)
	}
	if power.Do&mafia.Informing != 0 && (t.townDoes | t.teamsDo).Has(mafia.Block) {
		open = open.With(wasBlocked)
	}
	switch among = n.alive.Without(d.me); {
	case power.OnVotedOut:
		return n.votedOut, open
	case power.OnVictim:
		among &= d.struckOn(v, d.coveredTo)
	case actionOf(power) == shoot:
		return n.dead.Without(d.me) &^ d.struckOn(v, d.coveredTo), open
	case power.NoRepeat || power.LearnsSame:
		among &^= d.latest
	}
	if power.Do == sim.SetOf(mafia.Inspect) { // a second look would tell nothing
		among = among.Prefer(^d.subjects)
	}
	if power.Do&sim.SetOf(mafia.Protect, mafia.Intercept, mafia.Watch) != 0 {
		among &^= n.dead
	}
	return among, open
}

func (d *diary) struckOn(v mafia.View, night uint8) sim.Seats {
	d.rereading = mafia.Cursor{}
	for e := range v.Notices(&d.rereading) {
		if e.Kind == mafia.Struck && e.Phase.Number == night {
			return e.Target.Set()
		}
	}
	return 0
}

func (d *diary) report(floor mafia.Floor, ability mafia.Ability, power *mafia.Power, subject sim.Seat, tale tale) {
	t, victim := d.t, d.t.nights[d.coveredTo].dead.Without(d.me).Prefer(^subject.Set()).First()
	say := func(kind mafia.EventKind, e mafia.Event) {
		e.Kind, e.Phase, e.Actor, e.Ability = kind, sim.Phase{Number: d.coveredTo, Night: true}, d.me, ability
		floor.Say(noticed(e))
	}
	e, earlier := mafia.Event{Order: mafia.Order{Target: subject}}, d.latest
	if power.Do&^mafia.Informing != 0 {
		say(mafia.Did, e)
	}
	if tale == wasBlocked {
		say(mafia.NoResult, e)
		return
	}
	d.subjects, d.latest = d.subjects.With(subject), subject.Set()
	if found := e; power.LearnsSame {
		found.Seats = earlier
		say([...]mafia.EventKind{clearing: mafia.FoundAlike, accusing: mafia.FoundUnlike}[tale], found)
	} else if power.Do.Has(mafia.Inspect) {
		if found.Role = t.town.Prefer(sim.SetOf(t.roles[subject]), sim.SetOf(t.plain)).First(); tale == accusing {
			found.Role = (t.dealt &^ t.town).Prefer(^t.deceiving).First()
		}
		if found.Faction = t.Cards[found.Role].Faction; power.LearnsRole {
			say(mafia.FoundRole, found)
		} else {
			say(mafia.FoundFaction, found)
		}
	}
	seen := tale == accusing && victim != sim.NoSeat
	if tracked := e; power.Do.Has(mafia.Track) {
		tracked.Seats = policy.If(victim, seen)
		say(mafia.Tracked, tracked)
	}
	if power.Do.Has(mafia.Watch) {
		if seen && power.Do == sim.SetOf(mafia.Watch) {
			e.Target, e.Seats = victim, subject.Set()
		}
		say(mafia.Watched, e)
	}
}

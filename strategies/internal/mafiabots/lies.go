package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
)

// This file makes up a role's story for a member of a team.

// pose claims a role of the town, and reports on the nights so far.
func (d *diary) pose(v mafia.View, floor mafia.Floor, t *thread, role mafia.Role) {
	var fellows sim.Seats
	if t.vouching.Has(role) {
		for range t.cardsOf(sim.SetOf(role)) - 1 {
			fellows = fellows.With((d.team &^ fellows &^ t.known).Without(d.me).Pick(v.Rand()))
		}
	}
	floor.Say(iAm(role, fellows))
	d.keepUp(v, floor, t, role)
}

// keepUp reports on each night since the last, as a holder of the role could.
func (d *diary) keepUp(v mafia.View, floor mafia.Floor, t *thread, role mafia.Role) {
	card := &t.Cards[role]
	for d.fakedTo < t.lastNight {
		d.fakedTo++
		for ability := range card.Abilities.All() {
			power := &card.Powers[ability]
			if power.When == mafia.AtNight && power.Only.Has(d.fakedTo) && d.faked < power.Uses && !power.OnVictim && !power.OnVotedOut && !power.LearnsSame && !power.Public && !power.Do.Has(mafia.Kill) {
				d.invent(v, floor, t, ability, power)
				break
			}
		}
	}
}

// invent reports the use of a power on the night that the story has reached.
func (d *diary) invent(v mafia.View, floor mafia.Floor, t *thread, ability mafia.Ability, power *mafia.Power) {
	e := mafia.Event{Phase: sim.Phase{Number: d.fakedTo, Night: true}, Actor: d.me, Order: mafia.Order{Ability: ability}}
	// To clear one who is out gives the town nothing.
	open := t.nights[d.fakedTo].alive &^ t.inTeam &^ t.nights[d.fakedTo].dead
	harmless := ^t.alive
	if !v.Rand().Chance(0.6) {
		harmless = 0
	}
	e.Target = prefer(open.Without(d.me), ^d.vouched, ^d.accuses.Set(), harmless, ^t.claimants).Pick(v.Rand())
	dead := t.nights[d.fakedTo].dead
	accusing := d.fakedTo == t.lastNight && t.alive.Has(d.accuses) && (power.Do.Has(mafia.Inspect) || power.Do.Has(mafia.Track) && dead != 0)
	if accusing {
		e.Target, d.accuses = d.accuses, sim.NoSeat
	}
	if e.Target == sim.NoSeat {
		return
	}
	d.vouched, d.faked = d.vouched.With(e.Target), d.faked+1
	say := func(kind mafia.EventKind) {
		e.Kind = kind
		floor.Say(mafia.Statement{Topic: mafia.INoticed, Event: e})
	}
	if power.Do&^mafia.Informing != 0 {
		say(mafia.Did)
	}
	if power.Do.Has(mafia.Inspect) {
		if e.Role = t.town.First(); t.plain != noRole {
			e.Role = t.plain
		}
		if accusing {
			e.Role = (t.dealt &^ t.town &^ t.deceiving).With(d.role).First()
		}
		if e.Faction = t.Cards[e.Role].Faction; power.LearnsRole {
			say(mafia.FoundRole)
		} else {
			say(mafia.FoundFaction)
		}
	}
	if power.Do.Has(mafia.Watch) {
		say(mafia.Watched)
	}
	if power.Do.Has(mafia.Track) {
		if accusing {
			e.Seats = dead.Pick(v.Rand()).Set()
		}
		say(mafia.Tracked)
	}
}

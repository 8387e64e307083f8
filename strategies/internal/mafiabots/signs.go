package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
)

// This file reads into the thread what the badge and the day moves show.

// forgone returns the roles that the seat can hardly have, since whoever has one stands for sheriff.
func (t *thread) forgone(seat sim.Seat) mafia.Roles {
	if t.satOut.Has(seat) && t.Absence == 0 {
		return t.seers
	}
	return 0
}

// readBadge takes the heir of one who claimed to inspect for a player whom they have cleared.
func (t *thread) readBadge(e mafia.Event) {
	if t.seers.Has(t.roles[e.Actor]) && t.claimants.Has(e.Actor) && e.Target != sim.NoSeat && !t.reportedOn(e.Actor).Has(e.Target) {
		e.Kind = mafia.FoundFaction
		t.note(testimony{Event: e, speaker: e.Actor, subject: e.Target})
	}
}

// reportedOn returns those of whom the speaker has told something.
func (t *thread) reportedOn(speaker sim.Seat) (subjects sim.Seats) {
	for i := range t.testimony {
		if w := &t.testimony[i]; w.speaker == speaker {
			subjects = subjects.With(w.subject)
		}
	}
	return subjects
}

// judgeMove learns the target's side from who died of a day move, as of a duel.
func (t *thread) judgeMove(dead sim.Seats) {
	actor, target := t.move.Actor, t.move.Target
	t.move = mafia.Event{}
	var possible mafia.Roles
	for role := range t.movers.All() {
		for ability := range t.Cards[role].Abilities.All() {
			switch power := &t.Cards[role].Powers[ability]; {
			case power.When != mafia.ByDay:
			case dead.Has(target) && !dead.Has(actor):
				possible |= ^power.MissesOn
			case dead == actor.Set():
				possible |= power.BackfiresOn
			default:
				return
			}
		}
	}
	if possible &= t.dealt; possible != 0 {
		t.narrow(target, possible)
	}
}

// accusers returns those who have reported the seat to be in a team.
func (t *thread) accusers(seat sim.Seat) (accusers sim.Seats) {
	for i := range t.testimony {
		if w := &t.testimony[i]; w.subject == seat && w.Faction != mafia.Town {
			accusers = accusers.With(w.speaker)
		}
	}
	return accusers
}

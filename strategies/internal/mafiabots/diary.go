package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
)

// A diary is what one seat knows and the table does not, and what it has told of that.
type diary struct {
	t *thread
	secrets
}

// secrets is all of a diary that a new game clears.
type secrets struct {
	read, told mafia.Cursor
	me         sim.Seat
	role       mafia.Role
	team       sim.Seats // or the seat alone
	inTeam     bool

	fellows       sim.Seats // of the town, who are known to share the role
	friends, foes sim.Seats // surely or very likely of the town, and of a team other than its own
	looked        sim.Seats // inspected or followed already
	strong, weak  sim.Seats // seen to have a power, or none
	survivors     sim.Seats // of the team's kill
	lastTarget    sim.Seats

	night         sim.Phase // of the next two
	struck, named sim.Seats // by the teams' kills, and by its own side's orders

	story
}

func (d *diary) open(v mafia.View) {
	d.secrets = secrets{me: v.Seat(), role: v.Role(), team: v.Team()}
	if d.inTeam = !d.t.town.Has(d.role); !d.inTeam {
		d.friends = v.Holders(d.role).Without(d.me)
		d.fellows = d.friends
	}
}

// update reads the new notices.
func (d *diary) update(v mafia.View) {
	t := d.t
	if does := t.atNight[d.role]; !d.inTeam && !t.Cards[d.role].Peek && (does == 0 || t.lastNight > t.buried && !does.Has(mafia.Inspect)) {
		return // it has no notices, or none that mean anything until the dead are known
	}
	for e := range v.Notices(&d.read) {
		d.turnTo(e.Phase)
		switch {
		case e.Kind == mafia.Struck:
			d.struck = d.struck.With(e.Target)
		case e.Kind == mafia.Victims:
			d.struck |= e.Seats
		case d.inTeam:
			d.noteForTeam(e)
		case worthTelling(&t.Cards[d.role], e):
			d.noteForTown(e)
		}
	}
	d.turnTo(t.phase)
}

func (d *diary) turnTo(phase sim.Phase) {
	if phase != d.night {
		d.night, d.survivors, d.struck, d.named = phase, d.survivors|d.struck, 0, 0
	}
}

func (d *diary) noteForTown(e mafia.Event) {
	t := d.t
	d.lastTarget = e.Target.Set()
	if e.Kind != mafia.NoResult && e.Kind != mafia.Watched && e.Kind != mafia.Did {
		d.looked = d.looked.With(e.Target)
	}
	if e.Kind > mafia.Peeked && e.Phase.Number > t.buried { // what it means depends on who dies
		return
	}
	w := testimony{Event: e, speaker: d.me, as: d.role}
	for w.subject = range subjectsOf(e).All() {
		seen, subject := t.weigh(&w), w.subject.Set()
		switch other := w.compared(); {
		case other&(d.foes|t.inTeam) != 0:
			seen = likelihood{seen.team, seen.town}
		case other != 0 && other&(d.friends|t.inTown) == 0:
			continue
		}
		if seen.accuses() {
			d.foes |= subject &^ d.friends
		} else if seen.town > 2*seen.team {
			d.friends, d.foes = d.friends|subject, d.foes&^subject
		}
	}
}

func (d *diary) noteForTeam(e mafia.Event) {
	target := e.Target.Set()
	switch {
	case e.Kind == mafia.Did:
		d.named |= target
		return
	case e.Kind == mafia.Watched:
		d.strong |= e.Seats &^ d.team
		return
	case e.Kind == mafia.NoResult:
		return
	case e.Faction != mafia.Town:
		d.foes |= target &^ d.team
	case e.Kind == mafia.FoundRole && e.Role != d.t.plain, e.Kind == mafia.Tracked && e.Seats != 0:
		d.strong |= target
	case e.Kind == mafia.FoundRole, e.Kind == mafia.Tracked:
		d.weak |= target
	}
	d.looked |= target
}

// worthTelling reports whether a notice is a result, or an order that no result repeats.
func worthTelling(card *mafia.Card, e mafia.Event) bool {
	if e.Kind == mafia.Did {
		power := &card.Powers[e.Ability]
		return power.When == mafia.AtNight && power.Do&^mafia.Informing != 0
	}
	return e.Kind == mafia.Peeked || mafia.FoundFaction <= e.Kind && e.Kind <= mafia.NoResult && card.Powers[e.Ability].When == mafia.AtNight
}

// impostors returns the claimants whom one of the town knows to be lying, by its own role.
func (d *diary) impostors() sim.Seats {
	t := d.t
	switch {
	case !t.filled.Has(d.role) || t.known.Has(d.me):
		return 0
	case t.fellows.Has(d.role):
		return t.claimed[d.role].Without(d.me) &^ d.fellows
	}
	return t.rivalsOf(d.role).Without(d.me)
}

// spokenFor reports whether a living fellow has claimed the role, and has denied any impostor.
func (d *diary) spokenFor() bool {
	t := d.t
	for i := len(t.claims) - 1; i >= 0 && d.fellows != 0; i-- {
		if c := &t.claims[i]; c.role == d.role && t.alive.Has(c.seat) {
			return d.fellows.Has(c.seat)
		}
	}
	return false
}

// tellAtOnce keeps a player who was long silent within the posts that one turn allows.
const tellAtOnce = 100

// comeOut claims the seat's true role, unless it has, and tells all that it has not yet told.
func (d *diary) comeOut(v mafia.View, floor mafia.Floor) {
	t, card := d.t, &d.t.Cards[d.role]
	if !t.spoken().Has(d.me) {
		fellows := d.fellows
		if card.Shares() { // who are what the teams are looking for
			fellows &= t.claimants
		}
		floor.Say(iAm(d.role, fellows))
	}
	told := 0
	for e := range v.Notices(&d.told) {
		if worthTelling(card, e) {
			floor.Say(noticed(e))
			if told++; told == tellAtOnce {
				return
			}
		}
	}
}

func iAm(role mafia.Role, fellows sim.Seats) mafia.Statement {
	return mafia.Statement{Topic: mafia.IAm, Event: mafia.Event{Role: role, Seats: fellows}}
}

func noticed(e mafia.Event) mafia.Statement { return mafia.Statement{Topic: mafia.INoticed, Event: e} }

func willVote(choice sim.Seat) mafia.Statement {
	return mafia.Statement{Topic: mafia.WillVote, Event: mafia.Event{Order: mafia.Order{Target: choice}}}
}

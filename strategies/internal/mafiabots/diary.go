package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
)

// A diary is what one seat knows and the table does not, and what it has told of that.
type diary struct {
	read, told, peek mafia.Cursor
	readOn           sim.Phase
	readTo           uint8 // the thread's last night then

	me   sim.Seat
	role mafia.Role
	team sim.Seats // or the seat alone

	inTeam, informed bool // the second if it can be told anything

	partners      sim.Seats // with whom one of the town shares an ability
	friends, foes sim.Seats // surely or very likely of the town, and of a team other than its own
	looked        sim.Seats // inspected or followed already
	strong, weak  sim.Seats // seen to have a power, or none
	survivors     sim.Seats // of the team's kill

	accuses sim.Seat  // whom its made-up reports are to accuse next
	vouched sim.Seats // whom they have named
	fakedTo uint8     // the last night that they cover
	faked   int       // how many there have been
}

func (d *diary) open(v mafia.View, t *thread) {
	*d = diary{me: v.Seat(), role: v.Role(), team: v.Team(), accuses: sim.NoSeat}
	d.inTeam = !t.town.Has(d.role)
	d.informed = d.inTeam || t.atNight[d.role] != 0 || t.Cards[d.role].Peek
	if !d.inTeam {
		if d.friends = v.Holders(d.role); t.Cards[d.role].Shares() {
			d.partners = d.friends.Without(d.me)
		}
	}
}

// update reads the notices of the nights that are over.
func (d *diary) update(v mafia.View, t *thread) {
	if d.informed && (t.phase != d.readOn || t.lastNight != d.readTo) {
		d.readNotices(v, t)
	}
	for i := 0; d.partners != 0 && i < len(t.claims); i++ {
		if c := &t.claims[i]; c.role == d.role && !d.friends.Has(c.seat) {
			d.foes = d.foes.With(c.seat)
		}
	}
}

func (d *diary) readNotices(v mafia.View, t *thread) {
	d.readOn, d.readTo = t.phase, t.lastNight
	for before := d.read; ; before = d.read {
		e, ok := next(v, &d.read)
		if !ok {
			return
		}
		if e.Phase.Night && e.Phase.Number > t.lastNight {
			d.read = before
			return
		}
		if (e.Phase.Night || e.Kind == mafia.Peeked) && !d.inTeam {
			d.noteForTown(t, e)
		} else {
			d.noteForTeam(t, e)
		}
	}
}

func next(v mafia.View, c *mafia.Cursor) (mafia.Event, bool) {
	for e := range v.Notices(c) {
		return e, true
	}
	return mafia.Event{}, false
}

func (d *diary) noteForTown(t *thread, e mafia.Event) {
	if !worthTelling(&t.Cards[d.role], e) {
		return
	}
	if e.Kind != mafia.NoResult && e.Kind != mafia.Watched && e.Kind != mafia.Did {
		d.looked = d.looked.With(e.Target)
	}
	if pair := subjectsOf(e); e.Kind == mafia.FoundUnlike && pair&d.friends != 0 {
		d.foes |= pair &^ d.friends
	} else if e.Kind == mafia.FoundAlike && pair&d.foes != 0 {
		d.foes |= pair
		return
	}
	for subject := range subjectsOf(e).All() {
		seen, _ := t.weigh(&testimony{Event: e, speaker: d.me, subject: subject, power: &t.Cards[d.role].Powers[e.Ability]})
		switch innocent := (e.Kind == mafia.FoundFaction || e.Kind == mafia.FoundRole) && e.Faction == mafia.Town; {
		case seen.accuses() && !d.friends.Has(subject):
			d.foes = d.foes.With(subject)
		case seen.clears() || innocent && seen.town > 2*seen.team:
			d.friends, d.foes = d.friends.With(subject), d.foes.Without(subject)
		}
	}
}

func (d *diary) noteForTeam(t *thread, e mafia.Event) {
	switch e.Kind {
	case mafia.Struck:
		d.survivors |= e.Target.Set() & t.alive
	case mafia.FoundFaction, mafia.FoundRole:
		switch d.looked = d.looked.With(e.Target); {
		case e.Faction != mafia.Town:
			d.foes = d.foes.With(e.Target)
		case e.Kind == mafia.FoundRole && t.worth[e.Role] > 0:
			d.strong = d.strong.With(e.Target)
		case e.Kind == mafia.FoundRole:
			d.weak = d.weak.With(e.Target)
		}
	case mafia.Tracked:
		if d.looked = d.looked.With(e.Target); e.Seats != 0 {
			d.strong = d.strong.With(e.Target)
		} else {
			d.weak = d.weak.With(e.Target)
		}
	case mafia.Watched:
		d.strong |= e.Seats &^ d.team
	}
}

// worthTelling reports whether a notice is a result, or an order that no result repeats.
func worthTelling(card *mafia.Card, e mafia.Event) bool {
	if e.Kind == mafia.Did {
		power := &card.Powers[e.Ability]
		return power.When == mafia.AtNight && power.Do&^mafia.Informing != 0
	}
	return e.Kind == mafia.Peeked || mafia.FoundFaction <= e.Kind && e.Kind <= mafia.NoResult && card.Powers[e.Ability].When == mafia.AtNight
}

// spokenFor reports whether a partner has told all that the seat could: one who is alive, or who went out since the last result.
func (d *diary) spokenFor(t *thread) bool {
	return d.partners != 0 && d.partners&t.claimants&(t.alive|t.nights[t.lastNight].alive) != 0
}

// comeOut claims the seat's true role, unless it has, and tells all that it has not yet told.
func (d *diary) comeOut(v mafia.View, floor mafia.Floor, t *thread) {
	if !(t.claimants | t.plainClaimants).Has(d.me) && !t.Cards[d.role].Revealed {
		floor.Say(iAm(d.role, v.Holders(d.role).Without(d.me)&^d.partners)) // who are what the teams are looking for
	}
	for e := range v.Notices(&d.told) {
		if worthTelling(&t.Cards[d.role], e) {
			floor.Say(mafia.Statement{Topic: mafia.INoticed, Event: e})
		}
	}
}

func iAm(role mafia.Role, fellows sim.Seats) mafia.Statement {
	return mafia.Statement{Topic: mafia.IAm, Event: mafia.Event{Role: role, Seats: fellows}}
}

func willVote(choice sim.Seat) mafia.Statement {
	return mafia.Statement{Topic: mafia.WillVote, Event: mafia.Event{Order: mafia.Order{Target: choice}}}
}

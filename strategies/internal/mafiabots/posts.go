package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
)

// This file sifts posts. A report counts only if its speaker stakes a claim on it, which the true holder can contest. It
// counts once. What the rules make impossible marks the speaker as a liar.

// A claim is a player's word for their role.
type claim struct {
	seat     sim.Seat
	role     mafia.Role
	round    uint8
	counters bool // a true holder of the role knew of a lie before it
}

// words is what one player has said, if they have claimed a role.
type words struct {
	round    uint8                                              // of the claim
	told     [mafia.Did - mafia.FoundFaction + 1]sim.Set[uint8] // by kind of notice, the nights reported
	reports  int
	subjects sim.Seats
	rivals   sim.Seats // whose claims cannot be true if theirs is
}

func (t *thread) readBoard(p mafia.Public) {
	for post := range p.Board(&t.board) {
		switch s := &post.Statement; s.Topic {
		case mafia.WillVote:
			if t.alive.Has(post.Speaker) && (t.alive.Has(s.Target) || s.Target == mafia.Skip && !t.NoSkip) {
				t.pledges.Add(post.Speaker, s.Target)
			}
		case mafia.AskClaims:
			t.asked = true
		case mafia.IAm:
			t.readClaim(post.Speaker, s.Role, s.Seats, post.Round)
		case mafia.INoticed:
			t.readReport(post.Speaker, s.Event, post.Round)
		}
	}
}

func (t *thread) readClaim(seat sim.Seat, role mafia.Role, fellows sim.Seats, round uint8) {
	switch {
	case t.known.Has(seat):
		if t.roles[seat] == role && t.town.Has(role) && !t.claimants.Has(seat) {
			t.claimants, t.words[seat] = t.claimants.With(seat), words{round: round}
		}
		return
	case t.roles[seat] == role:
		return
	case t.roles[seat] != noRole || role != t.plain && !t.claimable.Has(role):
		t.convict(seat)
		return
	}
	t.news++
	t.claims, t.words[seat] = append(t.claims, claim{seat, role, round, t.filled.Has(role)}), words{round: round}
	if role != t.plain {
		t.words[seat].rivals = t.rivalsOf(role)
		for rival := range t.words[seat].rivals.All() {
			t.words[rival].rivals |= seat.Set()
		}
		t.claimants = t.claimants.With(seat)
	}
	if t.fellows.Has(role) {
		t.readFellows(seat, role, fellows.Without(seat))
	}
	t.roles[seat], t.claimed[role] = role, t.claimed[role].With(seat)
	t.findDisputes()
}

// readFellows takes a claimant's word for those whom they name, and against any other claimant of the role.
func (t *thread) readFellows(seat sim.Seat, role mafia.Role, fellows sim.Seats) {
	if fellows.Len() >= t.MostDealt(sim.SetOf(role)) {
		t.convict(seat)
		return
	}
	t.vouched |= fellows
	for subject := range (fellows | t.claimed[role]).All() {
		w := testimony{speaker: seat, subject: subject, as: role}
		if w.Role = role; !fellows.Has(subject) {
			w.Faction = mafia.Mafia
		}
		t.note(w)
	}
}

func (t *thread) convict(seat sim.Seat) {
	if !t.liars.Has(seat) {
		t.liars, t.news = t.liars.With(seat), t.news+1
	}
}

// readReport takes a report that comes with the claim, or in a first turn. Whoever holds one back has waited to see what would fit.
func (t *thread) readReport(speaker sim.Seat, e mafia.Event, round uint8) {
	w, role := &t.words[speaker], t.roles[speaker]
	told := &w.told[e.Kind-mafia.FoundFaction]
	if !t.claimants.Has(speaker) || told.Has(e.Phase.Number-1) || round != 0 && round != w.round {
		return
	}
	if e.Actor = speaker; !t.couldNotice(role, e) {
		t.convict(speaker)
		return
	}
	*told, w.reports = told.With(e.Phase.Number-1), w.reports+1
	said := testimony{Event: e, speaker: speaker, subject: sim.NoSeat, as: role}
	if e.Kind == mafia.NoResult {
		t.note(said)
	}
	for said.subject = range subjectsOf(e).All() {
		t.note(said)
	}
}

// couldNotice reports whether the rules let a player with the role be told that.
func (t *thread) couldNotice(role mafia.Role, e mafia.Event) bool {
	card, number := &t.Cards[role], e.Phase.Number
	if e.Kind == mafia.Peeked {
		return card.Peek && e.Ability == mafia.NoAbility && number == 1
	}
	if !card.Abilities.Has(e.Ability) || number == 0 || number > t.lastNight {
		return false
	}
	power := &card.Powers[e.Ability]
	if power.When != mafia.AtNight || !power.Only.Has(number) || t.nights[number].alive.Has(e.Target) == power.OnVotedOut || e.Target == e.Actor && !power.Self && !power.Shared {
		return false
	}
	switch e.Kind {
	case mafia.FoundFaction, mafia.FoundRole:
		return power.Do.Has(mafia.Inspect) && power.LearnsRole == (e.Kind == mafia.FoundRole) && !power.LearnsSame
	case mafia.FoundAlike, mafia.FoundUnlike:
		return power.LearnsSame && !e.Seats.Several()
	case mafia.Tracked:
		return power.Do.Has(mafia.Track)
	case mafia.Watched:
		return power.Do.Has(mafia.Watch)
	case mafia.NoResult:
		return (t.townDoes | t.teamsDo).Has(mafia.Block)
	}
	return true
}

func (t *thread) note(w testimony) {
	if len(t.testimony) < cap(t.testimony) {
		t.testimony, t.news = append(t.testimony, w), t.news+1
	}
	if w.speaker != sim.NoSeat {
		t.words[w.speaker].subjects |= w.subject.Set()
	}
}

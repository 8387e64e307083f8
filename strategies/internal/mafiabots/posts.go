package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
)

// This file reads the board into the thread.

// A claim is a player's word that they have a role other than the plain one.
type claim struct {
	seat     sim.Seat
	role     mafia.Role
	occasion occasion
	day      uint8
	told     [mafia.Did - mafia.FoundFaction + 1]sim.Set[uint8] // by kind of notice, the nights reported
}

// An occasion is what brought a claim about.
type occasion uint8

const (
	unprompted occasion = iota
	pressed             // the vote was about to fall on the speaker
	stalling            // and had been for a whole turn
	countering          // it denies another claim
	asked               // all were asked to claim
	standing            // for sheriff
	late                // the speaker had let a turn pass since then
)

// lastRound is the round of talk in which a claim may go unanswered.
const lastRound = 5

func (t *thread) read(p *mafia.Post) {
	switch s := &p.Statement; s.Topic {
	case mafia.WillVote:
		t.pledge(p.Speaker, s.Target, p.Round)
	case mafia.AskClaims:
		if t.askedOn == 0 && (t.allClaim || t.nearTheEnd()) {
			t.askedOn, t.answerBy = p.Day, p.Round+1
			if p.Round == 0 && t.pledged == 0 { // and so before anyone's first turn
				t.answerBy = 0
			}
			t.news++
		}
	case mafia.IAm:
		t.readClaim(p)
	case mafia.INoticed:
		t.readReport(p.Speaker, s.Event)
	}
}

func (t *thread) readClaim(p *mafia.Post) {
	seat, role := p.Speaker, p.Statement.Role
	switch spoken := t.claimants | t.plainClaimants; {
	case spoken.Has(seat) && t.roles[seat] == role:
		return
	case t.known.Has(seat) && (t.roles[seat] != role || !t.claimable.Has(role)):
		return
	case role == t.plain && !spoken.Has(seat):
		t.plainClaimants, t.roles[seat] = t.plainClaimants.With(seat), role
		if t.front != seat {
			t.plainTalkers = t.plainTalkers.With(seat)
		}
		return
	case spoken.Has(seat) || !t.claimable.Has(role):
		t.convict(seat)
		return
	}
	c := claim{seat: seat, role: role, day: p.Day}
	switch {
	case t.electing:
		c.occasion = standing
	case t.candidates != 0, !t.alive.Has(seat):
		c.occasion = pressed
	case t.tooLate(p.Day, int(p.Round)):
		c.occasion = late
	case t.askedOn != 0:
		c.occasion = asked
	case t.front == seat && p.Round > t.frontSince+1:
		c.occasion = stalling
	case t.front == seat:
		c.occasion = pressed
	case t.contested().Has(role):
		c.occasion = countering
	}
	if t.Cards[role].Shares() {
		t.weighSharedClaim(c)
	}
	t.claims, t.claimants, t.roles[seat] = append(t.claims, c), t.claimants.With(seat), role
	t.rushed = p.Round >= lastRound
	t.news++
	if t.Cards[role].KnowEachOther {
		if p.Statement.Seats.With(seat).Len() > t.MostDealt(sim.SetOf(role)) {
			t.convict(seat)
			return
		}
		for fellow := range p.Statement.Seats.Without(seat).All() {
			t.note(testimony{speaker: seat, subject: fellow})
		}
	}
}

// weighSharedClaim allows for hidden partners, who would denounce a false claim and keep quiet behind a true one.
func (t *thread) weighSharedClaim(c claim) {
	const undenounced = 0.15 // the chance that a false claim stands
	alone := true
	for _, other := range t.claims {
		if other.role == c.role && t.alive.Has(other.seat) && c.occasion != pressed && c.occasion != stalling {
			t.guilt[other.seat], alone = t.guilt[other.seat]/undenounced, false
		}
	}
	if alone {
		t.guilt[c.seat] *= undenounced
	}
}

// tooLate reports whether everyone has had a turn since all were asked to claim.
func (t *thread) tooLate(day uint8, round int) bool {
	return t.askedOn != 0 && (t.askedOn < day || round > int(t.answerBy))
}

func (t *thread) convict(seat sim.Seat) {
	t.guilt[seat] = caught
	t.news++
}

// claimOf returns a claimant's claim.
func (t *thread) claimOf(seat sim.Seat) *claim {
	for i := range t.claims {
		if t.claims[i].seat == seat {
			return &t.claims[i]
		}
	}
	return nil
}

// readReport counts a night's report once, and only from one who has claimed a role that could have it.
func (t *thread) readReport(speaker sim.Seat, e mafia.Event) {
	c := t.claimOf(speaker)
	if c == nil || c.told[e.Kind-mafia.FoundFaction].Has(e.Phase.Number-1) {
		return
	}
	told := &c.told[e.Kind-mafia.FoundFaction]
	*told = told.With(e.Phase.Number - 1)
	if e.Actor = speaker; !t.couldNotice(c.role, e) {
		t.convict(speaker)
		return
	}
	t.news++
	for subject := range subjectsOf(e).All() {
		rival := t.claimOf(subject)
		handy := rival != nil && rival.day == t.phase.Number && e.Phase.Number == t.lastNight
		t.note(testimony{e, speaker, subject, &t.Cards[c.role].Powers[e.Ability], handy})
	}
}

// couldNotice reports whether the rules let a player with the role be told that.
func (t *thread) couldNotice(role mafia.Role, e mafia.Event) bool {
	card, number := &t.Cards[role], e.Phase.Number
	if e.Kind == mafia.Peeked {
		return card.Peek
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
		return power.LearnsSame
	case mafia.Tracked:
		return power.Do.Has(mafia.Track)
	case mafia.Watched:
		return power.Do.Has(mafia.Watch)
	case mafia.NoResult:
		return (t.townDoes | t.teamsDo).Has(mafia.Block)
	}
	return true
}

func (t *thread) note(evidence testimony) {
	if len(t.testimony) < cap(t.testimony) {
		t.testimony = append(t.testimony, evidence)
	}
}

package starbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies/internal/policy"
)

// This file sifts posts. A statement counts only if its speaker stakes a claim on it, which the true holder can contest.
// It counts once. One that the rules make impossible marks the speaker as a liar.

// lastRound is the round of talk after which nobody can answer.
const lastRound = 5

func (t *thread) notePost(p *star.Post) {
	s := &p.Statement
	if s.Topic == star.WillVote {
		t.noteVote(p.Speaker, s.Target)
		return
	}
	switch s.Topic {
	case star.AskTrigger:
		t.triggerAsked = true
	case star.AskClaims:
		t.callers = t.callers.With(p.Speaker)
	case star.IAm:
		t.noteRole(p)
	case star.IsTown, star.IsKiller, star.SawVisit:
		t.noteResult(p)
	case star.IWasDealtStar:
		t.stake(p, dealtStarClaim)
	case star.IHoldStar, star.WillBind:
		t.stake(p, t.dayStar())
	case star.IHeldStar, star.MyHeir:
		if s.Phase == t.lastNight() || !t.mayHaveHadStar() {
			t.stake(p, t.nightStar())
		}
	case star.SawOrder, star.SawNoHarm:
		t.noteWatch(p)
	case star.AreBound:
		t.noteBound(p)
	case star.SawTrigger:
		t.noteList(p)
	}
	t.noteHabit(p)
}

func (t *thread) noteNews(p *star.Post) {
	t.spoken, t.newsRound = t.spoken.With(p.Speaker), p.Round
	t.news++
}

// possible marks the speaker as a liar unless the condition holds, and returns it.
func (t *thread) possible(p *star.Post, condition bool) bool {
	if !condition && !t.liars.Has(p.Speaker) {
		if t.reader != nil {
			t.reader.lie(p.Speaker)
		}
		t.liars = t.liars.With(p.Speaker)
		t.noteNews(p)
	}
	return condition
}

// stake notes a claim, and reports whether it stands. One made too late to be contested is passed over.
func (t *thread) stake(p *star.Post, kind claim) bool {
	speaker := p.Speaker
	switch {
	case t.claimed[kind].Has(speaker):
		return true
	case !t.possible(p, t.mayClaim(speaker, kind)), p.Round == lastRound && !t.filled(kind):
		return false
	}
	if t.reader != nil {
		t.reader.claim(p, kind)
	}
	t.claimed[kind], t.words[speaker].claimRound = t.claimed[kind].With(speaker), p.Round
	t.claims++
	if kind < roleClaims {
		t.saysTownie = t.saysTownie.Without(speaker)
	} else {
		t.heldStar, t.starHeardOn = t.heldStar.With(speaker), t.day
	}
	t.noteNews(p)
	return true
}

func (t *thread) testify(p *star.Post) {
	if t.reader != nil {
		t.reader.testimony(p)
	}
	t.noteNews(p)
}

func (t *thread) noteRole(p *star.Post) {
	switch p.Statement.Role {
	case star.Cop:
		t.stake(p, copClaim)
	case star.Doctor:
		t.stake(p, doctorClaim)
	case star.Townie:
		if t.possible(p, !t.powers().Has(p.Speaker)) && (t.exposed &^ t.saysTownie).Has(p.Speaker) {
			t.saysTownie = t.saysTownie.With(p.Speaker)
			t.noteNews(p)
		}
	default:
		t.possible(p, false)
	}
}

// noteResult takes one result a night from a cop.
func (t *thread) noteResult(p *star.Post) {
	s, w := &p.Statement, &t.words[p.Speaker]
	ability, night := star.Investigate, s.Phase.Number
	if s.Topic == star.SawVisit {
		ability = star.Track
	}
	if !t.claimed[copClaim].Has(p.Speaker) || w.nights.Has(night-1) || !t.possible(p, t.rules.Allows(ability) && t.isPast(s.Phase) &&
		t.aliveOn[night].Has(p.Speaker) && t.aliveOn[night].Without(p.Speaker).Has(s.Target)) {
		return
	}
	t.testify(p)
	w.nights = w.nights.With(night - 1)
	switch {
	case s.Topic == star.IsTown:
		w.cleared = w.cleared.With(s.Target)
	case s.Topic == star.IsKiller, s.Seats&t.murdered != 0:
		w.accused = w.accused.With(s.Target)
	}
}

func (t *thread) isPast(phase sim.Phase) bool {
	return phase.Night && 1 <= phase.Number && phase.Number <= t.day
}

// isFresh reports whether a ★'s report is of last night. An older one can no longer be contested, and is passed over.
func (t *thread) isFresh(p *star.Post) bool {
	return t.possible(p, t.isPast(p.Statement.Phase)) && p.Statement.Phase == t.lastNight()
}

// noteWatch takes what a ★ saw of tapped players last night. It rewrites the statement's Seats to those that are news.
func (t *thread) noteWatch(p *star.Post) {
	s, w := &p.Statement, &t.words[p.Speaker]
	if s.Topic == star.SawOrder {
		s.Seats = s.Actor.Set()
	}
	if !t.isFresh(p) || !t.noteTapped(p, t.nightStar()) {
		return
	}
	switch {
	case s.Topic == star.SawNoHarm, s.Ability == star.NoAbility:
		t.testify(p)
		w.idle |= s.Seats
	case !t.possible(p, s.Ability <= star.Pray && t.rules.Allows(s.Ability)):
	case killersAbilities.Has(s.Ability):
		t.testify(p)
		t.starAccused |= s.Seats
	default:
		t.testify(p)
		w.exposed, t.exposed = w.exposed|s.Seats, t.exposed|s.Seats
	}
}

func (t *thread) noteBound(p *star.Post) {
	s, w := &p.Statement, &t.words[p.Speaker]
	kind := t.nightStar()
	if t.claimed[t.dayStar()].Has(p.Speaker) {
		kind = t.dayStar()
	}
	if s.Seats &= t.aliveOn[t.day] &^ w.bound; s.Seats != 0 && t.possible(p, t.rules.Allows(star.Bind)) && t.noteTapped(p, kind) {
		t.testify(p)
		w.bound, t.bound = w.bound|s.Seats, t.bound|s.Seats
	}
}

// noteTapped notes that a holder of the ★ says the statement's Seats are tapped, and reports whether any is news.
func (t *thread) noteTapped(p *star.Post, kind claim) bool {
	s, w := &p.Statement, &t.words[p.Speaker]
	if s.Seats &^= w.reported; s.Seats == 0 {
		return false
	}
	if !t.possible(p, s.Seats&^t.aliveOn[t.day] == 0 && (w.reported|s.Seats).Len() <= t.mostTaps()) || !t.stake(p, kind) {
		return false
	}
	w.reported, t.tapped = w.reported|s.Seats, t.tapped|s.Seats
	return true
}

// noteList takes last night's trigger list, which goes to whoever holds the ★ at dawn. A day's list tells nothing.
func (t *thread) noteList(p *star.Post) {
	s, w := &p.Statement, &t.words[p.Speaker]
	if !s.Phase.Night && s.Seats != 0 || w.listed != 0 || !t.isFresh(p) ||
		!t.possible(p, s.Seats != 0 && s.Seats&^t.aliveOn[t.day] == 0 && s.Seats.Len() <= t.mostTriggers()) || !t.stake(p, t.dayStar()) {
		return
	}
	t.testify(p)
	w.listed, w.exposed, t.exposed = s.Seats, w.exposed|s.Seats, t.exposed|s.Seats
}

func (t *thread) noteVote(voter, target sim.Seat) {
	if t.alive.Has(voter) && t.alive.Has(target) {
		t.opener |= policy.If(voter, t.pledged == 0)
		t.pledged = t.pledged.With(voter)
		t.pledges.Add(voter, target)
	}
}

// frontAmong returns the one of the seats with the most backers, or NoSeat if none has any.
func (t *thread) frontAmong(seats sim.Seats) sim.Seat {
	if seats.Has(t.pledges.Front) {
		return t.pledges.Front
	}
	return t.pledges.MostBacked(seats).First()
}

// hasMajority reports whether more than half of the table says that it will vote for the seat.
func (t *thread) hasMajority(seat sim.Seat) bool { return t.pledges.Carries(seat, t.alive) }

// onTheBlock reports whether the seat leads the declared votes, with a third of the table or more.
func (t *thread) onTheBlock(seat sim.Seat) bool {
	return t.pledges.Front == seat && 3*t.pledges.Backers(seat).Len() >= t.alive.Len()
}

package starbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
)

// A thread is the public record as anyone who follows the forum thread has it in mind. It draws no conclusion that
// takes more than a moment's thought.
type thread struct {
	rules  star.Rules
	table  sim.Seats
	reader reader // nil, or who thinks harder about each item

	record
	accusedBy, clearedBy [sim.MaxPlayers]sim.Seats // by claimed cop
	backers              [sim.MaxPlayers]sim.Seats // by nominee
}

// record is the part of a thread that a new game clears at once.
type record struct {
	announcements, board star.Cursor
	news                 int // counts all that might change a mind, which a declared vote does not

	alive        sim.Seats
	innocent     sim.Seats // the dead who were murdered, or revealed as town
	guilty       sim.Seats // the dead who were revealed as killers
	murdered     sim.Seats
	claimed      [claimKinds]sim.Seats
	deadInSecret [claimKinds]int // holders who were revealed without having claimed

	bound            sim.Seats // as reported
	heldStar         sim.Seats // by their own account
	starAccused      sim.Seats // reported to have given a killer's order
	starHeardOn      uint8     // the last day with any sign of a ★
	everAskedTrigger bool
	poisonSeen       bool

	today
}

// today is what each dawn clears.
type today struct {
	chosen       sim.Seats // by the vote, unless saved
	declared     sim.Seats // who have said how they will vote
	nominees     sim.Seats
	front        sim.Seats // the nominee with the most backers, if any
	wantHeal     sim.Seats
	triggerAsked bool
}

// A claim is something that only so many players can truly say of themselves.
type claim uint8

const (
	copClaim claim = iota
	doctorClaim
	starClaim // good for a day, since the ★ moves
	claimKinds
)

// claimIn returns the claim that a statement makes, if any.
func claimIn(s *star.Statement) (claim, bool) {
	switch {
	case s.Topic == star.IHoldStar:
		return starClaim, true
	case s.Topic == star.IAm && s.Role == star.Doctor:
		return doctorClaim, true
	}
	return copClaim, s.Topic == star.IAm && s.Role == star.Cop
}

// A reader is shown each post before the thread notes it, and each announcement after.
type reader interface {
	post(p *star.Post)
	announcement(public star.Public, e star.Event)
}

func newThread(rules star.Rules) *thread {
	return &thread{rules: rules, table: sim.FirstSeats(rules.Players())}
}

// Reset implements [sim.Resetter].
func (t *thread) Reset() {
	t.record = record{alive: t.table, news: 1}
	clear(t.accusedBy[:t.table.Len()])
	clear(t.clearedBy[:t.table.Len()])
}

// catchUp reads all that is new, in the order in which it happened.
func (t *thread) catchUp(public star.Public) {
	for e := range public.Announcements(&t.announcements) {
		if e.Kind == star.Chosen {
			t.readBoard(public, e.Phase.Number)
		}
		t.noteAnnouncement(public, e)
	}
	t.readBoard(public, sim.MaxDays)
}

func (t *thread) readBoard(public star.Public, upToDay uint8) {
	ahead := t.board
	for post := range public.Board(&ahead) {
		if post.Day > upToDay {
			return
		}
		t.board = ahead
		t.notePost(&post)
	}
}

func (t *thread) noteAnnouncement(public star.Public, e star.Event) {
	switch e.Kind {
	case star.Chosen:
		t.chosen = e.Target.Set()
	case star.Saved:
		t.chosen, t.starHeardOn = 0, e.Phase.Number
	case star.WentOut:
		t.noteDeaths(public, e.Seats)
		t.poisonSeen = t.poisonSeen || !e.Phase.Night && e.Seats&^t.chosen != 0
		if e.Phase.Night {
			t.today, t.claimed[starClaim] = today{}, 0
		}
	}
	if t.reader != nil {
		t.reader.announcement(public, e)
	}
	if e.Kind == star.WentOut {
		t.chosen = 0
	}
	t.news++
}

func (t *thread) noteDeaths(public star.Public, dead sim.Seats) {
	t.alive &^= dead
	t.murdered |= dead &^ t.chosen
	t.innocent |= dead &^ t.chosen
	if t.rules.Reveal != star.RevealNothing {
		t.guilty |= dead & public.Revealed(star.Killer)
		t.innocent = (t.innocent | dead) &^ t.guilty
		t.deadInSecret[copClaim] += (dead & public.Revealed(star.Cop) &^ t.claimed[copClaim]).Len()
		t.deadInSecret[doctorClaim] += (dead & public.Revealed(star.Doctor) &^ t.claimed[doctorClaim]).Len()
	}
}

func (t *thread) notePost(p *star.Post) {
	s, speaker := &p.Statement, p.Speaker
	if s.Topic == star.WillVote {
		t.noteVote(speaker, s.Target)
		return
	}
	if t.reader != nil {
		t.reader.post(p)
	}
	t.news++
	if kind, ok := claimIn(s); ok {
		t.claimed[kind] |= speaker.Set()
	}
	switch s.Topic {
	case star.IsKiller:
		t.accusedBy[speaker] |= s.Target.Set()
	case star.IsTown:
		t.clearedBy[speaker] |= s.Target.Set()
	case star.SawVisit:
		if s.Seats&t.murdered != 0 {
			t.accusedBy[speaker] |= s.Target.Set()
		}
	case star.IHoldStar, star.AreBound, star.SawOrder, star.SawTrigger:
		t.noteStarReport(p)
	case star.AskHeal:
		t.wantHeal |= s.Target.Set()
	case star.AskTrigger:
		t.triggerAsked, t.everAskedTrigger = true, true
	}
}

func (t *thread) noteStarReport(p *star.Post) {
	t.heldStar, t.starHeardOn = t.heldStar.With(p.Speaker), p.Day
	switch s := &p.Statement; {
	case s.Topic == star.AreBound:
		t.bound |= s.Seats
	case s.Topic == star.SawOrder && killersAbilities.Has(s.Ability):
		t.starAccused |= s.Actor.Set()
	}
}

const killersAbilities star.Abilities = 1<<star.Knife | 1<<star.Poison | 1<<star.Seal

func (t *thread) noteVote(voter, target sim.Seat) {
	if !t.alive.Has(voter) || !t.alive.Has(target) {
		return
	}
	if !t.nominees.Has(target) {
		t.nominees, t.backers[target] = t.nominees.With(target), 0
	}
	if t.declared.Has(voter) {
		for nominee := range t.nominees.All() {
			t.backers[nominee] &^= voter.Set()
		}
	}
	t.declared |= voter.Set()
	t.backers[target] |= voter.Set()
	t.front = t.frontAmong(t.nominees).Set()
}

// frontAmong returns the one of the seats with the most backers, or NoSeat if none has any.
func (t *thread) frontAmong(seats sim.Seats) sim.Seat {
	front, most := sim.NoSeat, 0
	for nominee := range (seats & t.nominees).All() {
		if n := t.backers[nominee].Len(); n > most {
			front, most = nominee, n
		}
	}
	return front
}

// backersOf returns those who say that they will vote for the seat.
func (t *thread) backersOf(seat sim.Seat) sim.Seats {
	if !t.nominees.Has(seat) {
		return 0
	}
	return t.backers[seat]
}

// hasMajority reports whether more than half of the table says that it will vote for the seat.
func (t *thread) hasMajority(seat sim.Seat) bool { return 2*t.backersOf(seat).Len() > t.alive.Len() }

// onTheBlock reports whether the seat leads the declared votes, with a third of the table or more.
func (t *thread) onTheBlock(seat sim.Seat) bool {
	return t.front.Has(seat) && 3*t.backers[seat].Len() >= t.alive.Len()
}

// seats returns how many players can make the claim truly, beside those revealed without having made it.
func (t *thread) seats(kind claim) int {
	switch kind {
	case copClaim:
		return t.rules.Dealt[star.Cop] - t.deadInSecret[kind]
	case doctorClaim:
		return t.rules.Dealt[star.Doctor] - t.deadInSecret[kind]
	}
	return t.rules.Stars
}

// standing returns the claimants, living or not, who have not been shown up as liars.
func (t *thread) standing(kind claim) sim.Seats {
	standing := t.claimed[kind] &^ t.guilty
	for claimant := range standing.All() {
		if t.accusedBy[claimant]&t.innocent|t.clearedBy[claimant]&t.guilty != 0 {
			standing = standing.Without(claimant)
		}
	}
	return standing
}

// believed returns the claimants whom nobody contests.
func (t *thread) believed(kind claim) sim.Seats {
	if standing := t.standing(kind); standing.Len() <= t.seats(kind) {
		return standing
	}
	return 0
}

// filled reports whether others have taken every seat of the claim, so that a true holder knows one of them lies.
func (t *thread) filled(kind claim) bool {
	standing := t.standing(kind)
	return standing&t.alive != 0 && standing.Len() >= t.seats(kind)
}

// mayBeHealed reports whether a Heal could be given tonight, for all that the table knows.
func (t *thread) mayBeHealed() bool {
	gone := t.believed(doctorClaim) & (t.bound | ^t.alive)
	return t.rules.Allows(star.Heal) && t.seats(doctorClaim) > gone.Len()
}

// starSeemsLost reports whether a whole day has passed without a sign of a ★, or there never was one.
func (t *thread) starSeemsLost(night uint8) bool {
	return t.rules.Stars == 0 && t.heldStar == 0 || night > t.starHeardOn+1
}

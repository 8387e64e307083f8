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

	bound       sim.Seats // as reported
	heldStar    sim.Seats // by their own account
	starAccused sim.Seats // reported to have given a killer's order
	starHeardOn uint8     // the last day with any sign of a ★
	opinion     opinion

	everAskedTrigger bool
	poisonSeen       bool

	today
}

// today is what each dawn clears.
type today struct {
	lastVictims  sim.Seats // of last night
	chosen       sim.Seats // by the vote, unless saved
	declared     sim.Seats // who have said how they will vote
	nominees     sim.Seats
	front        sim.Seats // the nominee with the most backers, if any
	wantHeal     sim.Seats
	triggerAsked bool
}

// A reader is shown each post before the thread notes it, and each announcement after.
type reader interface {
	post(p star.Post)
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
			t.readTalkOf(public, e.Phase.Number)
		}
		t.noteAnnouncement(public, e)
	}
	for post := range public.Board(&t.board) {
		t.notePost(&post)
	}
}

// readTalkOf reads the board no further than the day, for a reader who has fallen behind.
func (t *thread) readTalkOf(public star.Public, day uint8) {
	ahead := t.board
	for post := range public.Board(&ahead) {
		if post.Day > day {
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
			t.today, t.claimed[starClaim] = today{lastVictims: e.Seats}, 0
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
		t.reader.post(*p)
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
	case star.IHoldStar, star.IHeldStar, star.IWasDealtStar, star.AreBound, star.SawOrder, star.SawTrigger:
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

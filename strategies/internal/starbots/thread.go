package starbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies/internal/agree"
)

// A thread is the public record as anyone who follows the forum thread has it in mind. It draws no conclusion that
// takes more than a moment's thought. What it makes of each post is in posts.go.
type thread struct {
	rules    star.Rules
	everyone sim.Seats
	reader   reader    // nil, or who thinks harder about each item
	post     star.Post // the one being read

	record
	words   [sim.MaxPlayers]words      // by speaker, of those who have spoken
	aliveOn [sim.MaxDays + 1]sim.Seats // by night, as it began
	pledges agree.Pledges
	looks   sim.Impressions
	habits  [topicCount]habit // by topic, of those raised today
}

// record is the part of a thread that a new game clears at once.
type record struct {
	announcements, board star.Cursor
	news                 int       // counts all that might change a mind, which a declared vote does not
	lookedOn             sim.Phase // when the impressions were taken in
	day                  uint8     // the latest, which follows the night of its number

	alive        sim.Seats
	murdered     sim.Seats
	innocent     sim.Seats // the dead who were revealed as town
	guilty       sim.Seats // the dead who were revealed as killers
	claimed      [claimKinds]sim.Seats
	claims       int             // how many have been made
	deadInSecret [roleClaims]int // holders who were revealed without having claimed

	spoken      sim.Seats // who have said more than how they will vote
	liars       sim.Seats // who have said what the rules make impossible
	saysTownie  sim.Seats
	heldStar    sim.Seats // by their own account
	tapped      sim.Seats // by anyone's account, as with the next three
	bound       sim.Seats
	exposed     sim.Seats // seen to act at night, and so no townies
	starAccused sim.Seats // seen to give a killer's order
	starHeardOn uint8     // the last day with any sign of a ★
	pledged     sim.Seats // who have declared a vote, today or before
	stopsShort  bool      // a vote has opened with a majority declared, and more than the killers undeclared
	callers     sim.Seats // for a mass claim
	opinion     opinion

	today
}

// words is what one player has testified to.
type words struct {
	accused, cleared sim.Seats      // as a cop
	nights           sim.Set[uint8] // for which they have given a cop's result, less 1
	bound, exposed   sim.Seats      // as a ★, as with the rest
	reported         sim.Seats      // today
	idle             sim.Seats      // last night
	listed           sim.Seats      // last night
	claimRound       uint8          // of their latest claim
}

// today is what each dawn clears.
type today struct {
	lastVictims sim.Seats // of last night
	chosen      sim.Seats // by the vote, unless saved
	saved       sim.Seats
	newsRound   uint8 // of the latest news

	opener sim.Seats // who was the first in the game to say how they will vote

	raised, common sim.Set[star.Topic] // by anyone, and by most of the town
	triggerAsked   bool
}

// A reader is shown what a thread accepts: a claim or a testimony before the thread notes it, and an announcement after.
type reader interface {
	claim(p *star.Post, kind claim)
	testimony(p *star.Post)
	lie(speaker sim.Seat)
	impressions(phase sim.Phase)
	announcement(public star.Public, e star.Event)
}

func newThread(rules star.Rules) *thread {
	return &thread{rules: rules, everyone: sim.FirstSeats(rules.Players())}
}

// Reset implements [sim.Resetter].
func (t *thread) Reset() {
	for speaker := range t.spoken.All() {
		t.words[speaker] = words{}
	}
	t.pledges.Clear()
	t.record, t.aliveOn[1] = record{alive: t.everyone, news: 1, lookedOn: sim.Phase{Night: true}}, t.everyone
}

// catchUp reads all that is new, in the order in which it happened.
func (t *thread) catchUp(public star.Public) {
	if phase := public.Phase(); phase != t.lookedOn {
		t.lookedOn, t.looks = phase, public.Impressions()
		if t.reader != nil {
			t.reader.impressions(phase)
		}
	}
	for e := range public.Announcements(&t.announcements) {
		if e.Kind == star.Chosen {
			t.readTalkOf(public, e.Phase.Number)
		}
		t.noteAnnouncement(public, e)
	}
	for t.post = range public.Board(&t.board) {
		t.notePost(&t.post)
	}
}

// readTalkOf reads the board no further than the day, for a reader who has fallen behind.
func (t *thread) readTalkOf(public star.Public, day uint8) {
	ahead := t.board
	for post := range public.Board(&ahead) {
		if post.Day > day {
			return
		}
		t.board, t.post = ahead, post
		t.notePost(&t.post)
	}
}

func (t *thread) noteAnnouncement(public star.Public, e star.Event) {
	switch e.Kind {
	case star.Chosen:
		t.chosen = e.Target.Set()
		if t.hasMajority(t.pledges.Front) {
			t.stopsShort = (t.alive &^ t.pledges.Voters).Len() > t.rules.Dealt[star.Killer]
		}
	case star.Saved:
		t.chosen, t.saved, t.starHeardOn = 0, e.Target.Set(), e.Phase.Number
	case star.WentOut:
		t.noteDeaths(public, e.Seats)
		if e.Phase.Night {
			t.dawn(e)
		} else if int(t.day) < sim.MaxDays {
			t.aliveOn[t.day+1] = t.alive
		}
	}
	if e.Kind == star.WentOut || e.Kind == star.KillersAtCritical {
		t.news++
	}
	if t.reader != nil {
		t.reader.announcement(public, e)
	}
}

func (t *thread) noteDeaths(public star.Public, dead sim.Seats) {
	t.alive &^= dead
	t.murdered |= dead &^ t.chosen
	if t.rules.Reveal != star.RevealNothing {
		t.guilty |= dead & public.Revealed(star.Killer)
		t.innocent |= dead &^ t.guilty
		t.deadInSecret[copClaim] += (dead & public.Revealed(star.Cop) &^ t.claimed[copClaim]).Len()
		t.deadInSecret[doctorClaim] += (dead & public.Revealed(star.Doctor) &^ t.claimed[doctorClaim]).Len()
	}
}

func (t *thread) dawn(deaths star.Event) {
	t.pledges.Clear()
	t.day, t.today = deaths.Phase.Number, today{lastVictims: deaths.Seats}
	t.claimed[nightStarClaim], t.claimed[dayStarClaim] = 0, 0
	for witness := range t.spoken.All() {
		w := &t.words[witness]
		w.reported, w.idle, w.listed, w.claimRound = 0, 0, 0, 0
	}
}

func (t *thread) lastNight() sim.Phase { return sim.Phase{Number: t.day, Night: true} }

const killersAbilities star.Abilities = 1<<star.Knife | 1<<star.Poison | 1<<star.Seal

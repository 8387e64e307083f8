package starspar

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies/internal/sparring/learners"
)

// A thread is the public record. One serves all the partners at a table.
type thread struct {
	board, polls, announcements star.Cursor

	everSpoke            sim.Seats
	claimed              [star.Townie + 1]sim.Seats // by role
	hasty                sim.Seats                  // claimed a power before the day of the mass claim
	prompt               sim.Seats                  // claimed a role in their first turn on day 1, or before
	latecomers           sim.Seats                  // claimed a power only after everyone's turn in the mass claim
	dealtStar, witnesses sim.Seats                  // say that they were dealt a ★; that they have held one

	accused, cleared, visitors learners.Links // by every cop's result and ★'s report so far
	bound, triggered, roll     sim.Seats      // as reported; the roll is the first night's triggers

	chosen, saved, victims sim.Seats      // by the last vote; by any Miracle; of any Knife or Poison
	ballots                learners.Links // of the last day's first poll
	strays                 sim.Seats      // have voted for somebody who did not lead the poll

	today
}

// today is what each dawn clears.
type today struct {
	lastVictims               sim.Seats
	speakers, early, reported sim.Seats // have posted; in the first round; a result or a report
	pledges                   learners.Links
	firstSuspect              sim.Seats // named in the first pledge
	claimsAsked               bool
}

func sharedThread(s star.Seating) *thread {
	return sim.Shared(s.Commons, func() *thread { return new(thread) })
}

// Reset implements [sim.Resetter].
func (t *thread) Reset() { *t = thread{} }

func (t *thread) catchUp(public star.Public) {
	for e := range public.Announcements(&t.announcements) {
		t.hearHost(e)
	}
	for poll := range public.Polls(&t.polls) {
		if poll.Round == 0 {
			t.ballots = learners.Ballots(&poll)
			t.strays |= poll.Voters &^ poll.Leaders &^ t.ballots.Naming(poll.Leaders)
		}
	}
	for post := range public.Board(&t.board) {
		t.hearClaim(post)
		if post.Day == public.Phase().Number {
			t.today.hear(post)
		}
	}
}

func (t *thread) hearHost(e star.Event) {
	switch {
	case e.Kind == star.Chosen:
		t.chosen = e.Target.Set()
	case e.Kind == star.Saved:
		t.saved = t.saved.With(e.Target)
	case e.Kind == star.WentOut && e.Phase.Night:
		t.victims, t.today = t.victims|e.Seats, today{lastVictims: e.Seats}
	case e.Kind == star.WentOut:
		t.victims |= e.Seats &^ t.chosen
	}
}

const (
	harmful star.Abilities = 1<<star.Knife | 1<<star.Poison | 1<<star.Seal

	copTopics    sim.Set[star.Topic] = 1<<star.IsTown | 1<<star.IsKiller | 1<<star.SawVisit
	reportTopics sim.Set[star.Topic] = 1<<star.SawTrigger | 1<<star.SawOrder | 1<<star.SawNoHarm | 1<<star.AreBound
	starTopics                       = reportTopics | 1<<star.IHoldStar | 1<<star.IHeldStar | 1<<star.IWasDealtStar | 1<<star.MyHeir | 1<<star.WillBind
)

func (t *thread) hearClaim(post star.Post) {
	speaker, s := post.Speaker, post.Statement
	t.everSpoke |= speaker.Set()
	t.witnesses |= learners.If(starTopics.Has(s.Topic), speaker.Set())
	switch s.Topic {
	case star.IAm:
		late := post.Day > massClaimDay || post.Day == massClaimDay && post.Round > 0
		t.hasty |= learners.If(post.Day < massClaimDay && s.Role != star.Townie, speaker.Set())
		t.prompt |= learners.If(post.Day == 0 || post.Day == 1 && post.Round == 0, speaker.Set())
		t.latecomers |= learners.If(late && s.Role != star.Townie, speaker.Set()&^t.claimed[s.Role])
		t.claimed[s.Role] |= speaker.Set()
	case star.IWasDealtStar:
		t.dealtStar |= speaker.Set()
	case star.IsKiller:
		t.accused.Add(speaker, s.Target.Set())
	case star.IsTown:
		t.cleared.Add(speaker, s.Target.Set())
	case star.SawVisit:
		t.visitors.Add(speaker, learners.If(s.Seats != 0, s.Target.Set()))
		t.accused.Add(speaker, learners.If(s.Seats&t.victims != 0, s.Target.Set()))
		t.cleared.Add(speaker, learners.If(s.Seats == 0, s.Target.Set()))
	case star.SawOrder:
		t.accused.Add(speaker, learners.If(harmful.Has(s.Ability), s.Actor.Set()))
		t.cleared.Add(speaker, learners.If(!harmful.Has(s.Ability), s.Actor.Set()))
	case star.SawNoHarm:
		t.cleared.Add(speaker, s.Seats)
	case star.AreBound:
		t.bound |= s.Seats
	case star.SawTrigger:
		t.triggered |= learners.If(s.Phase.Night, s.Seats)
		t.roll |= learners.If(s.Phase == sim.Phase{Number: 1, Night: true}, s.Seats)
	}
}

func (t *today) hear(post star.Post) {
	speaker, topic := post.Speaker.Set(), post.Statement.Topic
	t.speakers |= speaker
	t.early |= learners.If(post.Round == 0, speaker)
	t.reported |= learners.If((copTopics | reportTopics).Has(topic), speaker)
	t.claimsAsked = t.claimsAsked || topic == star.AskClaims
	if topic == star.WillVote {
		if t.firstSuspect == 0 {
			t.firstSuspect = post.Statement.Target.Set()
		}
		t.pledges.Set(post.Speaker, post.Statement.Target.Set())
	}
}

// powers returns those who claim to be a cop or a doctor.
func (t *thread) powers() sim.Seats { return t.claimed[star.Cop] | t.claimed[star.Doctor] }

package noblesspar

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
	"github.com/bansha/bansha/strategies/internal/sparring/learners"
)

// A thread is the public record. One serves all the partners at a table.
type thread struct {
	board, polls, announcements nobles.Cursor

	listed           sim.Seats
	claimed, accused [nobles.Noble + 1]sim.Seats // by role
	partners, loves  learners.Links              // as told
	ballots          learners.Links              // of the last poll
	hit              sim.Seats                   // by the last poll
	survivors        sim.Seats                   // of any vote that hit them
	wreckers, strays sim.Seats                   // have voted against a couple; for somebody who did not lead the poll

	today, yesterday promises
}

// promises is what was said on one day.
type promises struct {
	day                         uint8
	speakers, volunteers        sim.Seats
	pledges, elopes, offers     learners.Links
	accepting, breaking, caring sim.Seats // will accept NTR; will use Breakup; speak of Hold or Defend
}

// Reset implements [sim.Resetter].
func (t *thread) Reset() { *t = thread{} }

func (t *thread) catchUp(public nobles.Public) {
	if day := public.Phase().Number; day != t.today.day {
		t.yesterday, t.today = t.today, promises{day: day}
	}
	t.listed = public.Listed()
	for post := range public.Board(&t.board) {
		t.hear(post.Speaker, post.Statement)
		if post.Day == t.today.day {
			t.today.hear(post.Speaker, post.Statement)
		}
	}
	for poll := range public.Polls(&t.polls) {
		t.ballots, t.hit = learners.Ballots(&poll), learners.If(!poll.Leaders.Several(), poll.Leaders)
		t.strays |= poll.Voters &^ t.ballots.Naming(poll.Leaders)
		t.wreckers |= t.ballots.Naming(t.coupled())
	}
	for e := range public.Announcements(&t.announcements) {
		t.survivors |= learners.If(e.Kind == nobles.OutByDay, t.hit&^e.Seats)
	}
}

func (t *thread) hear(speaker sim.Seat, s nobles.Statement) {
	switch s.Topic {
	case nobles.IAm:
		t.claimed[s.Role] |= speaker.Set()
	case nobles.Accuse:
		t.accused[s.Role] |= s.Target.Set()
	case nobles.MyPartners:
		t.partners.Set(speaker, s.Seats)
	case nobles.MyLove:
		t.loves.Set(speaker, s.Target.Set())
	}
}

func (p *promises) hear(speaker sim.Seat, s nobles.Statement) {
	p.speakers |= speaker.Set()
	switch {
	case s.Topic == nobles.WillVote:
		p.pledges.Set(speaker, s.Target.Set())
	case s.Topic == nobles.VoteMeOut:
		p.volunteers |= speaker.Set()
	case s.Topic == nobles.WillAccept:
		p.accepting |= speaker.Set()
	case s.Topic != nobles.WillUse && s.Topic != nobles.AskUse:
	case s.Ability == nobles.Elope:
		p.elopes.Set(speaker, s.Target.Set())
	case s.Ability == nobles.NTR:
		p.offers.Set(speaker, s.Target.Set())
	case s.Ability == nobles.Breakup:
		p.breaking |= speaker.Set()
	default:
		p.caring |= speaker.Set()
	}
}

// partnersOf returns those who are said to be in a couple with any of the seats.
func (t *thread) partnersOf(seats sim.Seats) sim.Seats {
	return t.partners.NamedBy(seats) | t.partners.Naming(seats)
}

// coupled returns those who are said to be in a couple.
func (t *thread) coupled() sim.Seats { return t.partnersOf(t.listed) & t.listed }

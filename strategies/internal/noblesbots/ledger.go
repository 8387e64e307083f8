package noblesbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
)

// A ledger is the notes that anyone could keep from the thread alone. One serves the whole table.
type ledger struct {
	rules nobles.Rules
	notes
}

// notes is what a new game clears.
type notes struct {
	board, polls, announcements nobles.Cursor
	listed                      sim.Seats

	claims
	today promises

	hit       sim.Seat  // by the last vote, or NoSeat
	dignified sim.Seats // survived a vote that no Defend could have stopped, so are nobles
	shielded  sim.Seats // survived another vote: nobles, or in a couple that has spent a Defend
}

// promises is what was said on one day about its vote and its night.
type promises struct {
	day         uint8
	votes       [sim.MaxPlayers]uint8 // pledged, by candidate
	backed      sim.Seats             // the candidates with a pledge
	volunteers  sim.Seats             // asked to be voted out
	asked       nobles.Abilities      // that someone called for
	elope, ntr  pointers              // whom each will use it on
	acceptances pointers              // whose NTR each will accept
}

func sharedLedger(s nobles.Seating) *ledger {
	return sim.Shared(s.Commons, func() *ledger { return &ledger{rules: s.Rules} })
}

// Reset implements [sim.Resetter].
func (l *ledger) Reset() { l.notes = notes{hit: sim.NoSeat} }

// catchUp reads what is new. The vote is read before the dawn list that tells how it turned out.
func (l *ledger) catchUp(p nobles.Public) {
	for poll := range p.Polls(&l.polls) {
		l.hit = sim.NoSeat
		if !poll.Leaders.Several() {
			l.hit = poll.Leaders.First()
		}
	}
	for e := range p.Announcements(&l.announcements) {
		l.hearHost(e)
	}
	l.listed = p.Listed()
	if day := p.Phase().Number; day != l.today.day {
		l.today = promises{day: day}
	}
	for post := range p.Board(&l.board) {
		l.hearPlayer(post)
	}
}

func (l *ledger) hearHost(e nobles.Event) {
	l.bury(e.Seats)
	if e.Kind != nobles.OutByDay || e.Seats.Has(l.hit) {
		return
	}
	if e.Phase.Number == 1 || !l.rules.Allows(nobles.Defend) {
		l.dignified = l.dignified.With(l.hit)
	} else {
		l.shielded = l.shielded.With(l.hit)
	}
}

func (l *ledger) hearPlayer(post nobles.Post) {
	switch speaker, s := post.Speaker, post.Statement; s.Topic {
	case nobles.IAm:
		l.claimRole(speaker, s.Role)
	case nobles.MyPartners:
		l.claimPartners(speaker, s.Seats&l.listed)
	case nobles.MyLove:
		l.claimRole(speaker, nobles.Renegade)
		l.loves.point(speaker, s.Target)
	case nobles.Accuse:
		l.accused[s.Role] |= s.Target.Set()
	case nobles.IWasAsked:
		l.accused[nobles.Renegade] |= s.Seats
	default:
		if post.Day == l.today.day {
			l.today.hear(speaker, s)
		}
	}
}

func (p *promises) hear(speaker sim.Seat, s nobles.Statement) {
	switch {
	case s.Topic == nobles.WillVote:
		p.votes[s.Target]++
		p.backed = p.backed.With(s.Target)
	case s.Topic == nobles.VoteMeOut:
		p.volunteers = p.volunteers.With(speaker)
	case s.Topic == nobles.AskUse:
		p.asked = p.asked.With(s.Ability)
	case s.Topic == nobles.WillAccept:
		p.acceptances.point(speaker, s.Target)
	case s.Topic == nobles.WillUse && s.Ability == nobles.Elope:
		p.elope.point(speaker, s.Target)
	case s.Topic == nobles.WillUse && s.Ability == nobles.NTR:
		p.ntr.point(speaker, s.Target)
	}
}

// frontRunner returns the one of the seats with the most votes pledged, the lowest on a tie, or NoSeat.
func (p *promises) frontRunner(among sim.Seats) sim.Seat {
	best, most := sim.NoSeat, uint8(0)
	for seat := range (among & p.backed).All() {
		if p.votes[seat] > most {
			best, most = seat, p.votes[seat]
		}
	}
	return best
}

// tested reports whether a quiet night tonight would win it for the guardians.
func (l *ledger) tested() bool { return int(l.today.day) >= l.rules.GuardiansWinFrom }

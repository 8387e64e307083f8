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
	today, yesterday promises

	hit       sim.Seat  // by the last vote, or NoSeat
	wreckers  sim.Seats // last voted against a couple, which a renegade can seldom afford
	dignified sim.Seats // survived a vote that no Defend could have stopped, so are nobles
	shielded  sim.Seats // survived another vote: nobles, or in a couple that has spent a Defend
	widowed   sim.Seats // seem to have outlived a partner whom the vote put out, as no guardian can
	martyrs   int       // how many went out with a partner, as only guardians do
}

func sharedLedger(s nobles.Seating) *ledger {
	return sim.Shared(s.Commons, func() *ledger { return &ledger{rules: s.Rules} })
}

// Reset implements [sim.Resetter].
func (l *ledger) Reset() { l.notes = notes{hit: sim.NoSeat} }

// catchUp reads what is new. The vote is read before the dawn list that tells how it turned out.
func (l *ledger) catchUp(p nobles.Public) {
	for poll := range p.Polls(&l.polls) {
		l.readBallots(&poll)
	}
	for e := range p.Announcements(&l.announcements) {
		l.hearHost(e)
	}
	l.listed = p.Listed()
	if day := p.Phase().Number; day != l.today.day {
		l.yesterday, l.today = l.today, promises{day: day}
	}
	for post := range p.Board(&l.board) {
		l.hearPlayer(post)
	}
}

func (l *ledger) readBallots(poll *sim.Poll) {
	l.hit, l.wreckers = sim.NoSeat, 0
	if !poll.Leaders.Several() {
		l.hit = poll.Leaders.First()
	}
	couples := l.coupled &^ l.today.volunteers
	for voter := range poll.Voters.All() {
		if couples.Has(poll.Ballots[voter]) {
			l.wreckers = l.wreckers.With(voter)
		}
	}
}

func (l *ledger) hearHost(e nobles.Event) {
	if e.Seats.Several() {
		l.martyrs++
	}
	switch {
	case e.Kind != nobles.OutByDay || l.hit == sim.NoSeat:
	case e.Seats.Has(l.hit):
		if l.rules.Allows(nobles.Martyr) && l.confirmed.Has(l.hit) {
			l.widowed |= l.partners[l.hit] &^ e.Seats
		}
	case e.Phase.Number == 1 || !l.rules.Allows(nobles.Defend):
		l.dignified = l.dignified.With(l.hit)
	default:
		l.shielded = l.shielded.With(l.hit)
	}
	l.bury(e.Seats)
}

func (l *ledger) hearPlayer(post nobles.Post) {
	switch speaker, s := post.Speaker, post.Statement; s.Topic {
	case nobles.IAm:
		l.claimRole(speaker, s.Role)
	case nobles.MyPartners:
		l.claimPartners(speaker, s.Seats.Without(speaker)&l.listed)
	case nobles.MyLove:
		l.claimRole(speaker, nobles.Renegade)
		l.loves.point(speaker, s.Target)
	case nobles.Accuse:
		l.accused[s.Role] |= s.Target.Set()
	}
	if post.Day == l.today.day {
		l.today.hear(post.Speaker, post.Statement)
	}
}

// tested reports whether a quiet night tonight would win it for the guardians.
func (l *ledger) tested() bool { return int(l.today.day) >= l.rules.GuardiansWinFrom }

// firstTest reports whether tonight is the first such night.
func (l *ledger) firstTest() bool { return int(l.today.day) == l.rules.GuardiansWinFrom }

// eloped returns those who were engaged yesterday, and are now said to be a couple. No guardian is in such a couple.
func (l *ledger) eloped() (seats sim.Seats) {
	for seat := range (l.yesterday.engaged & l.coupled).All() {
		if l.partners[seat].Has(l.yesterday.proposals.of(seat)) {
			seats = seats.With(seat)
		}
	}
	return seats
}

// doomed returns, at night, the player whom the day's vote hit and those who may have gone out with them.
func (l *ledger) doomed() sim.Seats { return l.withPartners(l.hit.Set()) }

// renegadesLeft is a low guess at how many renegades are alive: it takes all the dead but the martyrs for
// renegades, and expects no more than one to be left once lasting singles have converted.
func (l *ledger) renegadesLeft() int {
	if int(l.today.day) >= l.rules.MarksToConvert {
		return 1
	}
	dead := l.rules.Players() - l.listed.Len()
	return l.rules.Dealt[nobles.Renegade] - (dead - l.martyrs)
}

package noblesbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
)

// A thread is the notes that anyone could keep from the thread alone. One serves all the players of a bot.
type thread struct {
	rules nobles.Rules
	// wary says that only what a living player posts on their first turn counts, and on their second the answer to a
	// proposal. Whoever holds back has seen all the others' cards, and could have the last word.
	wary  bool
	looks sim.Impressions
	notes
}

// notes is what a new game clears.
type notes struct {
	board, polls, announcements nobles.Cursor
	readUpTo                    int // counts the items and the days
	listed                      sim.Seats
	news                        int // counts all that was noted

	claims
	today, yesterday promises
	chatter          topics // the free ones on which anyone has posted today
	chatterers       sim.Seats
	voiced           [sim.MaxPlayers]topics // by speaker: the free ones that need no saying again today
	candid           bool                   // on day 1, more couples confirmed each other than one faction could have faked

	ballots
	polled    int       // how many votes have been read
	dignified sim.Seats // survived a vote that no Defend could have stopped, so are nobles
	shielded  sim.Seats // survived another vote: nobles, or in a couple that has spent a Defend
}

// ballots is the last vote.
type ballots struct {
	poll sim.Poll
	hit  sim.Seat // or NoSeat
}

// Reset implements [sim.Resetter].
func (l *thread) Reset() { l.notes = notes{news: 1, ballots: ballots{hit: sim.NoSeat}} }

// catchUp reads what is new. The vote is read before the dawn list that tells how it turned out.
func (l *thread) catchUp(p nobles.Public) {
	if now := 1 + p.Published() + int(p.Phase().Number); now != l.readUpTo {
		l.readUpTo = now
		l.readOn(p)
	}
}

func (l *thread) readOn(p nobles.Public) {
	for poll := range p.Polls(&l.polls) {
		l.readBallots(&poll)
	}
	for e := range p.Announcements(&l.announcements) {
		l.hearHost(e)
	}
	l.listed = p.Listed()
	if day := p.Phase().Number; day != l.today.day {
		l.yesterday, l.today, l.chatter = l.today, promises{day: day}, 0
		l.looks = p.Impressions()
		for seat := range l.chatterers.All() {
			l.voiced[seat] &= lastingTopics
		}
		l.news++
	}
	for post := range p.Board(&l.board) {
		if topic := post.Statement.Topic; l.wary && freeTopics.Has(topic) && post.Day == l.today.day && l.listed.Has(post.Speaker) {
			l.chatter, l.chatterers = l.chatter.With(topic), l.chatterers.With(post.Speaker)
			l.voiced[post.Speaker] = l.voiced[post.Speaker].With(topic)
		}
		if !l.wary || l.isPrompt(&post) {
			l.hearPlayer(&post)
		}
	}
}

type topics = sim.Set[nobles.Topic]

const (
	lastingTopics topics = 1<<nobles.IAm | 1<<nobles.MyLove // said once in a game
	freeTopics           = lastingTopics | 1<<nobles.MyPartners | 1<<nobles.WillVote
)

func (l *thread) isPrompt(post *nobles.Post) bool {
	speaker, s, proposals := post.Speaker, &post.Statement, &l.today.proposals
	switch {
	case !l.listed.Has(speaker):
		return false
	case !isProposal(s):
		return post.Round == 0
	case post.Round == 0:
		return !proposals.from.Has(speaker)
	}
	return post.Round == answerRound && proposals.of(s.Target) == speaker
}

// answerRound is the round of talk in which proposals are answered.
const answerRound = 1

func (l *thread) readBallots(poll *sim.Poll) {
	l.news++
	l.polled++
	l.poll, l.hit = *poll, sim.NoSeat
	if !poll.Leaders.Several() {
		l.hit = poll.Leaders.First()
	}
	if poll.Day == 1 {
		renegades, guardians, confirmed := l.rules.Dealt[nobles.Renegade], l.rules.Dealt[nobles.Guardian], l.confirmed.Len()
		l.candid = confirmed > max(renegades, guardians)+1 && 4*confirmed >= 3*(renegades+guardians-1)
	}
}

func (l *thread) hearHost(e nobles.Event) {
	l.news++
	switch {
	case e.Kind != nobles.OutByDay || l.hit == sim.NoSeat || e.Seats.Has(l.hit):
	case e.Phase.Number == 1 || !l.rules.Allows(nobles.Defend):
		l.dignified = l.dignified.With(l.hit)
	default:
		l.shielded = l.shielded.With(l.hit)
	}
	l.bury(e.Seats)
}

func (l *thread) hearPlayer(post *nobles.Post) {
	l.news++
	speaker, s := post.Speaker, &post.Statement
	switch {
	case s.Topic == nobles.IAm:
		l.claimRole(speaker, s.Role)
	case s.Topic == nobles.MyPartners:
		// Only an Elope and an NTR on one night can leave a player with two.
		if partners := s.Seats.Without(speaker) & l.listed; partners.Len() <= 2 {
			l.claimPartners(speaker, partners)
		}
	case s.Topic == nobles.MyLove:
		l.claimRole(speaker, nobles.Renegade)
	case s.Topic == nobles.Accuse:
		l.accused[s.Role] |= s.Target.Set()
	}
	if post.Day == l.today.day {
		l.today.hear(speaker, s)
	}
}

// tested reports whether the guardians win tonight if no couple ends.
func (l *thread) tested() bool { return int(l.today.day) >= l.rules.GuardiansWinFrom }

// doomed returns, at night, the player whom the day's vote hit and those who may have gone out with them.
func (l *thread) doomed() sim.Seats { return l.hit.Set() | l.partnersOf(l.hit.Set()) }

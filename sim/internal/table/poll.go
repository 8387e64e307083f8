package table

import (
	"iter"

	"github.com/bansha/bansha/sim"
)

// Polls is the ballots of one game.
type Polls struct {
	polls  []sim.Poll
	closed int

	open       *sim.Poll
	count      count
	abstainers sim.Seats
}

// NewPolls returns room for the longest game that has that many rounds of voting a day.
func NewPolls(rounds int) Polls { return Polls{polls: make([]sim.Poll, rounds*sim.MaxDays)} }

// Reset forgets every poll.
func (p *Polls) Reset() { p.closed = 0 }

var noBallots = func() (ballots [sim.MaxPlayers]sim.Seat) {
	for voter := range ballots {
		ballots[voter] = sim.NoSeat
	}
	return ballots
}()

// Open starts a poll. Nobody can read it until it closes.
func (p *Polls) Open(day, round uint8, voters, candidates sim.Seats) {
	p.open = &p.polls[p.closed]
	p.open.Day, p.open.Round, p.open.Voters, p.open.Candidates = day, round, voters, candidates
	p.open.Ballots = noBallots
	p.count, p.abstainers = count{}, 0
}

// Round returns that of the open poll.
func (p *Polls) Round() uint8 { return p.open.Round }

// Cast counts a vote for a candidate.
func (p *Polls) Cast(voter, candidate sim.Seat) {
	p.open.Ballots[voter] = candidate
	p.count = p.count.with(candidate.Set())
}

var aVote = sim.NewTerm("", "a vote", "投票")

// Abstain takes the choice of a voter who named no candidate. Unless it is NoSeat, that is a foul.
func (p *Polls) Abstain(voter, choice sim.Seat) {
	May(choice, p.open.Candidates, &aVote)
	p.abstainers = p.abstainers.With(voter)
}

// Abstainers returns those who were asked in the latest poll, and abstained.
func (p *Polls) Abstainers() sim.Seats { return p.abstainers }

// Close makes the poll public, and returns the candidates with the most votes: all of them, if none has any.
func (p *Polls) Close() (leaders sim.Seats) {
	leaders = p.count.leaders(p.open)
	p.open.Leaders = leaders
	p.closed++
	return leaders
}

// Last returns the poll that closed last.
func (p *Polls) Last() *sim.Poll { return &p.polls[p.closed-1] }

// Read yields a copy of each poll that has closed since the cursor, and moves the cursor on.
func (p *Polls) Read(c *Cursor) iter.Seq[sim.Poll] {
	return func(yield func(sim.Poll) bool) {
		for c.next < p.closed {
			c.next++
			if !yield(p.polls[c.next-1]) {
				return
			}
		}
	}
}

// RunOffs holds rounds of voting, each among the leaders of the last, until one or none is left or the rounds run out.
func RunOffs(candidates sim.Seats, rounds uint8, poll func(round uint8, candidates sim.Seats) sim.Seats) (leaders sim.Seats) {
	for round := uint8(0); round < rounds && candidates.Several(); round++ {
		candidates = poll(round, candidates)
	}
	return candidates
}

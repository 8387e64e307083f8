package host

import (
	"iter"

	"github.com/bansha/bansha/sim"
)

// Polls is the ballots of one game.
type Polls struct {
	polls  []sim.Poll
	closed int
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

// Open returns a poll for its ballots to be filled in. Nobody can read it yet.
func (p *Polls) Open(day, round uint8, voters, candidates sim.Seats) *sim.Poll {
	poll := &p.polls[p.closed]
	poll.Day, poll.Round, poll.Voters, poll.Candidates = day, round, voters, candidates
	poll.Ballots = noBallots
	return poll
}

// Close makes the open poll public, with its result.
func (p *Polls) Close(leaders sim.Seats) {
	p.polls[p.closed].Leaders = leaders
	p.closed++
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

package table

import "github.com/bansha/bansha/sim"

// A count is the votes for every seat at once, in binary: each field holds one digit of all 64 counts. Adding
// a vote is a ripple of carries, and finding the leaders takes one step a digit, with no loop over seats.
// Three digits are kept; a poll is counted again in the rare case that two candidates overflow them.
type count struct{ ones, twos, fours, overflowed sim.Seats }

// with returns the count with one more vote for each of the seats.
func (c count) with(seats sim.Seats) count {
	carryTwo := c.ones & seats
	carryFour := c.twos & carryTwo
	return count{c.ones ^ seats, c.twos ^ carryTwo, c.fours ^ carryFour, c.overflowed | c.fours&carryFour}
}

// leaders returns the candidates with the most votes in the poll that was counted: all of them, if none has any.
func (c *count) leaders(poll *sim.Poll) sim.Seats {
	switch {
	case c.overflowed.Several():
		return recount(poll, c.overflowed)
	case c.overflowed != 0:
		return c.overflowed
	}
	return prefer(prefer(prefer(poll.Candidates, c.fours), c.twos), c.ones)
}

// prefer returns those of the seats that have the digit, or all of them if none has.
func prefer(seats, digit sim.Seats) sim.Seats {
	if with := seats & digit; with != 0 {
		seats = with
	}
	return seats
}

// recount returns those of the candidates that have the most votes.
func recount(poll *sim.Poll, candidates sim.Seats) (leaders sim.Seats) {
	most := 0
	for candidate := range candidates.All() {
		switch votes := poll.Backers(candidate).Len(); {
		case votes > most:
			leaders, most = candidate.Set(), votes
		case votes == most:
			leaders = leaders.With(candidate)
		}
	}
	return leaders
}

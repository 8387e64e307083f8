package starbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/strategies/internal/policy"
)

// This file keeps count of the votes that are declared in the day's talk.

func (t *thread) noteVote(voter, target sim.Seat) {
	if !t.alive.Has(voter) || !t.alive.Has(target) {
		return
	}
	t.opener |= policy.If(voter, t.pledged == 0)
	t.pledged = t.pledged.With(voter)
	t.nominees = t.nominees.With(target)
	if t.declared.Has(voter) {
		for nominee := range t.nominees.All() {
			t.backers[nominee] &^= voter.Set()
		}
		front := t.mostBacked(t.nominees)
		t.front, t.frontBackers = front.Set(), t.backersOf(front).Len()
	}
	t.declared |= voter.Set()
	t.backers[target] |= voter.Set()
	if backers := t.backers[target].Len(); backers > t.frontBackers {
		t.front, t.frontBackers = target.Set(), backers
	}
}

func (t *thread) forgetVotes() { clear(t.backers[:t.everyone.Len()]) }

// frontAmong returns the one of the seats with the most backers, or NoSeat if none has any.
func (t *thread) frontAmong(seats sim.Seats) sim.Seat {
	if t.front&seats != 0 {
		return t.front.First()
	}
	return t.mostBacked(seats)
}

func (t *thread) mostBacked(seats sim.Seats) sim.Seat {
	front, most := sim.NoSeat, 0
	for nominee := range (seats & t.nominees).All() {
		if n := t.backers[nominee].Len(); n > most {
			front, most = nominee, n
		}
	}
	return front
}

// backersOf returns those who say that they will vote for the seat, which may be NoSeat.
func (t *thread) backersOf(seat sim.Seat) sim.Seats { return t.backers[seat] }

// hasMajority reports whether more than half of the table says that it will vote for the seat.
func (t *thread) hasMajority(seat sim.Seat) bool { return 2*t.backersOf(seat).Len() > t.alive.Len() }

// onTheBlock reports whether the seat leads the declared votes, with a third of the table or more.
func (t *thread) onTheBlock(seat sim.Seat) bool {
	return t.front.Has(seat) && 3*t.frontBackers >= t.alive.Len()
}

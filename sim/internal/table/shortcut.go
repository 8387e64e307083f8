package table

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/seatpick"
)

// A game's Random player is part of its rules: it keeps nothing, reads no history, and votes for any other candidate. If it
// has every seat and nobody is watching, the game takes a short cut. The table then seats nobody afresh, keeps no logs or ballots,
// and casts the votes itself, on the same dice. So the game comes out the same.

// NoteRandom tells a table whose line-up is built which players are the game's Random.
func (t *Table[Player, Event, Statement]) NoteRandom(isRandom func(Player) bool) {
	for _, team := range t.Lineup.teams {
		for _, b := range team.benches {
			for _, player := range b.players {
				if !isRandom(player) {
					return
				}
			}
		}
	}
	t.allRandom = true
	t.Lineup.seatFrom(&t.Lineup.teams[0].benches[0], t.Seats)
}

// CanPollRandom reports whether the game takes the short cut, and the poll one that PollRandom can hold.
func (t *Table[Player, Event, Statement]) CanPollRandom(voters, absent sim.Seats) bool {
	return t.Shortcut && absent == 0 && voters.Several() && seatpick.Fits(uint64(voters))
}

// PollRandom returns those with the most votes, among several candidates who are all voters. It keeps no ballots.
func PollRandom(voters, candidates sim.Seats, dice *Dice) (leaders sim.Seats) {
	var c count
	for seats := seatpick.Of(uint64(voters)); voters != 0; voters, seats = voters.Rest(), seats.Rest() {
		others := seatpick.Of(uint64(candidates &^ (voters & -voters)))
		c = c.with(1 << others.At(dice.seats[seats.At(0)].IntN(others.Len())))
	}
	// A list has too few voters for two candidates to overflow.
	return prefer(prefer(prefer(prefer(candidates, c.overflowed), c.fours), c.twos), c.ones)
}

// Package learners holds what the sparring partners of all games are built from: ways to keep track of seats, and
// learned choices that take another bot's as advice.
package learners

import "github.com/bansha/bansha/sim"

// Draw returns the one of the seats on which the day's dice fall, and so on which all who draw agree.
func Draw(seats sim.Seats, dice sim.Rand) sim.Seat { return seats.Pick(&dice) }

// If returns the set if the condition holds, and otherwise the empty set.
func If[E ~uint8](condition bool, set sim.Set[E]) sim.Set[E] {
	if condition {
		return set
	}
	return 0
}

// Links records whom each player last named: in a pledge, say, or as a partner.
type Links struct {
	from  sim.Seats
	named [sim.MaxPlayers]sim.Seats
}

// Set replaces what the player named before.
func (l *Links) Set(player sim.Seat, named sim.Seats) {
	l.from, l.named[player] = l.from.With(player), named
}

// Add adds to what the player named before.
func (l *Links) Add(player sim.Seat, named sim.Seats) { l.Set(player, l.named[player]|named) }

// From returns those who are on record, even as naming nobody.
func (l *Links) From() sim.Seats { return l.from }

// Named returns those whom anybody named.
func (l *Links) Named() sim.Seats { return l.NamedBy(l.from) }

// NamedBy returns those whom any of the players named.
func (l *Links) NamedBy(players sim.Seats) (named sim.Seats) {
	for player := range (players & l.from).All() {
		named |= l.named[player]
	}
	return named
}

// Naming returns those who named any of the seats.
func (l *Links) Naming(seats sim.Seats) (players sim.Seats) {
	for player := range l.from.All() {
		players |= If(l.named[player]&seats != 0, player.Set())
	}
	return players
}

// Mutual returns those who were named by somebody whom they named.
func (l *Links) Mutual() (players sim.Seats) {
	for player := range l.from.All() {
		players |= l.NamedBy(l.named[player]) & player.Set()
	}
	return players
}

// Leaders returns those of the seats whom the most players named, if any did.
func (l *Links) Leaders(seats sim.Seats) (leaders sim.Seats) {
	most := 0
	for seat := range (seats & l.Named()).All() {
		if n := l.Naming(seat.Set()).Len(); n > most {
			leaders, most = seat.Set(), n
		} else if n == most {
			leaders = leaders.With(seat)
		}
	}
	return leaders
}

// Ballots returns the poll as links from voter to candidate.
func Ballots(poll *sim.Poll) (ballots Links) {
	for voter := range poll.Voters.All() {
		ballots.Set(voter, poll.Ballots[voter].Set())
	}
	return ballots
}

// Package agree is how a table comes to one vote: by dice that all can see, and by saying how it will vote.
package agree

import "github.com/bansha/bansha/sim"

// Lots is one day's public dice. What they decide does not depend on the order in which matters come up, so nobody can
// talk the table into rolling again.
type Lots struct {
	seed         uint64
	dice         sim.Rand
	alive, drawn sim.Seats
	order        [sim.MaxPlayers]sim.Seat // of the drawn
}

// Roll starts a day.
func (l *Lots) Roll(dice sim.Rand, alive sim.Seats) {
	l.dice, l.alive, l.drawn = dice, alive, 0
	l.seed = dice.Uint64()
}

// For returns the random numbers for one matter, by any number that stands for it, and one seat.
func (l *Lots) For(matter uint64, about sim.Seat) sim.Rand {
	key := sim.NewRand(l.seed + matter<<8 + uint64(about))
	return sim.NewRand(key.Uint64())
}

// First returns the first of some living players that the dice point to. Of all the living, that is the one whom any
// bot would pick with the day's dice.
func (l *Lots) First(seats sim.Seats) sim.Seat {
	for i := 0; seats.Several() && i < l.alive.Len(); i++ {
		if i == l.drawn.Len() {
			l.order[i] = (l.alive &^ l.drawn).Pick(&l.dice)
			l.drawn = l.drawn.With(l.order[i])
		}
		if seats.Has(l.order[i]) {
			return l.order[i]
		}
	}
	return seats.First()
}

package mafiabots

import "github.com/bansha/bansha/sim"

// best returns the one of the seats that scores most, and its score. Each score is blurred by a share, to leave no pattern.
func best(seats sim.Seats, blur float64, r *sim.Rand, score func(sim.Seat) float64) (choice sim.Seat, most float64) {
	choice, highest := sim.NoSeat, 0.0
	for seat := range seats.All() {
		x, roll := score(seat), r.Float64()
		if blurred := times(x, 1+times(blur, roll)) + times(1e-6, roll); choice == sim.NoSeat || blurred > highest {
			choice, most, highest = seat, x, blurred
		}
	}
	return choice, most
}

// draw is best for a guessing game: it picks a seat with odds that go as the square of its score.
func draw(seats sim.Seats, r *sim.Rand, score func(sim.Seat) float64) (choice sim.Seat, its float64) {
	choice, sum := seats.First(), 0.0
	for seat := range seats.All() {
		if x := score(seat); x > 0 {
			if sum += times(x, x); r.Chance(x * x / sum) {
				choice, its = seat, x
			}
		}
	}
	return choice, its
}

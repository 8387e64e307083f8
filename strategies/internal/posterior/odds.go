package posterior

import "github.com/bansha/bansha/sim"

// Odds is each seat's chance of being a killer.
type Odds [sim.MaxPlayers]float32

// Highest returns those of the seats whose odds are within the margin of the highest among them.
func (o *Odds) Highest(among sim.Seats, margin float32) sim.Seats {
	var highest float32
	for seat := range among.All() {
		highest = max(highest, o[seat])
	}
	return o.Above(among, highest-margin)
}

// Lowest returns those of the seats whose odds are within the margin of the lowest among them.
func (o *Odds) Lowest(among sim.Seats, margin float32) sim.Seats {
	var lowest float32 = 1
	for seat := range among.All() {
		lowest = min(lowest, o[seat])
	}
	return among &^ o.Above(among, lowest+margin)
}

// Above returns those of the seats whose odds are above the bar.
func (o *Odds) Above(among sim.Seats, bar float32) (above sim.Seats) {
	for seat := range among.All() {
		bit := seat.Set() // a local, so that the test below compiles to no branch
		if o[seat] <= bar {
			bit = 0
		}
		above |= bit
	}
	return above
}

// Sum returns the expected number of killers among the seats.
func (o *Odds) Sum(among sim.Seats) (killers float32) {
	for seat := range among.All() {
		killers += o[seat]
	}
	return killers
}

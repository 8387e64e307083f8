package sim

import (
	"math/bits"
)

// Overlapping returns the places of those of up to 64 sets that hold any of the seats. It has no branch, since a processor
// cannot guess which they are.
func Overlapping(seats Seats, sets []Seats) Set[uint8] {
	var places uint64
	for i := len(sets) - 1; i >= 0; i-- {
		_, overlaps := bits.Sub64(0, uint64(sets[i]&seats), 0) // the borrow
		places, _ = bits.Add64(places, places, overlaps)       // shifts it in
	}
	return Set[uint8](places)
}

package posterior

import (
	"math"
	"math/bits"

	"github.com/bansha/bansha/sim"
)

// Odds is each seat's chance of being a killer.
//
// Its methods pass over every seat up to the last that they are asked about, and have no branch. That costs less than
// finding the members one by one. Odds are never negative, so their bits are in the same order as they are.
type Odds [sim.MaxPlayers]float32

func (o *Odds) upTo(seats sim.Seats) []float32 { return o[:bits.Len64(uint64(seats))] }

// bitsIf returns the bits of the odds if the lowest seat is in the set, and otherwise those of 0.
func bitsIf(odds float32, seats sim.Seats) uint32 { return math.Float32bits(odds) & -uint32(seats&1) }

// Summary returns the highest odds among the seats, and the expected number of killers there.
func (o *Odds) Summary(among sim.Seats) (highest, killers float32) {
	var most uint32
	for _, odds := range o.upTo(among) {
		counted := bitsIf(odds, among)
		most, killers, among = max(most, counted), killers+math.Float32frombits(counted), among>>1
	}
	return math.Float32frombits(most), killers
}

// AtLeast returns those of the seats whose odds reach the bar.
func (o *Odds) AtLeast(among sim.Seats, bar float32) sim.Seats {
	var below sim.Seats
	all, least := o.upTo(among), uint64(math.Float32bits(bar))
	for i := len(all) - 1; i >= 0; i-- {
		below = below<<1 | sim.Seats((uint64(math.Float32bits(all[i]))-least)>>63)
	}
	return among &^ below
}

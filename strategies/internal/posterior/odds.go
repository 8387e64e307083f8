package posterior

import (
	"math"
	"math/bits"
	"sort"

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

// lowest returns the lowest odds among the seats, of which there must be one.
func (o *Odds) lowest(among sim.Seats) float32 {
	least := ^uint32(0)
	for _, odds := range o.upTo(among) {
		least, among = min(least, math.Float32bits(odds)|uint32(among&1)-1), among>>1
	}
	return math.Float32frombits(least)
}

// bars is the odds, in percent, at which a learned choice tells seats apart.
var bars = [...]int{3, 8, 15, 25, 40, 60, 85}

// Grades is the seats whose odds reach 3, 8, 15, 25, 40, 60 and 85%.
type Grades = [len(bars)]sim.Seats

// grades gives, for a percentage, how many of the bars it reaches.
var grades = func() (grades [256]uint8) {
	for percent := range grades {
		grades[percent] = uint8(sort.SearchInts(bars[:], percent+1))
	}
	return grades
}()

// Grade sorts the seats by their odds.
func (o *Odds) Grade(among sim.Seats, into *Grades) {
	var byGrade [len(bars) + 1]sim.Seats
	seat := sim.Seats(1)
	for _, odds := range o.upTo(among) {
		byGrade[grades[uint8(100*odds)]&7] |= seat
		seat <<= 1
	}
	for grade, above := len(bars), sim.Seats(0); grade > 0; grade-- {
		above |= byGrade[grade]
		into[grade-1] = above & among
	}
}

// Extremes returns those of the seats who are within half a point of the lowest odds, and of the highest.
func (o *Odds) Extremes(among sim.Seats) (least, most sim.Seats) {
	const near = 0.005
	highest, _ := o.Summary(among)
	return among &^ o.AtLeast(among, o.lowest(among)+near), o.AtLeast(among, max(0, highest-near))
}

// Package seatpick finds the n-th member of a bit set by table. That is what makes a random pick cheap: a loop would
// mispredict its exit on nearly every pick.
package seatpick

import "math/bits"

// width is the size of the largest table whose sets have a roster: 15 members and their number fill a word.
const width = 15

// A List lists the members of a set from the lowest up, four bits to each, under their number in the top four.
type List uint64

var rosters [1 << width]List

func init() {
	for set := uint(1); set < 1<<width; set++ {
		rest := rosters[set&(set-1)]
		rosters[set] = rest<<4 | List(bits.TrailingZeros(set)) | List(rest.Len()+1)<<(4*width)
	}
}

// Fits reports whether the set has a roster. The empty set has none.
func Fits(set uint64) bool { return set-1 < 1<<width-1 }

// Of returns the roster of the set's members below 15, which is all of them if it Fits.
func Of(set uint64) List { return rosters[set%(1<<width)] }

// Len returns the number of members.
func (r List) Len() int { return int(r >> (4 * width)) }

// At returns the n-th member, from 0. There must be one.
func (r List) At(n int) uint8 { return uint8(r>>(4*n&63)) & 15 }

// Rest moves every member down one place, over the lowest. What it returns is good only for At.
func (r List) Rest() List { return r >> 4 }

// Nth returns the n-th member of any set, from 0, or 64 if there is none.
func Nth(set uint64, n int) uint8 {
	for base := uint8(0); base < 64; base += width {
		r := Of(set >> base)
		if n < r.Len() {
			return base + r.At(n)
		}
		n -= r.Len()
	}
	return 64
}

package sim

import "math/bits"

// bitPlaces[w] lists the places of the set bits of w from the lowest up, four bits to a place.
// Looking a place up is what makes a random pick cheap: a loop would mispredict its exit on nearly every pick.
var bitPlaces [1 << 16]uint64

func init() {
	for w := 1; w < len(bitPlaces); w++ {
		bitPlaces[w] = bitPlaces[w&(w-1)]<<4 | uint64(bits.TrailingZeros(uint(w)))
	}
}

// nthBit16 returns the place of the n-th set bit of w, from 0. There must be one.
func nthBit16(w uint16, n int) int { return int(bitPlaces[w] >> (n * 4 & 63) & 15) }

// nthBit returns the place of the n-th set bit of w, from 0, or 64 if there is none.
func nthBit(w uint64, n int) int {
	for base := 0; base < 64; base += 16 {
		quarter := uint16(w >> base)
		count := bits.OnesCount16(quarter)
		if n < count {
			return base + nthBit16(quarter, n)
		}
		n -= count
	}
	return 64
}

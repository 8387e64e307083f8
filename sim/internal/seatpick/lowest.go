package seatpick

// deBruijn has a different six bits at each of its 64 places, so its top six tell how far it was shifted.
const deBruijn = 0x03f79d71b4ca8b09

var shifts = func() (shifts [64]uint8) {
	for place := range shifts {
		shifts[uint64(deBruijn)<<place>>58] = uint8(place)
	}
	return shifts
}()

// Lowest returns the lowest member, or 64 if there is none. Every loop over seats calls it, and the instruction
// that bits.TrailingZeros64 compiles to by default is slower than this on AMD processors.
func Lowest(set uint64) uint8 {
	if set == 0 {
		return 64
	}
	return shifts[(set&-set)*deBruijn>>58] & 63
}

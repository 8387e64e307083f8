package sim

import "math/bits"

// Rand is a small, fast generator of random numbers (Wang Yi's wyrand). It is here, in place of math/rand/v2,
// because it inlines, and because its sequence must never change under a stored seed.
type Rand struct{ state uint64 }

// NewRand returns a generator whose sequence is fixed by seed.
func NewRand(seed uint64) Rand { return Rand{seed} }

// Uint64 returns 64 random bits.
func (r *Rand) Uint64() uint64 {
	r.state += 0xa0761d6478bd642f
	hi, lo := bits.Mul64(r.state, r.state^0xe7037ed1a0b428db)
	return hi ^ lo
}

// IntN returns a number in [0, n), or 0 if n is 0. Its bias, below n/2⁶⁴, is beyond any run's reach.
func (r *Rand) IntN(n int) int {
	hi, _ := bits.Mul64(r.Uint64(), uint64(n))
	return int(hi)
}

// Float64 returns a number in [0, 1).
func (r *Rand) Float64() float64 { return float64(int64(r.Uint64()>>11)) / (1 << 53) }

// Chance returns true with chance p.
func (r *Rand) Chance(p float64) bool { return r.Float64() < p }

// sampleBits keeps each set bit of w with the given chance.
func (r *Rand) sampleBits(w uint64, chance float64) (kept uint64) {
	for ; w != 0; w &= w - 1 {
		if r.Chance(chance) {
			kept |= w & -w
		}
	}
	return kept
}

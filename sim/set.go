package sim

import (
	"iter"
	"math/bits"

	"github.com/bansha/bansha/sim/internal/seatpick"
)

// A Set holds values below 64, one bit each. The operators |, & and &^ are union, intersection and difference,
// and 0 is the empty set.
type Set[E ~uint8] uint64

// SetOf returns the set of the given members.
func SetOf[E ~uint8](members ...E) Set[E] {
	var s Set[E]
	for _, m := range members {
		s |= 1 << m
	}
	return s
}

// Has reports whether m is a member.
func (s Set[E]) Has(m E) bool { return m < 64 && s>>m&1 != 0 }

// With returns s and m. Adding [NoSeat] changes nothing.
func (s Set[E]) With(m E) Set[E] { return s | 1<<m }

// Without returns s less m.
func (s Set[E]) Without(m E) Set[E] { return s &^ (1 << m) }

// Len returns the number of members.
func (s Set[E]) Len() int { return bits.OnesCount64(uint64(s)) }

// Several reports whether s has two or more members.
func (s Set[E]) Several() bool { return s&(s-1) != 0 }

// First returns the lowest member. For no seats it returns [NoSeat].
func (s Set[E]) First() E { return E(seatpick.Lowest(uint64(s))) }

// Rest returns s less its lowest member.
func (s Set[E]) Rest() Set[E] { return s & (s - 1) }

// All yields the members in ascending order.
func (s Set[E]) All() iter.Seq[E] {
	return func(yield func(E) bool) {
		for rest := uint64(s); rest != 0; rest &= rest - 1 {
			if !yield(E(seatpick.Lowest(rest))) {
				return
			}
		}
	}
}

// Pick returns a member, each as likely. For no seats it returns [NoSeat].
func (s Set[E]) Pick(r *Rand) E {
	if seatpick.Fits(uint64(s)) {
		members := seatpick.Of(uint64(s))
		return E(members.At(r.IntN(members.Len())))
	}
	return E(seatpick.Nth(uint64(s), r.IntN(s.Len())))
}

// Sample returns a subset that holds each member with the given chance, independently.
func (s Set[E]) Sample(r *Rand, chance float64) Set[E] {
	if chance == 0 {
		return 0
	}
	return Set[E](r.sampleBits(uint64(s), chance))
}

// Prefer narrows s by each wish in turn, and skips a wish that would leave none.
func (s Set[E]) Prefer(wishes ...Set[E]) Set[E] {
	for _, wish := range wishes {
		if s&wish != 0 {
			s &= wish
		}
	}
	return s
}

package seatpick

import (
	"math/rand/v2"
	"testing"
)

func members(set uint64) (list []uint8) {
	for place := range uint8(64) {
		if set>>place&1 != 0 {
			list = append(list, place)
		}
	}
	return list
}

func TestEveryRosterListsItsSet(t *testing.T) {
	for set := range uint64(1 << width) {
		list, roster := members(set), Of(set)
		if roster.Len() != len(list) || Fits(set) != (set != 0) || Fits(set|1<<width) {
			t.Fatalf("%b has a roster of %d, or fits wrongly", set, roster.Len())
		}
		rest := roster
		for n, want := range list {
			if got := roster.At(n); got != want || rest.At(0) != want {
				t.Fatalf("member %d of %b is %d, or in turn %d; want %d", n, set, got, rest.At(0), want)
			}
			rest = rest.Rest()
		}
	}
}

func TestNthAgreesWithALoop(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	sets := []uint64{0, 1 << 63, 1<<64 - 1}
	for range 2000 {
		sets = append(sets, r.Uint64(), r.Uint64()&r.Uint64()&r.Uint64()&r.Uint64())
	}
	for _, set := range sets {
		for n, want := range append(members(set), 64) {
			if got := Nth(set, n); got != want {
				t.Fatalf("member %d of %b is %d, want %d", n, set, got, want)
			}
		}
	}
}

func TestLowest(t *testing.T) {
	for place := range uint8(65) {
		if alone, withHigher := Lowest(1<<place), Lowest(^uint64(0)<<place); alone != place || withHigher != place {
			t.Errorf("place %d: got %d alone, and %d under higher members", place, alone, withHigher)
		}
	}
}

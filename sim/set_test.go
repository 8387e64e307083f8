package sim_test

import (
	"flag"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/bansha/bansha/sim"
)

// The package's property tests try the same cases in each run, unless -rapid.seed asks for others.
func init() { _ = flag.Set("rapid.seed", "1") }

func TestSetsAgreeWithLists(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seat := rapid.Map(rapid.IntRange(0, sim.MaxPlayers-1), func(n int) sim.Seat { return sim.Seat(n) })
		list := rapid.SliceOfDistinct(seat, rapid.ID).Draw(t, "members")
		set, other := sim.SetOf(list...), seat.Draw(t, "other")
		slices.Sort(list)
		for name, holds := range map[string]bool{
			"All":     slices.Equal(slices.Collect(set.All()), list),
			"Len":     set.Len() == len(list),
			"Several": set.Several() == (len(list) > 1),
			"Has":     set.Has(other) == slices.Contains(list, other),
			"First":   set.First() == append(list, sim.NoSeat)[0],
			"Rest":    set.Rest() == sim.SetOf(list[min(1, len(list)):]...),
			"With":    set.With(other) == sim.SetOf(append(list, other)...),
			"Without": !set.Without(other).Has(other) && set.Without(other).With(other) == set.With(other),
			"NoSeat":  !set.Has(sim.NoSeat) && set.With(sim.NoSeat) == set && set.Without(sim.NoSeat) == set,
		} {
			if !holds {
				t.Errorf("%s is wrong", name)
			}
		}
	})
	for n := range sim.MaxPlayers + 1 {
		if table := sim.FirstSeats(n); table.Len() != n || table.Has(sim.Seat(n)) {
			t.Errorf("FirstSeats(%d) is %b", n, table)
		}
	}
}

// Which member a draw picks is part of every stored seed, however the look-up is tuned.
func TestPickIsTheNthMemberForOneDraw(t *testing.T) {
	sets, r := sim.NewRand(1), sim.NewRand(2)
	check := func(set sim.Seats) {
		twin := r
		want := append(slices.Collect(set.All()), sim.NoSeat)[twin.IntN(set.Len())]
		if got := set.Pick(&r); got != want || r != twin {
			t.Fatalf("picked %d of %b, want %d in one draw", got, set, want)
		}
	}
	for set := range sim.Seats(1<<16 + 2) {
		check(set)
	}
	for shift := range 20_000 {
		check(sim.Seats(sets.Uint64() >> (shift % 64)))
		check(sim.Seats(sets.Uint64() << (shift % 64)))
	}
}

// wantChance fails if the count is more than four standard errors from what the chance predicts.
func wantChance(t *testing.T, count, trials int, chance float64) {
	t.Helper()
	if mean := float64(trials) * chance; math.Abs(float64(count)-mean) > 4*math.Sqrt(mean*(1-chance)) {
		t.Errorf("%d of %d, want a chance of %v", count, trials, chance)
	}
}

func TestPickAndSampleAreFair(t *testing.T) {
	const trials = 30_000
	r := sim.NewRand(3)
	for _, set := range []sim.Seats{0b1, 0b1011_0100_0001, 0xF000_0001_8001_8003, sim.FirstSeats(64)} {
		for _, chance := range []float64{0, 0.2, 1} {
			var picked, sampled [sim.MaxPlayers]int
			for range trials {
				picked[set.Pick(&r)]++
				for seat := range set.Sample(&r, chance).All() {
					sampled[seat]++
				}
			}
			for seat := range sim.NoSeat {
				member := float64(set >> seat & 1)
				wantChance(t, picked[seat], trials, member/float64(set.Len()))
				wantChance(t, sampled[seat], trials, member*chance)
			}
		}
	}
}

// The figures come from wyrand's definition, worked in big integers. Stored seeds depend on them.
func TestRandKeepsItsSequence(t *testing.T) {
	r := sim.NewRand(42)
	for _, want := range []uint64{0xae4a7cbfdda9b434, 0xe9cc09d33d38d9d2, 0xcb5756512b93433a} {
		if got := r.Uint64(); got != want {
			t.Errorf("got %#x, want %#x", got, want)
		}
	}
}

func TestPreferSkipsAWishThatLeavesNone(t *testing.T) {
	all := sim.SetOf[sim.Seat](1, 2, 3)
	if got := all.Prefer(sim.SetOf[sim.Seat](2, 3, 4), sim.SetOf[sim.Seat](1), sim.SetOf[sim.Seat](3)); got != sim.SetOf[sim.Seat](3) {
		t.Errorf("got %b", got)
	}
}

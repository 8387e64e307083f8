package agree

import (
	"testing"

	"github.com/bansha/bansha/sim"
)

func TestLotsDoNotDependOnWhatWasAskedBefore(t *testing.T) {
	alive, few := sim.FirstSeats(9), sim.SetOf[sim.Seat](2, 5, 7)
	firsts := map[sim.Seat]int{}
	for seed := range uint64(300) {
		var direct, busy Lots
		dice := sim.NewRand(seed)
		direct.Roll(dice, alive)
		busy.Roll(dice, alive)
		if got, want := busy.First(alive), alive.Pick(&dice); got != want {
			t.Fatalf("the lots point to %v, and the dice to %v", got, want)
		}
		busy.For(1, 0)
		busy.First(alive &^ few)
		a, b, other := direct.For(2, 3), busy.For(2, 3), busy.For(2, 4)
		if n := a.Uint64(); n != b.Uint64() || n == other.Uint64() || direct.First(few) != busy.First(few) {
			t.Fatalf("seed %d: the order of the questions changed an answer", seed)
		}
		firsts[direct.First(few)]++
	}
	for seat := range few.All() {
		if firsts[seat] < 70 {
			t.Errorf("seat %v came first %d times in 300", seat, firsts[seat])
		}
	}
}

func TestALaterPledgeReplacesAnEarlier(t *testing.T) {
	const nobody = sim.NoSeat + 1
	var p Pledges
	p.Clear()
	for _, step := range []struct{ voter, choice, front sim.Seat }{
		{0, 5, 5}, {1, 6, 5}, {2, 6, 6}, {1, 5, 5}, {3, nobody, 5}, {4, nobody, 5}, {2, nobody, nobody},
	} {
		if p.Add(step.voter, step.choice); p.Front != step.front || p.Of(step.voter) != step.choice {
			t.Fatalf("after %+v the front is %v", step, p.Front)
		}
	}
	if p.Backers(6) != 0 || !p.Carries(nobody, sim.FirstSeats(5)) || p.Carries(nobody, sim.FirstSeats(6)) || p.MostBacked(sim.FirstSeats(9)) != sim.SetOf[sim.Seat](5) {
		t.Errorf("the pledges are %+v", p)
	}
	if p.Clear(); p != (Pledges{Front: sim.NoSeat, choices: p.choices}) {
		t.Errorf("once cleared, they are %+v", p)
	}
}

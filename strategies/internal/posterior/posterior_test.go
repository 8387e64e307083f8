package posterior

import (
	"math"
	"testing"

	"github.com/bansha/bansha/sim"
)

func wantOdds(t *testing.T, w *Worlds, town sim.Seats, extra []Clue, within float64, want map[sim.Seat]float64) {
	t.Helper()
	var odds Odds
	w.Reckon(&odds, town, extra)
	for seat, p := range want {
		if math.Abs(float64(odds[seat])-p) > within {
			t.Errorf("seat %d: odds %.3f, want %.3f", seat, odds[seat], p)
		}
	}
}

const exactly = 1e-6

func TestCertaintiesRuleWorldsOut(t *testing.T) {
	w := New(6, 2)
	wantOdds(t, w, 0, nil, exactly, map[sim.Seat]float64{0: 1.0 / 3, 5: 1.0 / 3})
	w.Weigh(AtMost(0, 0b000001))
	w.Weigh(AtLeast(1, 0b000110)) // leaves {1,2}, and 1 or 2 with each of 3, 4 and 5
	wantOdds(t, w, 0, nil, exactly, map[sim.Seat]float64{0: 0, 1: 4.0 / 7, 3: 2.0 / 7})
	w.Reset()
	wantOdds(t, w, 0, nil, exactly, map[sim.Seat]float64{0: 1.0 / 3})
}

func TestHearsayCountsAgainstItsSourceToo(t *testing.T) {
	w := New(4, 1)
	w.Weigh(Count(0b0010, 0, Either(0, 1)).From(0, Flat(0.25))) // seat 0 says that seat 1 is the killer
	wantOdds(t, w, 0, nil, exactly, map[sim.Seat]float64{0: 0.2, 1: 0.8, 2: 0})
}

func TestPrivateKnowledgeIsNotKept(t *testing.T) {
	w := New(5, 1)
	wantOdds(t, w, 0b00001, []Clue{AtMost(0, 0b00110)}, exactly, map[sim.Seat]float64{0: 0, 1: 0, 3: 0.5})
	wantOdds(t, w, 0, nil, exactly, map[sim.Seat]float64{0: 0.2, 1: 0.2})
}

func TestTheImpossibleIsPassedOver(t *testing.T) {
	w := New(4, 1)
	w.Weigh(AtLeast(1, 0b0001))
	w.Weigh(AtMost(0, 0b0001))
	wantOdds(t, w, 0b0001, []Clue{AtLeast(2, 0b1111)}, exactly, map[sim.Seat]float64{0: 1, 1: 0})
}

func TestUsualTablesAreExact(t *testing.T) {
	for size, want := range map[[2]int]bool{{13, 2}: true, {24, 3}: true, {16, 4}: true, {17, 4}: false, {64, 31}: false} {
		if got := New(size[0], size[1]).Exact(); got != want {
			t.Errorf("%d killers among %d: exact is %v, want %v", size[1], size[0], got, want)
		}
	}
}

func TestASampleFollowsCluesThatWouldEmptyIt(t *testing.T) {
	w := New(40, 8)
	for seat := range sim.Seat(20) { // one world in 600 survives these
		w.Weigh(AtMost(0, seat.Set()))
	}
	w.Weigh(AtLeast(1, 1<<20))
	w.Weigh(Count(1<<21, 0, Either(1, 4)))
	// 7 killers among 19, with seat 21's odds multiplied by 4.
	const suspect = 4 * 7.0 / (4*7 + 12)
	wantOdds(t, w, 0, nil, 0.12, map[sim.Seat]float64{3: 0, 20: 1, 21: suspect, 25: (7 - suspect) / 18, 39: (7 - suspect) / 18})
}

func TestOddsPickOutSeats(t *testing.T) {
	odds := Odds{0.1, 0.5, 0.49, 0.9, 0.105}
	const among sim.Seats = 0b10111
	if got := odds.Highest(among, 0.02); got != 0b00110 {
		t.Errorf("highest: %05b", got)
	}
	if got := odds.Lowest(among, 0.02); got != 0b10001 {
		t.Errorf("lowest: %05b", got)
	}
	if got := odds.Sum(0b01010); math.Abs(float64(got)-1.4) > exactly {
		t.Errorf("sum: %v", got)
	}
}

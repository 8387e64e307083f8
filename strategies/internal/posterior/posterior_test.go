package posterior

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat/combin"

	"github.com/bansha/bansha/sim"
)

const room = 256

var even = Leanings(slices.Repeat([]float64{1}, sim.MaxPlayers))

func newWorlds(players, killers int) *Worlds {
	w := New(players, killers, room)
	w.Begin(sim.FirstSeats(players), 0, append(make([]float64, killers), 1), &even)
	return w
}

// everyWorld is the plain way to work out the odds: a weight for every set of killers.
type everyWorld map[sim.Seats]float64

func newEveryWorld(players, killers int) everyWorld {
	all := everyWorld{}
	for _, seats := range combin.Combinations(players, killers) {
		var set sim.Seats
		for _, seat := range seats {
			set = set.With(sim.Seat(seat))
		}
		all[set] = 1
	}
	return all
}

func (e everyWorld) weigh(likelihood func(sim.Seats) float64) {
	for killers := range e {
		e[killers] *= likelihood(killers)
	}
}

// odds returns each seat's chance among the worlds in which the seats are town, if there is such a world.
func (e everyWorld) odds(town sim.Seats) (odds Odds, possible bool) {
	var mass [sim.MaxPlayers]float64
	total := 0.0
	for killers, weight := range e {
		if killers&town == 0 {
			total += weight
			for seat := range killers.All() {
				mass[seat] += weight
			}
		}
	}
	for seat := range mass {
		odds[seat] = float32(mass[seat] / total)
	}
	return odds, total > 0
}

// gap returns the largest difference in any seat's odds.
func gap(a, b Odds) (gap float64) {
	for seat := range a {
		gap = max(gap, math.Abs(float64(a[seat]-b[seat])))
	}
	return gap
}

// furthest returns the gap from w.
func (e everyWorld) furthest(w *Worlds) float64 {
	var got Odds
	w.Reckon(&got)
	want, _ := e.odds(0)
	return gap(got, want)
}

// exactly is the margin of odds that only rounding sets apart.
const exactly = 1e-6

// count returns 1 if the seat is one of the killers, and otherwise 0.
func count(killers sim.Seats, seat sim.Seat) int { return (killers & seat.Set()).Len() }

// A trial is the same clues taken both ways.
type trial struct {
	*Worlds
	plain everyWorld
	seats sim.Seats
	r     *sim.Rand
}

// eachTrial gives the test tables that are too small to be sampled, after up to five clues of every kind. So some seats
// are named, some are cleared, some worlds are ruled out, and the crowd may be large or empty.
func eachTrial(t *testing.T, test func(t *testing.T, c trial)) {
	for _, size := range [][2]int{{4, 1}, {6, 2}, {13, 2}, {10, 3}, {9, 4}} {
		t.Run(fmt.Sprintf("%d killers among %d", size[1], size[0]), func(t *testing.T) {
			r := sim.NewRand(1)
			for i := range 60 {
				c := trial{newWorlds(size[0], size[1]), newEveryWorld(size[0], size[1]), sim.FirstSeats(size[0]), &r}
				for range i % 6 {
					c.anyClue()
				}
				test(t, c)
			}
		})
	}
}

func (c trial) factor() float64 { return math.Exp(4*c.r.Float64() - 2) }

func (c trial) anyClue() {
	a, b, factor := c.seats.Pick(c.r), c.seats.Pick(c.r), c.factor()
	var likelihood func(killers sim.Seats) float64
	switch c.r.IntN(3) {
	case 0:
		likelihood = func(killers sim.Seats) float64 { return float64(1 - count(killers, a)) }
		c.Clear(a.Set())
	case 1: // one of the two, at least, is a killer
		likelihood = func(killers sim.Seats) float64 { return float64(count(killers, a) | count(killers, b)) }
		c.Weigh(sim.SetOf(a, b), likelihood)
	default:
		likelihood = func(killers sim.Seats) float64 { return math.Pow(factor, float64(count(killers, a))) }
		c.Suspect(a, factor)
	}
	weighed := maps.Clone(c.plain)
	weighed.weigh(likelihood)
	if _, explained := weighed.odds(0); explained {
		maps.Copy(c.plain, weighed)
	}
}

func wantExact(t *testing.T, what string, w *Worlds, plain everyWorld) {
	t.Helper()
	if gap := plain.furthest(w); !(gap <= exactly) {
		t.Fatalf("%s: the odds are off by %g", what, gap)
	}
}

func TestCrossWeighsEachWorldByItsCell(t *testing.T) {
	eachTrial(t, func(t *testing.T, c trial) {
		first := c.seats.Pick(c.r)
		for _, second := range []sim.Seat{c.seats.Without(first).Pick(c.r), first, sim.NoSeat} {
			table := Table{{c.factor(), c.factor()}, {c.factor(), c.factor()}}
			c.Cross(first, second, table)
			c.plain.weigh(func(killers sim.Seats) float64 { return table[count(killers, first)][count(killers, second)] })
			wantExact(t, fmt.Sprint("seats ", first, " and ", second), c.Worlds, c.plain)
		}
	})
}

func TestReckonGivenCountsOnlyTheWorldsInWhichTheSeatsAreTown(t *testing.T) {
	answers := map[bool]int{}
	eachTrial(t, func(t *testing.T, c trial) {
		for _, share := range []float64{0.1, 0.4, 0.8, 1} {
			var got Odds
			town := c.seats.Sample(c.r, share)
			want, possible := c.plain.odds(town)
			answers[possible]++
			if c.ReckonGiven(&got, town) != possible || possible && !(gap(got, want) <= exactly) {
				t.Fatalf("given %b, of which possible is %v: %v, want %v", town, possible, got[:c.seats.Len()], want[:c.seats.Len()])
			}
		}
		wantExact(t, "afterwards", c.Worlds, c.plain)
	})
	if len(answers) != 2 {
		t.Errorf("the cases were all of one kind: %v", answers)
	}
}

func TestAllowsJustTheWorldsThatHaveWeight(t *testing.T) {
	answers := map[bool]int{}
	eachTrial(t, func(t *testing.T, c trial) {
		for killers, weight := range c.plain {
			if killers&^(c.named|c.crowd) != 0 {
				continue
			}
			if answers[weight > 0]++; c.Allows(killers) != (weight > 0) {
				t.Fatalf("the killers %b have the weight %g, and Allows says %v", killers, weight, c.Allows(killers))
			}
		}
	})
	if len(answers) != 2 {
		t.Errorf("the cases were all of one kind: %v", answers)
	}
}

func TestDeriveAddsAClueThatCanBeTakenBack(t *testing.T) {
	eachTrial(t, func(t *testing.T, c trial) {
		seat, derived := c.seats.Pick(c.r), c.Twin()
		c.Name(seat.Set())
		for _, ifKiller := range []float64{c.factor(), 1e-12, 0} {
			likelihood := func(killers sim.Seats) float64 { return [...]float64{1, ifKiller}[count(killers, seat)] }
			derived.Derive(c.Worlds, likelihood)
			want := maps.Clone(c.plain)
			want.weigh(likelihood)
			if _, explained := want.odds(0); !explained {
				want = c.plain
			}
			wantExact(t, fmt.Sprint("with a factor of ", ifKiller), derived, want)
			wantExact(t, fmt.Sprint("without a factor of ", ifKiller), c.Worlds, c.plain)
		}
	})
}

func TestDerivePrunesOnlyWorldsThatAreSlightWithTheClueAndWithout(t *testing.T) {
	const faint = 1e-14
	const slightInBoth, revived, struck, untouched sim.Seats = 0b1, 0b10, 0b100, 0b1000
	base := newWorlds(5, 1)
	derived := base.Twin()
	base.Name(0b1111)
	base.Suspect(slightInBoth.First(), faint)
	base.Suspect(revived.First(), faint)
	derived.Derive(base, func(killers sim.Seats) float64 {
		return cmp.Or(map[sim.Seats]float64{revived: 1 / faint, struck: faint}[killers], 1)
	})
	for killers, want := range map[sim.Seats][2]bool{
		slightInBoth: {false, false}, revived: {true, true}, struck: {true, false}, untouched: {true, true},
	} {
		if got := [2]bool{base.Allows(killers), derived.Allows(killers)}; got != want {
			t.Errorf("the killer %b is kept without the clue and with it: %v, want %v", killers, got, want)
		}
	}
}

func TestTheOddsAreThoseOfListingEveryWorld(t *testing.T) {
	for _, c := range []struct {
		players, killers int
		margin           float64
	}{{5, 2, 1e-6}, {13, 2, 1e-6}, {11, 3, 1e-6}, {20, 4, 0.06}} {
		r := sim.NewRand(1)
		for range 20 {
			w, plain := newWorlds(c.players, c.killers), newEveryWorld(c.players, c.killers)
			for clue := range 12 {
				if seat := sim.FirstSeats(c.players).Pick(&r); clue%6 == 0 {
					w.Clear(seat.Set())
					plain.weigh(func(killers sim.Seats) float64 { return float64(1 - (killers & seat.Set()).Len()) })
					continue
				}
				about, factor := sim.SetOf(sim.FirstSeats(c.players).Pick(&r), sim.FirstSeats(c.players).Pick(&r)), math.Exp(4*r.Float64()-2)
				likelihood := func(killers sim.Seats) float64 { return math.Pow(factor, float64((killers & about).Len())) }
				w.Weigh(about, likelihood)
				plain.weigh(likelihood)
			}
			if gap := plain.furthest(w); !(gap <= c.margin) {
				t.Fatalf("%d killers among %d: the odds are off by %g", c.killers, c.players, gap)
			}
		}
	}
}

func TestAClueThatNothingExplainsIsPassedOver(t *testing.T) {
	w := newWorlds(4, 2)
	w.Clear(0b0111)
	w.Weigh(0b1, func(sim.Seats) float64 { return 0 })
	if gap := newEveryWorld(4, 2).furthest(w); gap > 1e-6 {
		t.Errorf("the odds moved by %g", gap)
	}
}

func TestTheLargestTableStaysWithinItsRoom(t *testing.T) {
	w, r := newWorlds(sim.MaxPlayers, sim.MaxPlayers/2-1), sim.NewRand(1)
	var odds Odds
	if allocations := testing.AllocsPerRun(1, func() {
		for seat := range sim.FirstSeats(sim.MaxPlayers).All() {
			w.Suspect(seat, math.Exp(6*r.Float64()-3))
		}
		w.Reckon(&odds)
	}); allocations != 0 || cap(w.worlds) != 2*room || cap(w.spare) != 2*room {
		t.Errorf("%v allocations, and room for %d worlds", allocations, cap(w.worlds))
	}
	if _, sum := odds.Summary(sim.FirstSeats(sim.MaxPlayers)); math.Abs(float64(sum)-31) > 1e-3 {
		t.Errorf("the odds add up to %v killers", sum)
	}
}

func TestLooksWeighAsCluesOnEverySeatWould(t *testing.T) {
	eachTrial(t, func(t *testing.T, c trial) {
		var impressions sim.Impressions
		for seat := range c.seats.All() {
			impressions[seat] = float32(c.factor())
			c.plain.weigh(func(killers sim.Seats) float64 {
				return math.Pow(float64(impressions[seat]), float64(count(killers, seat)))
			})
		}
		c.See(&impressions)
		wantExact(t, "with looks", c.Worlds, c.plain)

		var got Odds
		town := c.seats.Pick(c.r).Set()
		if want, possible := c.plain.odds(town); possible != c.ReckonGiven(&got, town) || possible && gap(got, want) > exactly {
			t.Fatalf("for one of the town, the odds are off by %g", gap(got, want))
		}
	})
}

func TestTheBygoneAndTheNumberOfKillersAreWeighedAsListingWould(t *testing.T) {
	const players, living, bygone = 7, sim.Seats(0b0011111), sim.Seats(0b1100000)
	r, leanings, bySize, plain := sim.NewRand(1), Leanings{}, []float64{0, 0.5, 2, 1}, everyWorld{}
	for seat := range players {
		leanings[seat] = 0.1 + 3*r.Float64()
	}
	for killers := range sim.Seats(1 << players) {
		if n := (killers & living).Len(); killers.Len() < len(bySize) && 1 <= n && n <= 2 {
			plain[killers] = bySize[killers.Len()]
			for seat := range killers.All() {
				plain[killers] *= leanings[seat]
			}
		}
	}
	w := New(players, len(bySize)-1, room)
	w.Begin(living, bygone, bySize, &leanings)
	w.Name(0b101)
	w.Bound(living, 1, 2)
	var got Odds
	w.Reckon(&got)
	want, _ := plain.odds(0)
	if want[5], want[6] = 0, 0; gap(got, want) > exactly {
		t.Errorf("the odds are %v, want %v", got[:players], want[:players])
	}
}

func TestGradesAndExtremes(t *testing.T) {
	odds, grades := Odds{0.02, 0.021, 0.2, 0.9, 0.5}, Grades{}
	if odds.Grade(0b01111, &grades); grades != (Grades{0b1100, 0b1100, 0b1100, 0b1000, 0b1000, 0b1000, 0b1000}) {
		t.Errorf("the grades are %b", grades)
	}
	if least, most := odds.Extremes(0b10111); least != 0b11 || most != 0b10000 {
		t.Errorf("the least suspect are %b, and the most %b", least, most)
	}
}

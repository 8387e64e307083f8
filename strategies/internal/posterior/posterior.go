// Package posterior keeps the odds on who the killers are. A world is one possible set of killers, and each clue
// multiplies the weight of every world by its likelihood there.
//
// While all worlds can be listed the odds are exact. Beyond that a fixed number of them is sampled, so time and
// memory stay bounded at any table. The package knows no game's rules.
package posterior

import (
	"gonum.org/v1/gonum/stat/combin"

	"github.com/bansha/bansha/sim"
)

// maxExact is the most worlds that are listed: enough for 3 killers among 24 players, or 4 among 16.
const maxExact = 2048

type world struct {
	killers sim.Seats
	weight  float64
}

// Worlds is the weighted worlds that fit the clues so far. It allocates only when it is built.
type Worlds struct {
	factors                [sim.MaxPlayers + 1][2]float64 // scratch: a clue's likelihood, by count and by kind of source
	players, killers       int
	initial, worlds, spare []world
	total                  float64  // of the weights
	sampler                *sampler // nil when exact
}

// New returns the worlds of a table with that many killers, all as likely.
func New(players, killers int) *Worlds {
	w := &Worlds{players: players, killers: killers}
	if combin.GeneralizedBinomial(float64(players), float64(killers)) > maxExact {
		w.sampler = newSampler(players)
		w.initial = w.sampler.draw(sim.FirstSeats(players), killers)
	} else {
		for _, seats := range combin.Combinations(players, killers) {
			w.initial = append(w.initial, world{weight: 1})
			for _, seat := range seats {
				w.initial[len(w.initial)-1].killers |= sim.Seat(seat).Set()
			}
		}
	}
	w.worlds, w.spare = make([]world, len(w.initial)), make([]world, len(w.initial))
	w.Reset()
	return w
}

// Reset forgets every clue.
func (w *Worlds) Reset() {
	w.worlds = append(w.worlds[:0], w.initial...)
	w.total = float64(len(w.worlds))
	if w.sampler != nil {
		w.sampler.reset(sim.FirstSeats(w.players))
	}
}

// Exact reports whether every world is listed.
func (w *Worlds) Exact() bool { return w.sampler == nil }

// Weigh takes a clue into account for good. A clue that no world can explain is passed over, so that a player who
// does the unthinkable, such as knifing a teammate, leaves some odds standing.
func (w *Worlds) Weigh(clue Clue) {
	if kept, total := w.reweigh(w.worlds, &clue, 1/w.total); total > negligible {
		w.worlds, w.spare, w.total = kept, w.worlds, total
	}
	if w.sampler != nil {
		w.sampler.remember(clue)
		w.replenish()
	}
}

// reweigh fills the spare list, which may be from, with the worlds that can explain the clue, and returns their
// total weight.
func (w *Worlds) reweigh(from []world, clue *Clue, scale float64) (kept []world, total float64) {
	for count := range w.killers + 1 {
		w.factors[count] = [2]float64{scale * clue.at(count, 0), scale * clue.at(count, 1)}
	}
	into, among, source := w.spare[:len(from)], clue.among, clue.source
	n := 0
	for _, old := range from {
		weight := old.weight * w.factors[(old.killers & among).Len()][isIn(source, old.killers)]
		into[n] = world{old.killers, weight}
		total += weight
		if weight > 0 {
			n++
		}
	}
	return into[:n], total
}

// negligible is a total weight that is none, or too small to divide by.
const negligible = 1e-200

// Reckon works out the odds, given also that some seats are town, and some clues that are not kept: private ones,
// or ones that may yet change. What no world explains is passed over, the last clue first.
func (w *Worlds) Reckon(odds *Odds, town sim.Seats, extra []Clue) {
	worlds := w.worlds
	for i := range extra {
		worlds, _ = w.reweigh(worlds, &extra[i], 1)
	}
	var mass [sim.MaxPlayers]float64
	total := 0.0
	for _, world := range worlds {
		if world.killers&town == 0 {
			total += world.weight
			for rest := world.killers; rest != 0; rest = rest.Rest() {
				mass[rest.First()] += world.weight
			}
		}
	}
	switch {
	case total > negligible:
		for seat, scale := 0, 1/total; seat < w.players; seat++ {
			odds[seat] = float32(mass[seat] * scale)
		}
	case len(extra) > 0:
		w.Reckon(odds, town, extra[:len(extra)-1])
	default:
		w.Reckon(odds, 0, nil)
	}
}

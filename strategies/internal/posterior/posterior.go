// Package posterior keeps the odds on who is in a hidden team, whose members it calls killers. A world is one possible
// set of killers, and each clue multiplies the weight of every world by its likelihood there.
//
// Seats that no clue has named form a crowd, and a world says only how many killers are in it. So the cost follows the
// clues and not the table. The odds are exact until the worlds outgrow a limit, and then the lightest are sampled.
// The package knows no game's rules.
//
// Each product that is added to something is converted first. That bars a fused multiply-add, which only some
// processors have, and which would round otherwise.
package posterior

import (
	"math"
	"slices"

	"github.com/bansha/bansha/sim"
)

type world struct {
	killers sim.Seats // among the named
	hidden  int       // in the crowd
	weight  float64   // which leaves out the crowd's leanings
}

// Worlds is the weighted worlds that fit the clues so far. It allocates only when it is built.
type Worlds struct {
	*shared
	named, crowd  sim.Seats // whoever is in neither is not counted
	worlds, spare []world
	total         float64 // of the weights
}

// shared is what twins have in common.
type shared struct {
	players, most int
	room          int // the most worlds that are kept when one more seat is named, which may double them
	// Leaning is a factor on each seat's being a killer, for the clues that bear on every seat, such as the table's
	// impressions. To weigh those would name the whole crowd.
	leaning Leanings
	spread  spread

	byHidden, each, hidden []float64 // scratch, by the number of killers in the crowd
}

// Leanings is a factor for each seat.
type Leanings = [sim.MaxPlayers]float64

// New returns room for so many worlds, at a table with at most so many killers. Call Begin before any clue.
func New(players, most, room int) *Worlds {
	counts := func() []float64 { return make([]float64, most+1) }
	s := &shared{players: players, most: most, room: max(room, most+1), spread: newSpread(players, most), byHidden: counts(), each: counts(), hidden: counts()}
	return (&Worlds{shared: s}).Twin()
}

// Twin returns room for a copy of w, with the same leanings.
func (w *Worlds) Twin() *Worlds {
	return &Worlds{shared: w.shared, worlds: make([]world, 0, 2*w.room), spare: make([]world, 0, 2*w.room)}
}

// Begin forgets every clue. The killers are among the seats and the bygone, and each way to seat n of them there has
// the weight odds[n], times their leanings. Nothing more can be said or asked of the bygone.
func (w *Worlds) Begin(seats, bygone sim.Seats, odds []float64, leanings *Leanings) {
	copy(w.leaning[:w.players], leanings[:])
	w.named, w.crowd, w.worlds, w.total = 0, seats, w.worlds[:0], 0
	gone, sets, size := w.spread.ways(bygone, &w.leaning, len(odds)-1), 1.0, seats.Len()
	for n := range min(len(odds), size+1) {
		weight := 0.0
		for others, odds := range odds[n:] {
			weight += float64(odds * gone[others])
		}
		if weight > 0 {
			w.worlds = append(w.worlds, world{hidden: n, weight: float64(weight * sets)})
			w.total += float64(weight * sets)
		}
		sets *= float64(size-n) / float64(n+1)
	}
}

// See takes in the impressions so far, in place of the leanings. A twin must be copied or derived again.
func (w *Worlds) See(impressions *sim.Impressions) {
	var change Leanings
	for seat := range w.players {
		now := float64(impressions[seat])
		change[seat], w.leaning[seat] = now/w.leaning[seat], now
	}
	w.reweigh(func(killers sim.Seats, _ int) float64 {
		factor := 1.0
		for ; killers != 0; killers = killers.Rest() {
			factor *= change[killers.First()]
		}
		return factor
	})
}

// Copy makes w the same as its twin.
func (w *Worlds) Copy(other *Worlds) {
	w.named, w.crowd, w.worlds, w.total = other.named, other.crowd, append(w.worlds[:0], other.worlds...), other.total
}

// Derive makes w its twin's worlds with one more clue, which is about named seats only and may yet be taken back.
//
// Each world costs as much as any, so the twin loses for good those that are slight both with the clue and without.
func (w *Worlds) Derive(other *Worlds, likelihood func(killers sim.Seats) float64) {
	derived, scale, total := w.worlds[:len(other.worlds)], 1/other.total, 0.0
	for i, old := range other.worlds {
		old.weight = float64(old.weight * scale * likelihood(old.killers))
		derived[i], total = old, total+old.weight
	}
	if total <= negligible {
		w.Copy(other)
		return
	}
	mine, others := 0, 0
	for i, old := range other.worlds {
		matters := exceeds(derived[i].weight, slight*total)
		derived[mine], mine = derived[i], mine+matters
		other.worlds[others], others = old, others+(matters|exceeds(old.weight, slight*other.total))
	}
	other.worlds = other.worlds[:others]
	w.named, w.crowd, w.worlds, w.total = other.named, other.crowd, derived[:mine], total
}

// slight is a share of the weight that is not worth keeping.
const slight = 1e-8

// exceeds returns 1 if a weight is above the bar, and otherwise 0. Weights have bits in the same order as themselves.
func exceeds(weight, bar float64) int {
	return int((math.Float64bits(bar) - math.Float64bits(weight)) >> 63)
}

// Weigh takes a clue into account. Its likelihood is shown which of the seats that it is about are killers, and may be
// shown others. A clue that no world can explain is passed over, so that a player who does the unthinkable leaves some
// odds standing.
func (w *Worlds) Weigh(about sim.Seats, likelihood func(killers sim.Seats) float64) {
	w.Name(about)
	w.reweigh(func(killers sim.Seats, _ int) float64 { return likelihood(killers) })
}

// Suspect multiplies the odds that the seat is a killer.
func (w *Worlds) Suspect(seat sim.Seat, factor float64) {
	w.Cross(seat, sim.NoSeat, Table{{1, 1}, {factor, factor}})
}

// A Table is a clue's likelihood, by whether one seat is a killer and then another.
type Table [2][2]float64

// Cross is Weigh for a clue about two seats, of which the second may be NoSeat.
func (w *Worlds) Cross(first, second sim.Seat, likelihood Table) {
	a, b := first.Set(), second.Set()
	w.Name(a | b)
	into, kept, scale, total := w.spare[:len(w.worlds)], 0, 1/w.total, 0.0
	for _, old := range w.worlds {
		old.weight = float64(old.weight * scale * likelihood[isAny(old.killers&a)&1][isAny(old.killers&b)&1])
		into[kept], total = old, total+old.weight
		kept += isAny(math.Float64bits(old.weight))
	}
	w.replace(into[:kept], total)
}

// isAny returns 1 if the word has any bit set, and otherwise 0. The compiler would make a branch of the plain test
// wherever the result is an index, and a processor cannot guess which worlds pass.
func isAny[Word ~uint64](w Word) int { return int((w | -w) >> 63) }

// Bound keeps the worlds with from least to most killers among the seats, which must take in the crowd.
func (w *Worlds) Bound(seats sim.Seats, least, most int) {
	w.reweigh(func(killers sim.Seats, hidden int) float64 {
		if n := (killers & seats).Len() + hidden; n < least || n > most {
			return 0
		}
		return 1
	})
}

// Clear takes it as certain that the seats are town.
func (w *Worlds) Clear(seats sim.Seats) {
	if seats &= w.named | w.crowd; seats == 0 {
		return
	}
	// By the number of killers in the crowd, the chance that none is among the seats.
	crowd, leaving, chance := w.crowd.Len(), (w.crowd & seats).Len(), w.byHidden
	chance[0] = 1
	for k := range w.most {
		chance[k+1] = chance[k] * float64(max(0, crowd-leaving-k)) / float64(max(1, crowd-k))
	}
	if w.reweigh(func(killers sim.Seats, hidden int) float64 { return chance[hidden] * float64(1-isAny(killers&seats)) }) {
		w.named, w.crowd = w.named&^seats, w.crowd&^seats
	}
}

// negligible is a total weight that is none, or too small to divide by.
const negligible = 1e-200

func (w *Worlds) reweigh(likelihood func(killers sim.Seats, hidden int) float64) (explained bool) {
	into, kept, scale, total := w.spare[:len(w.worlds)], 0, 1/w.total, 0.0
	for _, old := range w.worlds {
		old.weight = float64(old.weight * scale * likelihood(old.killers, old.hidden))
		into[kept], total = old, total+old.weight
		kept += isAny(math.Float64bits(old.weight))
	}
	return w.replace(into[:kept], total)
}

// replace takes the spare worlds for its own, unless they have no weight.
func (w *Worlds) replace(spare []world, total float64) bool {
	if total > negligible {
		w.worlds, w.spare, w.total = spare, w.worlds, total
	}
	return total > negligible
}

// Named returns the seats that have been taken out of the crowd.
func (w *Worlds) Named() sim.Seats { return w.named }

// Name takes the seats out of the crowd, which changes no odds. Weigh does so itself; naming them beforehand spares
// each copy the work.
func (w *Worlds) Name(seats sim.Seats) {
	for seats &= w.crowd; seats != 0; seats = seats.Rest() {
		if len(w.worlds) > w.room {
			w.thin()
		}
		seat, crowd := seats.First(), w.crowd.Len()
		split, n, total := w.spare[:2*len(w.worlds)], 0, 0.0
		asTown := 1 / (w.total * float64(crowd))
		asKiller := asTown * w.leaning[seat]
		for _, old := range w.worlds {
			town, killer := float64(old.weight*asTown*float64(crowd-old.hidden)), float64(old.weight*asKiller*float64(old.hidden))
			split[n] = world{old.killers, old.hidden, town}
			n += isAny(uint64(crowd - old.hidden))
			split[n] = world{old.killers | seat.Set(), old.hidden - 1, killer}
			n += isAny(uint64(old.hidden))
			total += town + killer
		}
		w.worlds, w.spare, w.total, w.named, w.crowd = split[:n], w.worlds, total, w.named.With(seat), w.crowd.Without(seat)
	}
}

// thin keeps the heavy worlds, and an evenly spaced sample of the light ones, each of which stands in for its share
// (Fearnhead and Clifford's resampling).
func (w *Worlds) thin() {
	const refinements = 3
	room := w.room - 1
	bar := w.total / float64(room)
	for range refinements {
		light, heavy := 0.0, 0
		for _, world := range w.worlds {
			if world.weight < bar {
				light += world.weight
			} else {
				heavy++
			}
		}
		if heavy < room {
			bar = light / float64(room-heavy)
		}
	}
	kept, owed := w.worlds[:0], float64(bar/2)
	w.total = 0
	for _, old := range w.worlds {
		if old.weight < bar {
			if owed += old.weight; owed < bar {
				continue
			}
			owed, old.weight = owed-bar, bar
		}
		kept, w.total = append(kept, old), w.total+old.weight
	}
	w.worlds = kept[:min(len(kept), w.room)]
}

// Allows reports whether those of the killers who are counted can still be just these.
func (w *Worlds) Allows(killers sim.Seats) bool {
	named, hidden := killers&w.named, (killers & w.crowd).Len()
	return slices.ContainsFunc(w.worlds, func(world world) bool { return world.killers == named && world.hidden == hidden })
}

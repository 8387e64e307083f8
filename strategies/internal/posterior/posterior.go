// Package posterior keeps the odds on who the killers are. A world is one possible set of killers, and each clue
// multiplies the weight of every world by its likelihood there.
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
	"math/bits"
	"slices"

	"github.com/bansha/bansha/sim"
)

// maxKept is the most worlds that are kept when one more seat is named, which may double them.
const maxKept = 256

type world struct {
	killers sim.Seats // among the named; the rest are in the crowd
	weight  float64
}

// Worlds is the weighted worlds that fit the clues so far. It allocates only when it is built.
type Worlds struct {
	table   sim.Seats
	killers int
	// Looks is nil at a table with no reads.
	Looks *Looks

	named, crowd  sim.Seats // whoever is in neither is surely town
	worlds, spare []world
	total         float64   // of the weights
	chances       []float64 // scratch
}

// New returns the worlds of a table with that many killers, all as likely.
func New(players, killers int) *Worlds {
	w := &Worlds{table: sim.FirstSeats(players), killers: killers, worlds: make([]world, 0, 2*maxKept), spare: make([]world, 0, 2*maxKept)}
	w.chances = make([]float64, killers+1)
	w.Reset()
	return w
}

// Reset forgets every clue.
func (w *Worlds) Reset() {
	w.named, w.crowd, w.worlds, w.total = 0, w.table, append(w.worlds[:0], world{weight: 1}), 1
}

// Copy makes w the same as other, which must be of the same table.
func (w *Worlds) Copy(other *Worlds) {
	w.named, w.crowd, w.worlds, w.total = other.named, other.crowd, append(w.worlds[:0], other.worlds...), other.total
}

// Derive makes w the other's worlds with one more clue, which is about named seats only and may yet be taken back.
//
// Each world costs as much as any, so the other loses for good those that are slight both with the clue and without.
func (w *Worlds) Derive(other *Worlds, likelihood func(killers sim.Seats) float64) {
	derived, scale, total := w.worlds[:len(other.worlds)], 1/other.total, 0.0
	for i, old := range other.worlds {
		derived[i] = world{old.killers, float64(old.weight * scale * likelihood(old.killers))}
		total += derived[i].weight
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
	w.reweigh(likelihood)
}

// Suspect multiplies the odds that the seat is a killer.
func (w *Worlds) Suspect(seat sim.Seat, factor float64) {
	w.Cross(seat, sim.NoSeat, Table{{1, 1}, {factor, factor}})
}

// A Table is a clue's likelihood, which must not be 0, by whether one seat is a killer and then another.
type Table [2][2]float64

// Cross is Weigh for a clue about two seats, of which the second may be NoSeat.
func (w *Worlds) Cross(first, second sim.Seat, likelihood Table) {
	a, b := first.Set(), second.Set()
	w.Name(a | b)
	scale, total := 1/w.total, 0.0
	for i := range w.worlds {
		world := &w.worlds[i]
		world.weight = float64(world.weight * scale * likelihood[isAny(world.killers&a)&1][isAny(world.killers&b)&1])
		total += world.weight
	}
	w.total = total
}

// isAny returns 1 if the word has any bit set, and otherwise 0. The compiler would make a branch of the plain test
// wherever the result is an index, and a processor cannot guess which worlds pass.
func isAny[Word ~uint64](w Word) int { return int((w | -w) >> 63) }

// Clear takes it as certain that the seats are town.
func (w *Worlds) Clear(seats sim.Seats) {
	if seats &= w.named | w.crowd; seats == 0 {
		return
	}
	chance := w.crowdChances(seats)
	if w.reweigh(func(killers sim.Seats) float64 {
		if killers&seats != 0 {
			return 0
		}
		return chance[w.killers-killers.Len()]
	}) {
		w.named, w.crowd = w.named&^seats, w.crowd&^seats
	}
}

// negligible is a total weight that is none, or too small to divide by.
const negligible = 1e-200

func (w *Worlds) reweigh(likelihood func(killers sim.Seats) float64) (explained bool) {
	into, kept, scale, total := w.spare[:len(w.worlds)], 0, 1/w.total, 0.0
	for _, old := range w.worlds {
		weight := float64(old.weight * scale * likelihood(old.killers))
		into[kept], total = world{old.killers, weight}, total+weight
		kept += isAny(math.Float64bits(weight))
	}
	if total > negligible {
		w.worlds, w.spare, w.total = into[:kept], w.worlds, total
	}
	return total > negligible
}

// Name takes the seats out of the crowd, which changes no odds. Weigh does so itself; naming them beforehand spares
// each copy the work.
func (w *Worlds) Name(seats sim.Seats) {
	for seats &= w.crowd; seats != 0; seats = seats.Rest() {
		if len(w.worlds) > maxKept {
			w.thin()
		}
		seat, crowd := seats.First().Set(), w.crowd.Len()
		split, n, each := w.spare[:2*len(w.worlds)], 0, 1/float64(crowd)
		for _, old := range w.worlds {
			hidden := w.killers - old.killers.Len()
			split[n] = world{old.killers, old.weight * each * float64(crowd-hidden)}
			n += isAny(uint64(crowd - hidden))
			split[n] = world{old.killers | seat, old.weight * each * float64(hidden)}
			n += isAny(uint64(hidden))
		}
		w.worlds, w.spare, w.named, w.crowd = split[:n], w.worlds, w.named|seat, w.crowd&^seat
	}
}

// thin keeps the heavy worlds, and an evenly spaced sample of the light ones, each of which stands in for its share
// (Fearnhead and Clifford's resampling).
func (w *Worlds) thin() {
	const room, refinements = maxKept - 1, 3
	bar := w.total / room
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
	w.worlds = kept
}

// Reckon works out each seat's chance of being a killer.
func (w *Worlds) Reckon(odds *Odds) { w.ReckonGiven(odds, 0) }

// ReckonGiven is Reckon for one who knows that some seats are town. It reports whether any world allows that.
func (w *Worlds) ReckonGiven(odds *Odds, town sim.Seats) (possible bool) {
	if w.Looks != nil {
		return w.Looks.reckon(w, odds, town)
	}
	var mass [sim.MaxPlayers + 1]float64 // the last is NoSeat's, which spares a branch
	chance, crowd := w.crowdChances(town), w.crowd&^town
	hidden, total := 0.0, 0.0
	for _, world := range w.worlds {
		unnamed := w.killers - world.killers.Len()
		weight := float64(world.weight * chance[unnamed] * float64(1-isAny(world.killers&town)))
		hidden, total = hidden+float64(weight*float64(unnamed)), total+weight
		credit(&mass, world.killers, w.killers, weight)
	}
	if total <= negligible {
		return false
	}
	each, scale := hidden/float64(max(1, crowd.Len())), 1/total
	inCrowd := [2]float64{0, each}
	for seat := range odds.upTo(w.table) {
		odds[seat], crowd = float32((mass[seat]+inCrowd[crowd&1])*scale), crowd>>1
	}
	return true
}

// credit adds a world's weight to the mass of each of its named killers, who are at most so many.
func credit(mass *[sim.MaxPlayers + 1]float64, killers sim.Seats, most int, weight float64) {
	for ; most > 0; killers, most = killers.Rest(), most-1 {
		mass[bits.TrailingZeros64(uint64(killers))] += weight
	}
}

// crowdChances returns the chance that none of the seats is one of the killers in the crowd, by how many those are.
func (w *Worlds) crowdChances(seats sim.Seats) []float64 {
	crowd, leaving, chance := w.crowd.Len(), (w.crowd & seats).Len(), w.chances
	chance[0] = 1
	for k := range w.killers {
		if chance[k+1] = chance[k]; leaving > 0 {
			chance[k+1] *= float64(max(0, crowd-leaving-k)) / float64(max(1, crowd-k))
		}
	}
	return chance
}

// Mean returns the expected value of a function of the named killers.
func (w *Worlds) Mean(f func(killers sim.Seats) float64) (mean float64) {
	if w.Looks != nil {
		return w.Looks.mean(w, f)
	}
	for _, world := range w.worlds {
		mean += float64(world.weight * f(world.killers))
	}
	return mean / w.total
}

// Allows reports whether a set of killers is still among the worlds.
func (w *Worlds) Allows(killers sim.Seats) bool {
	return killers&^(w.named|w.crowd) == 0 && slices.ContainsFunc(w.worlds, func(world world) bool { return world.killers == killers&w.named })
}

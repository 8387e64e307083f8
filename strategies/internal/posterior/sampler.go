package posterior

import "github.com/bansha/bansha/sim"

const (
	// samples is how many worlds stand in for all at a large table.
	samples = 256
	// swapsPerSample is how many Metropolis steps set a copied world apart from its twins.
	swapsPerSample = 3
	// slack stands in for a likelihood of 0 in a step, so that a sample that contradicts a clue can walk out.
	slack = 1e-6
)

// A sampler makes Worlds a particle filter: when clues have left the weight on a few worlds, it draws a fresh
// sample from them, and stirs it by swapping killers for others.
type sampler struct {
	rand     sim.Rand
	suspects sim.Seats // those whom no certainty has cleared
	clues    []Clue    // all others
}

func newSampler(players int) *sampler { return &sampler{clues: make([]Clue, 0, 32*players)} }

func (s *sampler) reset(table sim.Seats) {
	s.rand, s.suspects, s.clues = sim.NewRand(0), table, s.clues[:0]
}

// draw returns the first sample. It cuts shuffled tables into hands, so that every seat starts at nearly the same odds.
func (s *sampler) draw(table sim.Seats, killers int) []world {
	worlds := make([]world, samples)
	var deck sim.Seats
	for i := range worlds {
		w := world{weight: 1}
		for range killers {
			if deck&^w.killers == 0 {
				deck = table
			}
			seat := (deck &^ w.killers).Pick(&s.rand)
			w.killers, deck = w.killers.With(seat), deck.Without(seat)
		}
		worlds[i] = w
	}
	return worlds
}

func (s *sampler) remember(clue Clue) {
	if clue == AtMost(0, clue.among) {
		s.suspects &^= clue.among
	} else {
		s.clues = append(s.clues, clue)
	}
}

// replenish resamples if the weights amount to under a third of the samples.
func (w *Worlds) replenish() {
	squares := 0.0
	for _, old := range w.worlds {
		squares += (old.weight / w.total) * (old.weight / w.total)
	}
	if effective := 1 / squares; effective >= samples/3 {
		return
	}
	fresh, step := w.spare[:samples], w.total/samples
	i, reach := 0, w.worlds[0].weight
	for n := range fresh {
		for (float64(n)+0.5)*step > reach && i+1 < len(w.worlds) {
			i++
			reach += w.worlds[i].weight
		}
		fresh[n] = world{w.sampler.stir(w.worlds[i].killers), 1}
	}
	w.worlds, w.spare, w.total = fresh, w.worlds, samples
}

// stir takes a few Metropolis steps from a world.
func (s *sampler) stir(killers sim.Seats) sim.Seats {
	for range swapsPerSample {
		out, in := killers.Pick(&s.rand), (s.suspects &^ killers).Pick(&s.rand)
		if in == sim.NoSeat {
			break
		}
		swapped := out.Set() | in.Set()
		ratio := 1.0
		for i := range s.clues {
			if clue := &s.clues[i]; clue.source&swapped != 0 || clue.among.Has(in) != clue.among.Has(out) {
				ratio *= (clue.likelihood(killers^swapped) + slack) / (clue.likelihood(killers) + slack)
			}
		}
		if !s.suspects.Has(out) || s.rand.Chance(ratio) {
			killers ^= swapped
		}
	}
	return killers
}

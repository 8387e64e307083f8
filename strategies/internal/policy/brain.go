package policy

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"github.com/bansha/bansha/sim"
)

// A Brain is where a bot's players get their policy.
type Brain struct {
	weights func() *Weights
	student *Student // nil unless its games are to be learned from
	frozen  *Brain   // likewise

	mu    sync.Mutex
	tapes []*tape
}

// Brain returns one that plays the weights as they are when an engine is built.
func (w *Weights) Brain() *Brain { return &Brain{weights: func() *Weights { return w }} }

// Stored returns a brain that plays a file of weights, which it reads when first needed. A file that does not fit the
// model is a panic.
func (m *Model) Stored(file []byte) *Brain {
	return &Brain{weights: sync.OnceValue(func() *Weights {
		w, err := m.Decode(file)
		if err != nil {
			panic(err)
		}
		return w
	})}
}

// Frozen returns a brain that plays as this one does, and does not learn.
func (b *Brain) Frozen() *Brain { return cmp.Or(b.frozen, b) }

// Weights returns a copy of what the brain plays, given a setup's habits.
func (b *Brain) Weights(habits sim.Habits) *Weights { return b.playing(habits).Clone() }

// Policy returns the faction's policy in a setup with those traits. All of a worker's players who ask for the same
// one share it.
func (b *Brain) Policy(commons *sim.Commons, faction sim.Faction, traits Traits, leans ...Lean) *Policy {
	shelf := sim.Shared(commons, func() *shelf { return new(shelf) })
	for _, kept := range *shelf {
		if kept.brain == b && kept.faction == faction && slices.Equal(kept.leans, leans) {
			return kept.Policy
		}
	}
	w := b.playing(commons.Habits)
	p := newPolicy(w.model, w.compile(faction, traits, leans))
	if b.student != nil && b.student.Factions.Has(faction) {
		p.odds, p.tape = &exploring, newTape(b.student, faction, traits)
		b.mu.Lock()
		defer b.mu.Unlock()
		b.tapes = append(b.tapes, p.tape)
	}
	*shelf = append(*shelf, shelved{p, b, faction, leans})
	return p
}

// A shelf holds the policies of one worker.
type shelf []shelved

type shelved struct {
	*Policy
	brain   *Brain
	faction sim.Faction
	leans   []Lean
}

// Reset implements [sim.Resetter].
func (*shelf) Reset() {}

// Finish implements [sim.Finisher].
func (s *shelf) Finish(outcome sim.Outcome) {
	for _, kept := range *s {
		if kept.tape != nil {
			kept.tape.finish(outcome)
		}
	}
}

// certain is a lean that outweighs whatever was learned.
const certain = 120

// Turned returns by how much, in log odds, a dial leans a learned choice. That is nothing at the dial's default, and
// grows without bound toward either end of its range.
func Turned(dials sim.Dials, dial sim.Dial) float64 {
	return Bias(dials.Of(dial), dial.Default, dial.Range)
}

// Bias is [Turned] for a part of a dial's range.
func Bias(at, neutral float64, r sim.Range) float64 {
	switch {
	case at < neutral:
		return max(-certain, math.Log((at-r.Min)/(neutral-r.Min)))
	case at > neutral:
		return min(certain, -math.Log((r.Max-at)/(r.Max-neutral)))
	}
	return 0
}

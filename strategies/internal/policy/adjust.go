package policy

import (
	"math"

	"github.com/bansha/bansha/sim"
)

// Habits adjusts a brain's weights to one setup. It implements [sim.Habits], and no other brain heeds it.
type Habits struct {
	id      string
	brain   *Brain
	weights *Weights
}

// Habits returns those that add the shift to the brain's weights.
func (b *Brain) Habits(id string, shift *Weights) *Habits {
	return &Habits{id, b, b.weights().plus(shift)}
}

// ID implements [sim.Habits].
func (h *Habits) ID() string { return h.id }

// playing returns the weights by which the brain plays, given a setup's habits.
func (b *Brain) playing(habits sim.Habits) *Weights {
	if h, ok := habits.(*Habits); ok && h.brain == b {
		return h.weights
	}
	return b.weights()
}

func (w *Weights) plus(shift *Weights) *Weights {
	sum := w.Clone()
	for i, value := range shift.values {
		sum.values[i] += value
	}
	return sum
}

// An Adjuster fits trained weights to one setup, in few games. A [Student] moves every weight at every step, and in so few
// games would add more noise than it learns. Here a weight is shifted only as far as all the games so far show, beyond luck,
// that it should be: by dual averaging, with AdaGrad's scale and a soft threshold.
type Adjuster struct {
	// Shift is what is added to the trained weights.
	Shift *Weights

	student  Student
	trained  *Weights
	evidence []evidence // by weight
	lessons  int
	usual    Traits // the first lesson's, for which the common part of a weight stands
}

// evidence adds up the gradients of one weight, lesson by lesson.
type evidence struct{ sum, squares float32 }

// NewAdjuster returns one that starts from the brain's weights. The temperature is a [Student]'s.
func NewAdjuster(trained *Brain, temperature float32) *Adjuster {
	w := trained.weights()
	return &Adjuster{Shift: w.model.Untrained(), trained: w, evidence: make([]evidence, len(w.values)),
		student: Student{Weights: w.Clone(), Factions: ^sim.Set[sim.Faction](0), Temperature: temperature}}
}

// Pupil is as [Student.Pupil].
func (a *Adjuster) Pupil() *Brain { return a.student.Pupil() }

// Step learns from the pupils' games, and dismisses them. The rate is the log odds that a standard error is worth.
func (a *Adjuster) Step(rate float32) {
	const luck = 1 // standard errors
	note := func(weight int, gradient float32) {
		e := &a.evidence[weight]
		e.sum, e.squares = e.sum+gradient, e.squares+float32(gradient*gradient)
		z := e.sum / float32(math.Sqrt(float64(e.squares+1))) // the 1 keeps a few games from proving anything
		shift := float32(rate * (z - max(-luck, min(z, luck))))
		a.Shift.values[weight], a.student.Weights.values[weight] = shift, a.trained.values[weight]+shift
	}
	for _, pupil := range a.student.pupils {
		for _, tape := range pupil.tapes {
			if a.lessons++; a.lessons == 1 {
				a.usual = tape.traits
			}
			for at := range a.trained.model.addresses(tape.faction) {
				var common float32
				for s := range at.Situations {
					if slope := tape.slope(at, s); slope != 0 {
						note(at.situated+int(s), slope)
						common += slope
					}
				}
				if common != 0 {
					note(at.first, common)
					for trait := range (tape.traits &^ a.usual).All() {
						note(at.first+1+int(trait), common)
					}
				}
			}
		}
	}
	a.student.pupils = nil
}

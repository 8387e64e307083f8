package policy

import (
	"math"

	"github.com/bansha/bansha/sim"
)

// A Student improves weights from the games that its pupils play: REINFORCE for the gradient, and RMSProp for the step.
// Each faction learns to win more games for itself. There is no momentum, which makes opponents circle each other.
type Student struct {
	Weights  *Weights
	Factions sim.Set[sim.Faction] // those that learn
	// Temperature is the price, in chance of winning, of a unit of divergence from the prior at one choice. It keeps
	// close options mixed, and damps the circling of opponents who learn together.
	Temperature float32
	// Decay is the price of half a weight's square. It keeps weights that few games bear on near 0.
	Decay float32
	// Shrink is the share of a trait's part that is lost in a step, for each unit of the rate. A weight is the sum of many
	// such parts, and without it their noise adds up in a setup that training has not met.
	Shrink float32

	pupils   []*Brain
	variance []float32 // the running mean square of each weight's gradient
	steps    int
}

// Pupil returns a brain that plays the weights, and whose games count toward the next step. For training to be
// repeatable, give each job of up to [MaxLesson] games a pupil of its own.
func (s *Student) Pupil() *Brain {
	pupil := s.Weights.Brain()
	pupil.student, pupil.frozen = s, s.Weights.Brain()
	s.pupils = append(s.pupils, pupil)
	return pupil
}

// MaxLesson is the most games of a job that one worker is sure to play alone.
const MaxLesson = 1000

// Step learns from the pupils' games, moving each weight by about the rate, and dismisses them.
func (s *Student) Step(rate float32) {
	const (
		keepVariance = 0.99
		floor        = 1e-4 // a gradient that is usually smaller than this moves its weight more slowly
	)
	values := s.Weights.values
	if s.variance == nil {
		s.variance = make([]float32, len(values))
	}
	s.steps++
	warm := float32(1 - math.Pow(keepVariance, float64(s.steps)))
	var owners sim.Set[sim.Faction]
	for faction, owner := range s.Weights.model.owner {
		owners |= If(owner, s.Factions.Has(sim.Faction(faction)))
	}
	gradient := make([]float32, len(values))
	for owner := range owners.All() {
		each := 1 / s.addGradient(owner, gradient)
		for a := range s.Weights.model.addresses(owner) {
			for i := a.first; i < a.situated+int(a.Situations); i++ {
				g := float32(gradient[i]*each) - float32(s.Decay*values[i])
				s.variance[i] = float32(keepVariance*s.variance[i]) + float32((1-keepVariance)*g*g)
				values[i] += rate * g / (float32(math.Sqrt(float64(s.variance[i]/warm))) + floor)
			}
			for i := a.first + 1; i < a.situated; i++ {
				values[i] *= 1 - float32(rate*s.Shrink)
			}
		}
	}
	s.pupils = nil
}

// addGradient adds how each of the faction's weights moves the wins of those who play by it, and returns their games.
func (s *Student) addGradient(owner sim.Faction, gradient []float32) (games float32) {
	for _, pupil := range s.pupils {
		for _, tape := range pupil.tapes {
			if s.Weights.model.owner[tape.faction] == owner {
				tape.addGradient(s.Weights.model, gradient)
				games += tape.games.games
			}
		}
	}
	return max(games, 1)
}

// Blend moves the weights by that share of the way to the other's. An average over many steps is steadier than the last.
func (w *Weights) Blend(other *Weights, share float32) {
	for i, value := range other.values {
		w.values[i] += float32(share * (value - w.values[i]))
	}
}

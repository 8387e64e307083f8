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
	// Only, if it has any traits, keeps all but their parts of each weight as they are.
	Only Traits
	// Temperature is the price, in chance of winning, of a unit of divergence from the prior at one choice. It keeps
	// close options mixed, and damps the circling of opponents who learn together.
	Temperature float32
	// Decay is the price of half a weight's square. It keeps weights that few games bear on near 0.
	Decay float32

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
	for faction := range s.Factions.All() {
		gradient := s.gradient(faction)
		for a := range s.Weights.model.addresses(faction) {
			for i := a.first; i < a.situated+int(a.Situations); i++ {
				if s.Only != 0 && !a.isPartOf(s.Only, i) {
					continue
				}
				g := gradient[i] - float32(s.Decay*values[i])
				s.variance[i] = float32(keepVariance*s.variance[i]) + float32((1-keepVariance)*g*g)
				values[i] += rate * g / (float32(math.Sqrt(float64(s.variance[i]/warm))) + floor)
			}
		}
	}
	s.pupils = nil
}

// gradient returns how each weight moves the faction's chance of winning.
func (s *Student) gradient(faction sim.Faction) []float32 {
	gradient, games := make([]float32, len(s.Weights.values)), int64(0)
	for _, pupil := range s.pupils {
		for _, tape := range pupil.tapes {
			if tape.faction == faction {
				tape.addGradient(s.Weights.model, gradient)
				games += tape.games.Of
			}
		}
	}
	for i := range gradient {
		gradient[i] /= float32(max(games, 1))
	}
	return gradient
}

// Blend moves the weights by that share of the way to the other's. An average over many steps is steadier than the last.
func (w *Weights) Blend(other *Weights, share float32) {
	for i, value := range other.values {
		w.values[i] += float32(share * (value - w.values[i]))
	}
}

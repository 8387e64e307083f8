package league

import (
	"context"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/strategies/internal/policy"
	"github.com/bansha/bansha/strategies/internal/sparring"
)

// Retrain returns the expert, trained further to play one faction of one setup against opponents who never change. It
// knows all that they will believe, and so is the hardest of the sparring partners.
func (c Course) Retrain(ctx context.Context, runner sim.Runner, catalog sim.Catalog, setup sim.Setup, faction sim.Faction, t sparring.Training) (sparring.Partner, error) {
	const rate = 0.03
	schedule := sparring.Schedule{Step: 4 * policy.MaxLesson, Lesson: policy.MaxLesson}
	student := c.student(c.Trained.Weights(), sim.SetOf(faction), c.Temperature/4)
	pupil := func() sim.Bot { return c.Expert(t.Name, student.Pupil(), faction) }
	err := t.Drill(ctx, runner, catalog, setup, schedule, pupil, func(step float32) {
		done := step * float32(schedule.Step) / float32(t.Games)
		student.Step(rate * (1 - float32(0.9*done)))
	})
	return sparring.Partner{Bot: c.Expert(t.Name, student.Weights.Brain(), faction), Weights: student.Weights}, err
}

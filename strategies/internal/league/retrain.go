package league

import (
	"context"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/strategies/internal/policy"
	"github.com/bansha/bansha/strategies/internal/sparring"
)

// Retrain returns the expert, trained further to play one faction of one setup against opponents who never change. It
// knows all that they will believe, and so is the hardest of the sparring partners.
//
// Like [sparring.Learn], it trains on games that no run plays.
func (c Course) Retrain(ctx context.Context, runner sim.Runner, catalog sim.Catalog, setup sim.Setup, faction sim.Faction, t sparring.Training) (sparring.Partner, error) {
	const lessons, rate = 4, 0.03
	student := c.student(c.Trained.Weights(), sim.SetOf(faction), c.Temperature/4)
	partner := func(brain *policy.Brain) sparring.Partner {
		return sparring.Partner{Bot: c.Expert(t.Name, brain, faction), Weights: student.Weights}
	}
	for next := int64(0); next < t.Games; {
		done := float32(next) / float32(t.Games)
		jobs := make([]sim.Job, lessons)
		for i := range jobs {
			seated, err := partner(student.Pupil()).Seat(catalog, setup)
			if err != nil {
				return sparring.Partner{}, err
			}
			from := sim.MaxGames + next
			jobs[i], next = sim.Job{Setup: seated, Games: sim.Span{Seed: t.Seed, From: from, To: from + policy.MaxLesson}}, next+policy.MaxLesson
		}
		if _, err := runner.Run(ctx, jobs...); err != nil {
			return sparring.Partner{}, err
		}
		student.Step(rate * (1 - float32(0.9*done)))
	}
	return partner(student.Weights.Brain()), nil
}

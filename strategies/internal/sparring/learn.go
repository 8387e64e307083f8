package sparring

import (
	"cmp"
	"context"
	"fmt"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/sim/nobles"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies/internal/mafiabots"
	"github.com/bansha/bansha/strategies/internal/noblesbots"
	"github.com/bansha/bansha/strategies/internal/policy"
	"github.com/bansha/bansha/strategies/internal/sparring/learners"
	"github.com/bansha/bansha/strategies/internal/sparring/mafiaspar"
	"github.com/bansha/bansha/strategies/internal/sparring/noblesspar"
	"github.com/bansha/bansha/strategies/internal/sparring/starspar"
)

// A Training says how a learner is trained.
type Training struct {
	Name  string // of the bot; "learner" if empty
	Games int64
	Seed  uint64
	// Scratch starts the learner from play that is all but random, or where the host defines the roles, from `casual`.
	// Otherwise it starts as the faction's own bot, which goes on talking and advising, and learns where to depart from it.
	Scratch bool
	// Words has a learner of Single Nobles learn what to say, in place of what to do. One of Star Mafia learns both.
	Words bool
	// Retrain has the expert itself train further. It knows all that the others will believe, and so is the hardest to beat.
	Retrain bool
}

// Forms returns a training for each form of learner that the game has.
func Forms(game *sim.Game) []Training {
	forms := []Training{{Name: "learner"}, {Name: "scratch_learner", Scratch: true}, {Name: "retrained_expert", Retrain: true}}
	if game == nobles.Game() {
		forms = append(forms, Training{Name: "liar", Words: true})
	}
	return forms
}

const (
	lessonGames = 250 // the games of one job, which a worker plays alone
	stepGames   = 2 * lessonGames

	firstRate, lastRate = 0.05, 0.015
	decay               = 2e-4
	averaged            = 0.2 // the share of the steps, at the end, whose weights are averaged
	// trust is how far a learner starts out favouring its own bot's choice, in log odds. It is low enough to try the
	// others in training, and high enough to rule them out once it is doubled.
	trust = 2.4
)

var learnerHelp = sim.T("Has practised against just these opponents, and found their weak spots.", "专门对着这批对手反复练习，摸到了他们的破绽。")

// Learn trains a learner to play the faction against the setup's other bots, and returns it frozen. It can then be
// seated in any setup of the game. The workers make no difference to the result.
func Learn(ctx context.Context, runner sim.Runner, setup sim.Setup, faction sim.Faction, t Training) (Partner, error) {
	setup = runner.WarmUp(ctx, setup)
	if expert, found := expertOf(setup.Game()); found && t.Retrain {
		return t.retrain(ctx, runner, setup, faction, expert)
	}
	learner, err := newLearner(setup.Team(faction).Mainstay().Bot, faction, t)
	if err != nil {
		return Partner{}, err
	}
	playing := func(brain *policy.Brain, leans ...policy.Lean) sim.Bot {
		return learner.Bot(cmp.Or(t.Name, "learner"), learnerHelp, func(c *sim.Commons) *policy.Policy {
			return brain.Policy(c, faction, 0, leans...)
		})
	}

	student := policy.Student{Weights: learner.Model.Untrained(), Factions: sim.SetOf(faction), Decay: decay}
	weights, steps := learner.Model.Untrained(), float32(t.Games)/stepGames
	pupil := func() sim.Bot { return playing(student.Pupil()) }
	err = t.drill(ctx, runner, setup, stepGames, lessonGames, pupil, func(step float32) {
		student.Step(firstRate + (lastRate-firstRate)*step/steps)
		weights.Blend(student.Weights, 1/max(1, step-float32((1-averaged)*steps)))
	})
	if err != nil {
		return Partner{}, err
	}

	// It has no more need to explore, so it plays with every log odds doubled: the learned part, and the prior.
	weights.Blend(learner.Model.Untrained(), -1)
	return Partner{Bot: playing(weights.Brain(), learner.Prior...), Weights: weights}, nil
}

func (t Training) retrain(ctx context.Context, runner sim.Runner, setup sim.Setup, faction sim.Faction, expert Expert) (Partner, error) {
	const rate, temperature, step = 0.03, 0.0003, 2 * policy.MaxLesson
	student := policy.Student{Weights: expert.Trained.Weights(setup.Habits()), Factions: sim.SetOf(faction), Temperature: temperature}
	pupil := func() sim.Bot { return expert.Bot(t.Name, student.Pupil(), faction) }
	err := t.drill(ctx, runner, setup, step, policy.MaxLesson, pupil, func(steps float32) {
		student.Step(rate * (1 - float32(0.9*steps*step/float32(t.Games))))
	})
	return Partner{Bot: expert.Bot(t.Name, student.Weights.Brain(), faction), Weights: student.Weights}, err
}

// drill plays the training's games with a new pupil in each lesson, and calls learn after each step, numbered from 0. It
// plays those from number [sim.MaxGames] on, so no run measures a learner on a game that it has seen.
func (t Training) drill(ctx context.Context, runner sim.Runner, setup sim.Setup, inStep, inLesson int64, pupil func() sim.Bot, learn func(step float32)) error {
	for step := int64(0); step*inStep < t.Games; step++ {
		var jobs []sim.Job
		for from := step * inStep; from < min((step+1)*inStep, t.Games); from += inLesson {
			games := sim.Span{Seed: t.Seed, From: sim.MaxGames + from, To: sim.MaxGames + min(from+inLesson, t.Games)}
			jobs = append(jobs, sim.Job{Setup: setup.WithBot(pupil()), Games: games})
		}
		if _, err := runner.Run(ctx, jobs...); err != nil {
			return err
		}
		learn(float32(step))
	}
	return nil
}

func newLearner(own sim.Bot, faction sim.Faction, t Training) (learners.Learner, error) {
	switch own := own.(type) {
	case star.Bot:
		if t.Scratch {
			own = starspar.Novice()
		}
		return starspar.Learner(own, faction, trust), nil
	case mafia.Bot:
		if t.Scratch {
			return mafiaspar.Learner(mafiabots.Casual, faction, trust), nil
		}
		return mafiaspar.Learner(own, faction, trust), nil
	case nobles.Bot:
		if t.Scratch {
			return noblesspar.Learner(noblesbots.Random, faction, 0, t.Words), nil
		}
		return noblesspar.Learner(own, faction, trust, t.Words), nil
	}
	return learners.Learner{}, fmt.Errorf("no learner plays %s", own.Profile().Game)
}

package league

import (
	"context"
	"fmt"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/strategies/internal/policy"
	"github.com/bansha/bansha/strategies/internal/sparring"
)

// A Course is what the league needs to know of one game.
type Course struct {
	sparring.Expert
	// Anchors is the setups in which the experts must be hardest to beat, written "SCENARIO PATH=VALUE …".
	Anchors []string
	// Draw returns any setup, written likewise. It may not be playable.
	Draw func(*sim.Rand) string
	// Learners is the forms of general learner that join the guests, one after each season in turn.
	Learners []sparring.Training
	// WrittenHeadStart is added to the share of wins by which a written partner is invited, since its trick is one that
	// a person would try first.
	WrittenHeadStart float64

	// The lessons of one step: against a rival, against a guest, among themselves in an anchor, and in a drawn setup.
	Rival, Guests, Anchored, Drawn   int
	Rate, Temperature, Decay, Shrink float32 // see [policy.Student]
}

// CourseOf returns the course for the game with that key.
func CourseOf(game string) (Course, error) {
	for _, course := range []Course{noblesCourse, starCourse, mafiaCourse} {
		if course.Game == game {
			return course, nil
		}
	}
	return Course{}, fmt.Errorf("no expert is trained for a game %q", game)
}

// Options says how long to train.
type Options struct {
	Seed  uint64
	Steps int
	// Progress, if set, is told of each step that is done.
	Progress func(step int)
}

const (
	gamesInLesson = 250
	stepsInSeason = 50
	rivalRate     = 0.03
	learnerGames  = 50_000
)

// Train returns the weights, trained further. The result depends on the options, and not on the runner.
func (c Course) Train(ctx context.Context, runner sim.Runner, start *policy.Weights, options Options) (*policy.Weights, error) {
	l := league{Course: c, dice: sim.NewRand(options.Seed)}
	if err := l.addFixtures(); err != nil {
		return nil, err
	}
	l.expert = c.student(start.Clone(), ^sim.Set[sim.Faction](0), c.Temperature)
	l.expert.Shrink = c.Shrink
	average := start.Clone()
	for step := range options.Steps {
		if step%stepsInSeason == 0 {
			if err := l.newSeason(ctx, runner, step/stepsInSeason); err != nil {
				return nil, err
			}
		}
		if err := l.play(ctx, runner, l.lessons()); err != nil {
			return nil, err
		}
		// The steps shrink, and those of the last third are averaged.
		done := float32(step) / float32(options.Steps)
		l.expert.Step(c.Rate * (1 - float32(0.8*done)))
		l.rival.Step(rivalRate)
		average.Blend(l.expert.Weights, 1/float32(max(1, step-options.Steps*2/3)))
		if options.Progress != nil {
			options.Progress(step + 1)
		}
	}
	return average, nil
}

func (c Course) student(weights *policy.Weights, factions sim.Set[sim.Faction], temperature float32) *policy.Student {
	return &policy.Student{Weights: weights, Factions: factions, Temperature: temperature, Decay: c.Decay}
}

type league struct {
	Course
	dice     sim.Rand
	expert   *policy.Student
	fixtures []*fixture
	drawn    []sim.Setup

	// For a season, a rival plays one fixture, and learns only to beat the experts. Then it joins the fixture's guests.
	rival   *policy.Student
	playing *fixture
}

// newSeason retires the rival, and trains a learner where it played. The next rival starts from the experts as they are, from an
// earlier rival, or from nothing, so as to find what is near their habits and what is far.
func (l *league) newSeason(ctx context.Context, runner sim.Runner, season int) error {
	if f := l.playing; f != nil && l.Rival > 0 {
		f.lastRival = l.rival.Weights
		f.guests.Add(l.Bot("guest", l.rival.Weights.Brain(), f.faction))
	}
	if f := l.playing; f != nil && l.Learners != nil {
		training := l.Learners[season/len(l.fixtures)%len(l.Learners)]
		training.Games, training.Seed = learnerGames, l.dice.Uint64()
		learner, err := sparring.Learn(ctx, runner, l.withReads(f.setup).WithBot(l.Bot("snapshot", l.expert.Weights.Clone().Brain())), f.faction, training)
		if err != nil {
			return err
		}
		f.guests.Add(learner.Bot)
	}
	l.playing = l.fixtures[season%len(l.fixtures)]
	start := oneOf(&l.dice, l.expert.Weights, l.expert.Weights, l.Model.Untrained(), l.playing.lastRival)
	if start == nil {
		start = l.expert.Weights
	}
	l.rival = l.student(start.Clone(), sim.SetOf(l.playing.faction), l.Temperature/4)
	return nil
}

// withReads gives a lesson's table none, or else most often those of the default crowd.
func (l *league) withReads(setup sim.Setup) sim.Setup {
	return must(setup.With(sim.Change{Path: "table.reads", Value: oneOf(&l.dice, "none", "none", "none", "56%", "61%", "61%", "61%", "70%", "74%")}))
}

// anySetup returns a drawn one. To read one takes as long as many games, so most are met again.
func (l *league) anySetup() sim.Setup {
	const again = 0.8
	if len(l.drawn) < gamesInLesson || !l.dice.Chance(again) {
		l.drawn = append(l.drawn, l.RandomSetup(&l.dice))
		return l.drawn[len(l.drawn)-1]
	}
	return oneOf(&l.dice, l.drawn...)
}

// A lesson is some games of one setup. The experts play every faction that it gives to no other bot.
type lesson struct {
	setup sim.Setup
	bots  []sim.Bot
	guest *sparring.Guest // whose record the games count toward, if anyone's
}

func (l *league) lessons() (lessons []lesson) {
	for range l.Rival {
		lessons = append(lessons, lesson{l.playing.setup, []sim.Bot{l.Bot("rival", l.rival.Pupil(), l.playing.faction)}, nil})
	}
	for range l.Guests {
		f := oneOf(&l.dice, l.fixtures...)
		g := f.guests.Invite(&l.dice)
		bots := []sim.Bot{g.Bot(l.Bot("expert", l.expert.Weights.Brain()))}
		if l.dice.Chance(0.4) { // what works in one setup is worth trying in others
			lessons = append(lessons, lesson{l.anySetup(), bots, nil})
		} else {
			lessons = append(lessons, lesson{f.setup, bots, g})
		}
	}
	for range l.Anchored {
		lessons = append(lessons, lesson{setup: oneOf(&l.dice, l.fixtures...).setup})
	}
	for range l.Drawn {
		lessons = append(lessons, lesson{setup: l.anySetup()})
	}
	return lessons
}

func (l *league) play(ctx context.Context, runner sim.Runner, lessons []lesson) error {
	const amateurs = 0.05
	var jobs []sim.Job
	for _, lesson := range lessons {
		setup := l.withReads(lesson.setup).WithBot(l.Bot("pupil", l.expert.Pupil()))
		for _, bot := range lesson.bots {
			setup = setup.WithBot(bot)
		}
		if lesson.bots == nil && l.dice.Chance(amateurs) {
			side := setup.Game().Factions[oneOf(&l.dice, setup.Contenders()...)]
			setup = must(setup.With(sim.Change{Path: "bots." + side.Key, Value: oneOf(&l.dice, "casual", "casual", "random")}))
		}
		jobs = append(jobs, sim.Job{Setup: setup, Games: sim.Span{Seed: l.dice.Uint64(), To: gamesInLesson}})
	}
	results, err := runner.Run(ctx, jobs...)
	if err != nil {
		return err
	}
	for i, lesson := range lessons {
		if lesson.guest != nil {
			lesson.guest.Note(results[i].Tally.Wins(lesson.bots[0].Profile().Factions.First()).Rate())
		}
	}
	return nil
}

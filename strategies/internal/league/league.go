package league

import (
	"context"
	"fmt"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/strategies"
	"github.com/bansha/bansha/strategies/internal/policy"
	"github.com/bansha/bansha/strategies/internal/sparring"
)

// A Course is what the league needs to know of one game.
type Course struct {
	Game    *sim.Game
	Model   *policy.Model
	Trained *policy.Brain
	// Expert returns the game's expert with that brain, for the factions if any are named.
	Expert func(name string, brain *policy.Brain, factions ...sim.Faction) sim.Bot
	// Anchors is the setups in which the experts must be hardest to beat, as changes written "PATH=VALUE …".
	// ReadingAnchors takes their place at a table with reads.
	Anchors, ReadingAnchors []string
	// Draw returns any setup to train on, written likewise.
	Draw func(*sim.Rand) string
	// Learners is the forms of general learner that join the guests, one after each season in turn.
	Learners []sparring.Training
	// WrittenHeadStart is added to the share of wins by which a written partner is invited, since its trick is one that
	// a person would try first.
	WrittenHeadStart float64

	// Reading is the traits of a table with reads.
	Reading policy.Traits

	Steps, ReadingSteps      int     // that trained the weights that ship
	Rate, Temperature, Decay float32 // see [policy.Student]
}

// CourseOf returns the course for the game with that key.
func CourseOf(game string) (Course, error) {
	for _, course := range []Course{noblesCourse, starCourse} {
		if course.Game.Key == game {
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

// The lessons of one step, each of so many games.
const (
	rivalLessons = 6
	guestLessons = 7
	otherLessons = 11

	gamesInLesson = 400
	// GamesInStep is how many games one step of training plays.
	GamesInStep = (rivalLessons + guestLessons + otherLessons) * gamesInLesson
)

// Train returns weights that are learned from nothing, at tables with no reads. They depend on the options, and not on
// the runner.
func (c Course) Train(ctx context.Context, runner sim.Runner, options Options) (*policy.Weights, error) {
	return c.train(ctx, runner, options, c.Model.Untrained(), 0)
}

// TeachReads returns the weights with their parts for tables with reads learned afresh. Their play at any other table stays
// just as it is.
func (c Course) TeachReads(ctx context.Context, runner sim.Runner, options Options, weights *policy.Weights) (*policy.Weights, error) {
	weights = weights.Clone()
	weights.Forget(c.Reading)
	draw := c.Draw
	c.Anchors, c.Draw = c.ReadingAnchors, func(dice *sim.Rand) string {
		if dice.Chance(0.2) {
			return oneOf(dice, c.ReadingAnchors...)
		}
		return draw(dice)
	}
	return c.train(ctx, runner, options, weights, c.Reading)
}

func (c Course) train(ctx context.Context, runner sim.Runner, options Options, start *policy.Weights, reading policy.Traits) (*policy.Weights, error) {
	l := league{Course: c, dice: sim.NewRand(options.Seed), fixtures: newFixtures(c), withReads: reading != 0}
	l.expert = c.student(start, 1<<len(c.Game.Factions)-1, c.Temperature)
	l.expert.Only = reading
	average := start.Clone()
	for step := range options.Steps {
		if step%stepsInSeason == 0 {
			if err := l.addLearner(ctx, runner, step/stepsInSeason); err != nil {
				return nil, err
			}
			l.newSeason(step / stepsInSeason)
		}
		if err := l.play(ctx, runner, l.lessons()); err != nil {
			return nil, err
		}
		// The steps shrink, and those of the last quarter are averaged.
		done := float32(step) / float32(options.Steps)
		l.expert.Step(c.Rate * (1 - float32(0.9*done)))
		l.rival.Step(rivalRate)
		average.Blend(l.expert.Weights, 1/float32(max(1, step-options.Steps*3/4)))
		if options.Progress != nil {
			options.Progress(step + 1)
		}
	}
	return average, nil
}

const (
	stepsInSeason = 50
	rivalRate     = 0.03
	learnerGames  = 80_000
)

func (c Course) student(weights *policy.Weights, factions sim.Set[sim.Faction], temperature float32) *policy.Student {
	return &policy.Student{Weights: weights, Factions: factions, Temperature: temperature, Decay: c.Decay}
}

type league struct {
	Course
	dice      sim.Rand
	expert    *policy.Student
	fixtures  []*fixture
	withReads bool

	// For a season, a rival plays one fixture, and learns only to beat the experts. Then it joins the fixture's guests.
	rival   *policy.Student
	playing *fixture
}

// newSeason retires the rival. The next starts from the experts as they are, from an earlier rival, or from nothing, so
// as to find what is near their habits and what is far.
func (l *league) newSeason(season int) {
	if l.rival != nil {
		l.playing.lastRival = l.rival.Weights
		l.playing.add(l.Expert("guest", l.rival.Weights.Brain()))
	}
	l.playing = l.fixtures[season%len(l.fixtures)]
	start := oneOf(&l.dice, l.expert.Weights, l.expert.Weights, l.Model.Untrained(), l.playing.lastRival)
	if start == nil {
		start = l.expert.Weights
	}
	l.rival = l.student(start.Clone(), sim.SetOf(l.playing.faction), l.Temperature/4)
}

// addLearner trains one against the experts as they are, in the fixture whose season has ended.
func (l *league) addLearner(ctx context.Context, runner sim.Runner, season int) error {
	if l.playing == nil || l.Learners == nil {
		return nil
	}
	catalog := strategies.Catalog().With(l.Expert("snapshot", l.expert.Weights.Clone().Brain()))
	setup, err := newSetup(catalog, l.Game, "bots=snapshot "+l.playing.setup+l.reads())
	if err != nil {
		return err
	}
	training := l.Learners[season/len(l.fixtures)%len(l.Learners)]
	training.Games, training.Seed = learnerGames, l.dice.Uint64()
	learner, err := sparring.Learn(ctx, runner, catalog, setup, l.playing.faction, training)
	if err == nil {
		l.playing.add(learner.Bot)
	}
	return err
}

// reads draws those of a lesson's table, most often near the default crowd's.
func (l *league) reads() string {
	if !l.withReads {
		return " table.reads=none"
	}
	return " table.reads=" + oneOf(&l.dice, "56%", "61%", "61%", "61%", "64%", "72%", "76%")
}

// A lesson is some games of one setup. The experts play every faction that it gives to no other bot.
type lesson struct {
	setup   string
	bot     sim.Bot // nil, or who plays the faction
	faction sim.Faction
	guest   *guest // whose record the games count toward, if anyone's
}

func (l *league) lessons() (lessons []lesson) {
	for range rivalLessons {
		lessons = append(lessons, lesson{l.playing.setup, l.Expert("rival", l.rival.Pupil()), l.playing.faction, nil})
	}
	for range guestLessons {
		f := oneOf(&l.dice, l.fixtures...)
		g := f.invite(&l.dice)
		bot := g.bot(l.Expert("expert", l.expert.Weights.Brain()))
		if l.dice.Chance(0.2) { // what works in one setup is worth trying in others
			lessons = append(lessons, lesson{l.Draw(&l.dice), bot, f.faction, nil})
		} else {
			lessons = append(lessons, lesson{f.setup, bot, f.faction, g})
		}
	}
	for range otherLessons {
		side := " bots." + oneOf(&l.dice, l.Game.Factions...).Key
		lessons = append(lessons, lesson{setup: l.Draw(&l.dice) +
			sometimes(&l.dice, 0.12, "bots=casual"+side+"=pupil", "bots=casual"+side+"=pupil", side+"=casual", side+"=random")})
	}
	return lessons
}

func (l *league) play(ctx context.Context, runner sim.Runner, lessons []lesson) error {
	var jobs []sim.Job
	for _, lesson := range lessons {
		catalog, changes := strategies.Catalog().With(l.Expert("pupil", l.expert.Pupil())), "bots=pupil "+lesson.setup+l.reads()
		if lesson.bot != nil {
			catalog = catalog.With(lesson.bot)
			changes += " bots." + l.Game.Factions[lesson.faction].Key + "=" + lesson.bot.Profile().Name
		}
		setup, err := newSetup(catalog, l.Game, changes)
		if err != nil {
			return err
		}
		jobs = append(jobs, sim.Job{Setup: setup, Games: sim.Span{Seed: l.dice.Uint64(), To: gamesInLesson}})
	}
	results, err := runner.Run(ctx, jobs...)
	if err != nil {
		return err
	}
	for i, lesson := range lessons {
		if lesson.guest != nil {
			lesson.guest.note(results[i].Tally.Wins(lesson.faction).Rate())
		}
	}
	return nil
}

package league

import (
	"bytes"
	"testing"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
	"github.com/bansha/bansha/sim/study/stats"
	"github.com/bansha/bansha/sim/study/tweaks"
	"github.com/bansha/bansha/strategies"
	"github.com/bansha/bansha/strategies/internal/sparring"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestTheWeightsDependOnTheSeedAndNotOnTheWorkers(t *testing.T) {
	for _, course := range []Course{noblesCourse, starCourse} {
		course.Rate = 1 // so that one step shows in the file
		train := func(seed uint64, workers int) []byte {
			return must(course.Train(t.Context(), sim.Runner{Workers: workers}, Options{Seed: seed, Steps: 1})).Encode()
		}
		first := train(1, 1)
		if !bytes.Equal(first, train(1, 3)) {
			t.Errorf("%s: the workers changed the weights", course.Game.Key)
		}
		if bytes.Equal(first, train(2, 3)) {
			t.Errorf("%s: the seed did not change the weights", course.Game.Key)
		}
	}
}

// A draw that cannot be played would stop training a long way in.
func TestEveryDrawIsASetup(t *testing.T) {
	dice := sim.NewRand(1)
	for _, course := range []Course{noblesCourse, starCourse} {
		for range 2000 {
			changes := course.Draw(&dice)
			if _, err := newSetup(strategies.Catalog(), course.Game, changes); err != nil {
				t.Fatalf("%s: %v", changes, err)
			}
		}
	}
}

func TestEveryBuiltInWithAChoiceToLearnIsAnAnchor(t *testing.T) {
	catalog := strategies.Catalog()
builtins:
	for _, builtin := range scenarios.Builtins() {
		setup := must(scenarios.Load(catalog, builtin.Name))
		if builtin.Name == "classic" || setup.Game().Key == "mafia" { // their experts' play is written, not learned
			continue
		}
		course, reads := must(CourseOf(setup.Game().Key)), ""
		anchors := course.ReadingAnchors
		if setup.Reads() == sim.NoReads {
			anchors, reads = course.Anchors, " table.reads=none"
		}
		for _, anchor := range anchors {
			if tweaks.Between(setup, must(newSetup(catalog, setup.Game(), anchor+reads))) == nil {
				continue builtins
			}
		}
		t.Errorf("%s is no anchor", builtin.Name)
	}
}

func TestRetrainingGainsAgainstOpponentsWhoNeverChange(t *testing.T) {
	course := noblesCourse
	course.Trained = course.Model.Untrained().Brain()
	catalog := strategies.Catalog().With(course.Expert("untrained", course.Trained))
	before := must(newSetup(catalog, course.Game, course.Anchors[0]+" bots=untrained"))
	partner := must(course.Retrain(t.Context(), sim.Runner{}, catalog, before, nobles.Guardians, sparring.Training{Name: "retrained", Games: 30_000}))
	games := sim.Span{Seed: 1, To: 4000}
	results := must(sim.Runner{}.Run(t.Context(), sim.Job{Setup: before, Games: games}, sim.Job{Setup: must(partner.Seat(catalog, before)), Games: games}))
	if gain := stats.Compare(&results[0], &results[1], 1).Wins[nobles.Guardians]; gain.Low < 0.03 {
		t.Errorf("the guardians gained %+v", gain)
	}
}

func TestTeachingReadsLeavesOtherTablesAsTheyWere(t *testing.T) {
	for _, course := range []Course{noblesCourse, starCourse} {
		course.Rate = 1
		before := must(course.Train(t.Context(), sim.Runner{}, Options{Seed: 1, Steps: 1}))
		after := must(course.TeachReads(t.Context(), sim.Runner{}, Options{Seed: 1, Steps: 1}, before))
		if bytes.Equal(before.Encode(), after.Encode()) {
			t.Errorf("%s: nothing was learned", course.Game.Key)
		}
		if after.Forget(course.Reading); !bytes.Equal(before.Encode(), after.Encode()) {
			t.Errorf("%s: weights that have nothing to do with reads were changed", course.Game.Key)
		}
	}
}

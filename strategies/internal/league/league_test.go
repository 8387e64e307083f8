package league

import (
	"bytes"
	"slices"
	"testing"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
)

var courses = []Course{noblesCourse, starCourse, mafiaCourse}

func TestTheWeightsDependOnTheSeedAndNotOnTheWorkers(t *testing.T) {
	for _, course := range courses {
		course.Rate = 1 // so that one step shows in the file
		train := func(seed uint64, workers int) []byte {
			return must(course.Train(t.Context(), sim.Runner{Workers: workers}, course.Model.Untrained(), Options{Seed: seed, Steps: 1})).Encode()
		}
		first := train(1, 1)
		if !bytes.Equal(first, train(1, 3)) {
			t.Errorf("%s: the workers changed the weights", course.Game)
		}
		if bytes.Equal(first, train(2, 3)) {
			t.Errorf("%s: the seed did not change the weights", course.Game)
		}
	}
}

// A draw that cannot be played is passed over, and so a fault in one would quietly narrow the training.
func TestNearlyEveryDrawIsASetup(t *testing.T) {
	dice := sim.NewRand(1)
	for _, course := range courses {
		var failures []error
		for range 100 {
			if _, err := newSetup(course.Draw(&dice)); err != nil {
				failures = append(failures, err)
			}
		}
		if len(failures) > 12 {
			t.Errorf("%s: %v", course.Game, failures)
		}
	}
}

func TestEveryBuiltInWithAChoiceToLearnIsAnAnchor(t *testing.T) {
	for _, builtin := range scenarios.Builtins() {
		course := must(CourseOf(must(newSetup(builtin.Name)).Game().Key))
		if builtin.Name != "classic" && !slices.Contains(course.Anchors, builtin.Name) {
			t.Errorf("%s is no anchor", builtin.Name)
		}
	}
}

package sparring_test

import (
	"bytes"
	"context"
	"errors"
	"math"
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies/internal/sparring"
)

// A gullible player never votes for anybody who has claimed doctor.
type gullible struct{ star.Random }

func (g *gullible) Vote(v star.View, candidates sim.Seats) sim.Seat {
	for post := range v.Board(new(star.Cursor)) {
		if s := post.Statement; s.Topic == star.IAm && s.Role == star.Doctor && candidates.Several() {
			candidates = candidates.Without(post.Speaker)
		}
	}
	return g.Random.Vote(v, candidates)
}

var planted = catalog.With(star.Bot{Name: "gullible", New: func(star.Seating) star.Player { return new(gullible) }})

func gain(t *testing.T, spec string, faction sim.Faction, training sparring.Training) float64 {
	setup, games := load(planted, spec), sim.Span{Seed: training.Seed, To: 2000}
	learner := must(sparring.Learn(t.Context(), sim.Runner{}, setup, faction, training))
	return play(t, setup.WithBot(learner.Bot), games).Wins(faction).Rate() - play(t, setup, games).Wins(faction).Rate()
}

func TestTheLearnerFindsAHole(t *testing.T) {
	for _, c := range []struct {
		name, spec string
		faction    sim.Faction
		training   sparring.Training
		least      float64
	}{
		{"a claim that is believed", "classic roles.killer=1 bots=random bots.town=gullible", star.Killers, sparring.Training{Games: 8000}, 0.35},
		{"killers who vote at random", "classic-cop bots=random", star.Town, sparring.Training{Games: 5000, Scratch: true}, 0.15},
		{"opponents whom the expert does not expect", "nobles bots=random bots.guardians=expert", nobles.Guardians, sparring.Training{Games: 60_000, Retrain: true}, 0.03},
		{"a barbecue at random", "nobles bots=random", nobles.Guardians, sparring.Training{Games: 5000, Scratch: true}, 0.15},
	} {
		if got := gain(t, c.spec, c.faction, c.training); got < c.least {
			t.Errorf("%s: it gains %.3f, want at least %g", c.name, got, c.least)
		}
	}
}

func TestAnUntrainedLearnerPlaysAsItsAdviser(t *testing.T) {
	for _, spec := range []string{"star-balanced bots=casual", "nobles-balanced bots=casual"} {
		for _, faction := range load(catalog, spec).Contenders() {
			if got := gain(t, spec, faction, sparring.Training{}); math.Abs(got) > 0.04 {
				t.Errorf("%s: faction %d gains %.3f", spec, faction, got)
			}
		}
	}
}

func TestTrainingDependsOnTheSeedAndNotOnTheWorkers(t *testing.T) {
	setup := load(catalog, "star-balanced bots=casual")
	train := func(workers int, seed uint64) []byte {
		training := sparring.Training{Games: 1100, Seed: seed}
		return must(sparring.Learn(t.Context(), sim.Runner{Workers: workers}, setup, star.Killers, training)).Weights.Encode()
	}
	first := train(1, 1)
	if !bytes.Equal(train(3, 1), first) {
		t.Error("the workers change the weights")
	}
	if bytes.Equal(train(1, 2), first) {
		t.Error("the seed does not change the weights")
	}
}

func TestTrainingStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := sparring.Learn(ctx, sim.Runner{}, load(catalog, "star"), star.Town, sparring.Training{Games: 1e9})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

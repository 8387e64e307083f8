package cmaes

import (
	"errors"
	"slices"
	"testing"
	"testing/synctest"

	"gonum.org/v1/gonum/floats"

	"github.com/bansha/bansha/sim"
)

func TestClimbsANoisyHillTheSameWayEachTime(t *testing.T) {
	top := []float64{0.9, 0.2, 0.6}
	climb := func(seed uint64) []float64 {
		noise := sim.NewRand(1)
		search := Search{Start: []float64{0, 1, 0}, Spread: 0.3, Population: 12, Generations: 15, Seed: seed}
		found, err := search.Maximize(func(points [][]float64) (scores []float64, _ error) {
			for _, point := range points {
				scores = append(scores, 0.1*noise.Float64()-floats.Distance(point, top, 2))
			}
			return scores, nil
		})
		if err != nil || floats.Distance(found, top, 2) > 0.1 {
			t.Errorf("seed %d: got %.2f, %v; want %.2f", seed, found, err, top)
		}
		return found
	}
	if first := climb(1); !slices.Equal(first, climb(1)) || slices.Equal(first, climb(2)) {
		t.Error("the seed, and only the seed, should decide the path")
	}
}

func TestAFailureEndsTheSearchAndItsGoroutine(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		failure := errors.New("no score")
		search := Search{Start: []float64{0}, Spread: 1, Population: 4, Generations: 3}
		if _, err := search.Maximize(func([][]float64) ([]float64, error) { return nil, failure }); err != failure {
			t.Errorf("got %v, want %v", err, failure)
		}
	})
}

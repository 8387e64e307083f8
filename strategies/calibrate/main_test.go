package main

import (
	"math"
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/strategies"
)

func TestEachCrowdIsWithinTwoPointsOfItsSample(t *testing.T) {
	c := calibration{catalog: strategies.Catalog(), games: sim.Span{Seed: 7, To: 8000}}
	for _, people := range wins {
		if !people.fitted {
			continue
		}
		if ours, err := c.measure(t.Context(), people); err != nil || math.Abs(ours.Rate()-people.rate) > 0.02 {
			t.Errorf("%v: %s win %v, and people %v; run ./strategies/calibrate", err, people.crowd, ours.Rate(), people.rate)
		}
	}
}

// With random bots, each habit has a rate that can be worked out.
func TestHabitsCountWhatTheySay(t *testing.T) {
	catalog := strategies.Catalog()
	catalog.Crowds = []sim.Crowd{{Term: sim.Term{Key: catalog.DefaultCrowd}, Mix: "random", Reads: sim.NoReads}}
	c := calibration{catalog: catalog, games: sim.Span{To: 4000}}
	for _, known := range []count{
		{what: "wins", setup: "plain-7.yaml", rate: 8.0 / 35},
		{what: "sweeps", setup: "plain-7.yaml", habit: townSweeps, rate: 2.0 / 7 / 5},
		{what: "mafia sweeps", setup: "plain-7.yaml", habit: mafiaSweeps, rate: 5.0 / 7 * 3 / 5},
		{what: "first votes", setup: "plain-17.yaml", habit: firstVoteHits, rate: 4.0 / 17},
		{what: "first kills", setup: "sports", habit: firstKillIsTheCop, rate: 1.0 / 7},
	} {
		known.crowd = catalog.DefaultCrowd
		ours, err := c.measure(t.Context(), known)
		if low, high := ours.IntervalAt(3.5); err != nil || ours.Of == 0 || known.rate < low || known.rate > high {
			t.Errorf("%v: %s are %v, want %.3f", err, known.what, ours, known.rate)
		}
	}
	catalog.Crowds[0].Mix = "casual"
	if saves, err := c.measure(t.Context(), count{setup: "werewolf", crowd: catalog.DefaultCrowd, habit: savesOnNightOne}); err != nil || saves.Count == 0 {
		t.Errorf("%v: a casual witch is never seen to save", err)
	}
}

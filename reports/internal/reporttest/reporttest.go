package reporttest

import (
	"strings"
	"testing"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/plans"
	"github.com/bansha/bansha/sim/study/stats"
	"github.com/bansha/bansha/strategies"
)

// ResultOf makes up a result, with so many wins for each faction and then for nobody.
func ResultOf(t *testing.T, scenario, name string, wins ...int64) sim.Result {
	t.Helper()
	setup, err := scenarios.Load(strategies.Catalog(), scenario, sim.Change{Path: "bots", Value: "random"})
	if err == nil {
		setup, err = setup.With(sim.Change{Path: "name", Value: name})
	}
	if err != nil {
		t.Fatal(err)
	}
	r := sim.Result{Setup: setup}
	for faction, n := range wins {
		if faction == len(setup.Game().Factions) {
			faction = int(sim.NoWinner)
		}
		r.Tally.Days[faction][3] = n
		r.Tally.Games += n
	}
	r.Played = []sim.Span{{Seed: 1, To: r.Tally.Games}}
	return r
}

// TrialOf makes up a trial in which the plan's faction wins so many of 10,000 games, with a margin of 1.5 points.
func TrialOf(t *testing.T, scenario string, place int, off, on int64) plans.Trial {
	t.Helper()
	plan := ResultOf(t, scenario, "").Setup.Game().Plans[place]
	winning := func(n int64) sim.Result {
		wins := []int64{10_000 - n, 10_000 - n}
		wins[plan.Faction] = n
		return ResultOf(t, scenario, "", wins...)
	}
	gain := float64(on-off) / 10_000
	return plans.Trial{Plan: plan, Off: winning(off), On: winning(on), Gain: stats.Difference{Value: gain, Low: gain - 0.015, High: gain + 0.015}}
}

// With returns the setup with one change.
func With(t *testing.T, setup sim.Setup, path, value string) sim.Setup {
	t.Helper()
	setup, err := setup.With(sim.Change{Path: path, Value: value})
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

// WantPhrases checks that out has each phrase, but none of those that start with "!".
func WantPhrases(t *testing.T, name, out string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if text, unwanted := strings.CutPrefix(phrase, "!"); strings.Contains(out, text) == unwanted {
			t.Errorf("%s: want %q in %.1500s", name, phrase, out)
		}
	}
}

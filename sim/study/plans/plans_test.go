package plans

import (
	"errors"
	"slices"
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/internal/studytest"
	"github.com/bansha/bansha/sim/study/stats"
	"github.com/bansha/bansha/sim/study/sweep"
	"github.com/bansha/bansha/sim/study/tweaks"
)

// winning returns a result in which the first faction wins so many of the games, and the second the rest.
func winning(setup sim.Setup, wins, games int64) sim.Result {
	r := sim.Result{Setup: setup, Tally: sim.Tally{Games: games}}
	r.Tally.Days[0][1], r.Tally.Days[1][1] = wins, games-wins
	return r
}

func trialOf(setup sim.Setup, plan int, off, on, games int64) Trial {
	t := Trial{Plan: setup.Game().Plans[plan], Off: winning(setup, off, games), On: winning(setup, on, games)}
	t.Gain = stats.GainAmong(1, t.Faction, &t.Off, &t.On)
	return t
}

func TestWhenAPlanPaysAndWhenItBreaks(t *testing.T) {
	honest, forbidden := studytest.RandomSetup(t, "star"), studytest.RandomSetup(t, "nobles")
	for name, c := range map[string]struct {
		trial        Trial
		pays, breaks bool
	}{
		"makes a clear favourite":   {trialOf(honest, 0, 5000, 5800, 10_000), true, true},
		"leaves the game near even": {trialOf(honest, 0, 5000, 5600, 10_000), true, false},
		"helps the underdog":        {trialOf(honest, 0, 2000, 4500, 10_000), true, false},
		"sure but small":            {trialOf(honest, 0, 700_000, 719_000, 1_000_000), false, false},
		"large but maybe luck":      {trialOf(honest, 0, 60, 70, 100), false, false},
		"loses":                     {trialOf(honest, 0, 8000, 7000, 10_000), false, false},
		"the other side's gain":     {trialOf(honest, 2, 2000, 3000, 10_000), false, false},
		"forbidden, for a laggard":  {trialOf(forbidden, 0, 600, 1200, 10_000), true, true},
		"forbidden, and useless":    {trialOf(forbidden, 0, 6000, 6000, 10_000), false, false},
	} {
		if pays, breaks := c.trial.Pays(), c.trial.Breaks(); pays != c.pays || breaks != c.breaks {
			t.Errorf("%s: pays %t, breaks %t", name, pays, breaks)
		}
	}
}

func TestBestPlan(t *testing.T) {
	const games = 100_000
	for name, c := range map[string]struct {
		scenario string
		sets     []string
		wins     [][2]int64 // the first faction's, without and with each plan; it wins half if left alone
		want     string
	}{
		"the largest gain":    {"star", nil, [][2]int64{{50_000, 53_000}, {50_000, 56_000}}, "plans.mass_claim=on"},
		"never is a choice":   {"star", nil, [][2]int64{{54_000, 40_000}}, "plans.roll_call=off"},
		"each for its own":    {"star", nil, [][2]int64{{50_000, 53_000}, {50_000, 50_000}, {60_000, 45_000}}, "plans.hold_fire=on"},
		"within tolerance":    {"star", nil, [][2]int64{{40_000, 51_900}}, "="},
		"the host has chosen": {"star", []string{"plans.roll_call=off"}, [][2]int64{{50_000, 70_000}}, "="},
		"forbidden":           {"nobles", nil, [][2]int64{{50_000, 70_000}}, "="},
	} {
		setup := studytest.RandomSetup(t, c.scenario, c.sets...)
		var trials []Trial
		for plan, wins := range c.wins {
			trials = append(trials, trialOf(setup, plan, wins[0], wins[1], games))
		}
		best, found := Best(new(winning(setup, games/2, games)), trials, 0.02)
		if got := best.Path + "=" + best.Value; got != c.want || found != (c.want != "=") {
			t.Errorf("%s: got %s, %t; want %s", name, got, found, c.want)
		}
	}
	setup := studytest.RandomSetup(t, "star")
	if best, found := Best(new(winning(setup, 50, 100)), []Trial{trialOf(setup, 0, 50, 60, 100)}, 0.02); found {
		t.Errorf("%v was adopted on what may be luck", best)
	}
}

func TestATrialTriesTheRulingWhereItCan(t *testing.T) {
	play := func(setups []sim.Setup) ([]sim.Result, error) {
		return sim.Runner{}.Run(t.Context(), sweep.Jobs(sim.Span{To: 10}, setups)...)
	}
	for set, want := range map[string]struct{ ruled, overruled bool }{
		"rules.idle_killers=rest":       {true, false},
		"plans.hold_fire=on":            {true, false},
		"rules.idle_killers=host_kills": {false, true},
	} {
		setup := studytest.RandomSetup(t, "star", set)
		trials, err := Try(setup, setup.Game().Plans, play)
		if err != nil {
			t.Fatalf("%s: %v", set, err)
		}
		hold := trials[2]
		if (hold.Ruled != nil) != want.ruled || hold.Overruled != want.overruled || trials[0].Ruled != nil || trials[0].Overruled {
			t.Fatalf("%s: ruled %t, overruled %t", set, hold.Ruled != nil, hold.Overruled)
		}
		if got := tweaks.Changes(hold.Off.Setup, hold.On.Setup); !slices.Equal(got, []sim.Change{{Path: "plans.hold_fire", Value: "on"}}) {
			t.Errorf("%s: the trial compares %v", set, got)
		}
		if want.ruled && (!slices.Equal(tweaks.Changes(hold.On.Setup, hold.Ruled.Setup), []sim.Change{hold.Ruling}) || hold.Ruled.Tally.Games != 10) {
			t.Errorf("%s: the ruling was not played", set)
		}
	}
	setup := studytest.RandomSetup(t, "star")
	drastic := setup.Game().Plans[2]
	drastic.Ruling = sim.Change{Path: "roles.killer", Value: "0"}
	if trials, err := Try(setup, []sim.Plan{drastic}, play); err != nil || trials[0].Ruled != nil || trials[0].Overruled {
		t.Errorf("a ruling that cannot be played gave %v", err)
	}
}

func TestAFailedBatchLeavesNoTrials(t *testing.T) {
	setup, failure := studytest.RandomSetup(t, "star"), errors.New("stopped")
	trials, err := Try(setup, setup.Game().Plans, func(setups []sim.Setup) ([]sim.Result, error) {
		return make([]sim.Result, len(setups)), failure
	})
	if trials != nil || err != failure {
		t.Errorf("%d trials: %v", len(trials), err)
	}
}

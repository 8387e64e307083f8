package study

import (
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/strategies"
)

// winning returns a result in which the first faction wins so many of the games, and the second the rest.
func winning(setup sim.Setup, wins, games int64) sim.Result {
	r := sim.Result{Setup: setup, Tally: sim.Tally{Games: games}}
	r.Tally.Days[0][1], r.Tally.Days[1][1] = wins, games-wins
	return r
}

func trialOf(setup sim.Setup, plan int, off, on, games int64) PlanTrial {
	t := PlanTrial{Plan: setup.Game().Plans[plan], Off: winning(setup, off, games), On: winning(setup, on, games)}
	t.Gain = gainAmong(1, t.Faction, &t.Off, &t.On)
	return t
}

func TestWhenAPlanPaysAndWhenItBreaks(t *testing.T) {
	honest, forbidden := randomSetup(t, "star"), randomSetup(t, "nobles")
	for name, c := range map[string]struct {
		trial        PlanTrial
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
		setup := randomSetup(t, c.scenario, c.sets...)
		var trials []PlanTrial
		for plan, wins := range c.wins {
			trials = append(trials, trialOf(setup, plan, wins[0], wins[1], games))
		}
		best, found := bestPlan(new(winning(setup, games/2, games)), trials, 0.02)
		if got := best.Path + "=" + best.Value; got != c.want || found != (c.want != "=") {
			t.Errorf("%s: got %s, %t; want %s", name, got, found, c.want)
		}
	}
	setup := randomSetup(t, "star")
	if best, found := bestPlan(new(winning(setup, 50, 100)), []PlanTrial{trialOf(setup, 0, 50, 60, 100)}, 0.02); found {
		t.Errorf("%v was adopted on what may be luck", best)
	}
}

func TestATrialTriesTheRulingWhereItCan(t *testing.T) {
	play := func(setups []sim.Setup) ([]sim.Result, error) {
		return sim.Runner{}.Run(t.Context(), jobsOver(sim.Span{To: 10}, setups)...)
	}
	for set, want := range map[string]struct{ ruled, overruled bool }{
		"rules.idle_killers=rest":       {true, false},
		"plans.hold_fire=on":            {true, false},
		"rules.idle_killers=host_kills": {false, true},
	} {
		setup := randomSetup(t, "star", set)
		trials, err := tryPlans(setup, setup.Game().Plans, play)
		if err != nil {
			t.Fatalf("%s: %v", set, err)
		}
		hold := trials[2]
		if (hold.Ruled != nil) != want.ruled || hold.Overruled != want.overruled || trials[0].Ruled != nil || trials[0].Overruled {
			t.Fatalf("%s: ruled %t, overruled %t", set, hold.Ruled != nil, hold.Overruled)
		}
		if got := changesBetween(hold.Off.Setup, hold.On.Setup); !slices.Equal(got, []sim.Change{{Path: "plans.hold_fire", Value: "on"}}) {
			t.Errorf("%s: the trial compares %v", set, got)
		}
		if want.ruled && (!slices.Equal(changesBetween(hold.On.Setup, hold.Ruled.Setup), []sim.Change{hold.Ruling}) || hold.Ruled.Tally.Games != 10) {
			t.Errorf("%s: the ruling was not played", set)
		}
	}
	setup := randomSetup(t, "star")
	drastic := setup.Game().Plans[2]
	drastic.Ruling = sim.Change{Path: "roles.killer", Value: "0"}
	if trials, err := tryPlans(setup, []sim.Plan{drastic}, play); err != nil || trials[0].Ruled != nil || trials[0].Overruled {
		t.Errorf("a ruling that cannot be played gave %v", err)
	}
}

// A plotter is a bot of a game of one throw, whose odds follow the plans unless the bot is "naive".
type plotter string

func (p plotter) Profile() sim.Profile { return sim.Profile{Game: "plot", Name: string(p)} }

type plotEngine struct {
	sim.Engine
	chance float64 // the first faction's
}

func (e plotEngine) Play(id sim.GameID) sim.Outcome {
	rand := sim.NewRand(id.Seed + uint64(id.Number)*0x9e3779b97f4a7c15)
	if rand.Float64() < e.chance {
		return sim.Outcome{Winner: 0}
	}
	return sim.Outcome{Winner: 1}
}

// plot returns a game in which a's plans left and right each pay and spoil each other, b's plan guard pays, and a's
// forbidden plan cheat pays most.
func plot(t *testing.T, changes ...sim.Change) (sim.Catalog, sim.Setup) {
	t.Helper()
	game := &sim.Game{Term: sim.Term{Key: "plot"}, Validate: func(sim.Setup) sim.Problems { return nil }, Plans: []sim.Plan{
		{Term: sim.Term{Key: "left"}}, {Term: sim.Term{Key: "right"}},
		{Term: sim.Term{Key: "guard"}, Faction: 1}, {Term: sim.Term{Key: "cheat"}, Forbidden: true},
	}}
	for faction, key := range []string{"a", "b"} {
		game.Factions = append(game.Factions, sim.Term{Key: key})
		game.Roles = append(game.Roles, sim.Role{Term: sim.Term{Key: key}, Faction: sim.Faction(faction)})
		game.Settings = append(game.Settings, sim.Setting{Key: key, Domain: sim.Count{Max: 1}, Default: 1})
	}
	for _, plan := range game.Plans {
		game.Settings = append(game.Settings, plan.Setting())
	}
	game.NewEngine = func(setup sim.Setup) sim.Engine {
		on := func(plan int) float64 {
			if setup.Value(game.Plans[plan].Setting()) == sim.Value(sim.PlanOn) && setup.Team(game.Plans[plan].Faction).Mix[0].Bot != plotter("naive") {
				return 1
			}
			return 0
		}
		return plotEngine{chance: 0.4 + 0.12*on(0) + 0.2*on(1) - 0.3*on(0)*on(1) - 0.08*on(2) + 0.3*on(3)}
	}
	catalog := sim.Catalog{Games: []*sim.Game{game}, Bots: []sim.Bot{plotter("sly"), plotter("naive")}, DefaultBot: "sly"}
	setup, err := catalog.NewSetup("plot")
	if err == nil {
		setup, err = setup.With(changes...)
	}
	if err != nil {
		t.Fatal(err)
	}
	return catalog, setup
}

func TestSolveSearchesTheHonestPlans(t *testing.T) {
	on := func(key string) sim.Change { return sim.Change{Path: "plans." + key, Value: "on"} }
	for name, c := range map[string]struct {
		given, adopted []sim.Change
		before, after  float64
	}{
		"all open":                {nil, []sim.Change{on("right"), on("guard")}, 0.4, 0.52},
		"bots that know no plans": {[]sim.Change{{Path: "bots", Value: "naive"}}, []sim.Change{on("right"), on("guard")}, 0.4, 0.52},
		"one banned":              {[]sim.Change{{Path: "plans.right", Value: "off"}}, []sim.Change{on("left"), on("guard")}, 0.4, 0.44},
		"all switched on":         {[]sim.Change{on("left"), on("right"), on("guard"), on("cheat")}, nil, 0.64, 0.64},
	} {
		catalog, setup := plot(t, c.given...)
		s, err := Solve(t.Context(), sim.Runner{}, catalog, setup, SolveOptions{Games: sim.Span{Seed: 1, To: 10_000}, Tolerance: 0.02})
		if err != nil {
			t.Fatal(err)
		}
		if !slices.Equal(s.Adopted, c.adopted) || len(s.Plans) != 4 || !s.Plans[3].Breaks() {
			t.Errorf("%s: adopted %v, of %d plans", name, s.Adopted, len(s.Plans))
		}
		before, after := s.Fixed[0].Tally.Wins(0).Rate(), s.Answer.Tally.Wins(0).Rate()
		if math.Abs(before-c.before) > 0.02 || math.Abs(after-c.after) > 0.02 {
			t.Errorf("%s: adapting takes a from %.3f to %.3f, want %g to %g", name, before, after, c.before, c.after)
		}
	}
}

func TestAFactionWithNoPlayersHasNoPlans(t *testing.T) {
	catalog, setup := plot(t, sim.Change{Path: "roles.b", Value: "0"})
	trials, err := tryPlans(setup, catalog.Games[0].Plans, func(setups []sim.Setup) ([]sim.Result, error) {
		return make([]sim.Result, len(setups)), nil
	})
	if err != nil || len(trials) != 3 || slices.ContainsFunc(trials, func(t PlanTrial) bool { return t.Faction == 1 }) {
		t.Errorf("%d trials: %v", len(trials), err)
	}
}

// The values are exact: 64.8% for killers who always kill, and 73.1% for those who may rest.
func TestReviewFindsThatHoldingFireBreaksClassicMafia(t *testing.T) {
	r := reviewer{catalog: strategies.Catalog(), setup: randomSetup(t, "classic", "rules.idle_killers=rest")}
	r.Games = sim.Span{Seed: 1, To: 15_000}
	if err := r.tryPlans(t.Context()); err != nil {
		t.Fatal(err)
	}
	for _, trial := range r.Plans {
		if bot, _ := SoleBot(trial.On.Setup); bot != "expert" || trial.Breaks() != (trial.Key == "hold_fire") {
			t.Errorf("%s, played by %s, gains %+v", trial.Key, bot, trial.Gain)
		}
	}
	if hold := r.Plans[2]; !gainAmong(1, hold.Faction, hold.Ruled, &hold.On).Detected() || gainAmong(3, hold.Faction, hold.Ruled, &hold.Off).Detected() {
		t.Errorf("the ruling leaves the killers %v", hold.Ruled.Tally.Wins(hold.Faction))
	}
}

func TestAFailedBatchLeavesNoTrials(t *testing.T) {
	setup, failure := randomSetup(t, "star"), errors.New("stopped")
	trials, err := tryPlans(setup, setup.Game().Plans, func(setups []sim.Setup) ([]sim.Result, error) {
		return make([]sim.Result, len(setups)), failure
	})
	if trials != nil || err != failure {
		t.Errorf("%d trials: %v", len(trials), err)
	}
}

package solve

import (
	"math"
	"slices"
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/plans"
)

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
		s, err := Run(t.Context(), sim.Runner{}, catalog, setup, Options{Games: sim.Span{Seed: 1, To: 10_000}, Tolerance: 0.02})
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
	trials, err := plans.Try(setup, catalog.Games[0].Plans, func(setups []sim.Setup) ([]sim.Result, error) {
		return make([]sim.Result, len(setups)), nil
	})
	if err != nil || len(trials) != 3 || slices.ContainsFunc(trials, func(t plans.Trial) bool { return t.Faction == 1 }) {
		t.Errorf("%d trials: %v", len(trials), err)
	}
}

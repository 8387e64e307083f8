package sim_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/bansha/bansha/sim"
)

// toyWith returns the toy catalog with its game changed.
func toyWith(change func(*sim.Game)) sim.Catalog {
	game, catalog := *toy, toyCatalog
	game.Roles, game.Settings = slices.Clone(game.Roles), slices.Clone(game.Settings)
	change(&game)
	catalog.Games = []*sim.Game{&game}
	return catalog
}

func TestAFaultyDescriptionIsRefused(t *testing.T) {
	for want, spoil := range map[string]func(*sim.Game){
		"5 Factions, over the limit of 4":  func(g *sim.Game) { g.Factions = make([]sim.Term, 5) },
		"17 Endings, over the limit of 16": func(g *sim.Game) { g.Endings = make([]sim.Term, 17) },
		"no Factions":                      func(g *sim.Game) { g.Factions = nil },
		`role "dog"`:                       func(g *sim.Game) { g.Roles[1].Faction = 2 },
		`role "cat"`:                       func(g *sim.Game) { slices.Reverse(g.Settings) },
		`setting "luck"`:                   func(g *sim.Game) { g.Settings = append(g.Settings, luck) },
		`plan "ambush"`:                    func(g *sim.Game) { g.Plans = []sim.Plan{{Term: sim.Term{Key: "ambush"}}} },
	} {
		catalog := toyWith(spoil)
		_, err := catalog.NewSetup("toy")
		wantError(t, err, want)
		wantError(t, catalog.Validate(), want)
	}
}

// A faulty engine gives each game's outcome, or panics, without asking a bot.
type faulty func() sim.Outcome

func (f faulty) Play(sim.GameID) sim.Outcome                          { return f() }
func (f faulty) Narrate(sim.GameID, sim.Seat, *sim.Story) sim.Outcome { return f() }
func (faulty) Asked() (sim.Seat, string)                              { return sim.NoSeat, "" }

func TestNoBotIsBlamedForAnEnginesFault(t *testing.T) {
	for want, engine := range map[string]faulty{
		"winner 2,":                       func() sim.Outcome { return sim.Outcome{Winner: 2} },
		"winner 5,":                       func() sim.Outcome { return sim.Outcome{Winner: 5} },
		"ending 3,":                       func() sim.Outcome { return sim.Outcome{Ending: 3} },
		"65 days":                         func() sim.Outcome { return sim.Outcome{Days: 65} },
		"panicked at game_check_test.go:": func() sim.Outcome { panic("oops") },
	} {
		setup, err := toyWith(func(g *sim.Game) { g.NewEngine = func(sim.Setup) sim.Engine { return engine } }).NewSetup("toy")
		if err != nil {
			t.Fatal(err)
		}
		_, inRun := sim.Runner{}.Run(t.Context(), sim.Job{Setup: setup, Games: sim.Span{To: 10}})
		_, inReplay := sim.Replay(setup, sim.GameID{}, sim.NoSeat)
		for _, err := range []error{inRun, inReplay} {
			wantError(t, err, want)
			if _, blamed := errors.AsType[*sim.BotError](err); blamed {
				t.Errorf("a bot is blamed: %v", err)
			}
		}
	}
}

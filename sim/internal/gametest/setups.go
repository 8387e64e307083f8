package gametest

import (
	"flag"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/bansha/bansha/sim"
)

// Catalog returns a catalog of one game, whose first bot is the default.
func Catalog(game *sim.Game, bots ...sim.Bot) sim.Catalog {
	return sim.Catalog{Games: []*sim.Game{game}, Bots: bots, DefaultBot: bots[0].Profile().Name}
}

// Setup returns the catalog's game with changes written "PATH=VALUE …". It does not ask whether it can be played.
func Setup(t rapid.TB, catalog sim.Catalog, changes string) sim.Setup {
	t.Helper()
	setup, err := catalog.NewSetup(catalog.Games[0].Key)
	if err != nil {
		t.Fatal(err)
	}
	return Changed(t, setup, changes)
}

// Changed returns the setup with changes written as for [Setup].
func Changed(t rapid.TB, setup sim.Setup, changes string) sim.Setup {
	t.Helper()
	var err error
	for change := range strings.FieldsSeq(changes) {
		if path, value, _ := strings.Cut(change, "="); err == nil {
			setup, err = setup.With(sim.Change{Path: path, Value: value})
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

// A Case is one game of a random setup.
type Case struct {
	Setup sim.Setup
	ID    sim.GameID
	Spec  string // the changes that make the setup
}

// GoString has a failure print the changes alone.
func (c Case) GoString() string { return c.Spec }

// Engine returns a new engine for the case.
func (c Case) Engine() sim.Engine { return c.Setup.Game().NewEngine(c.Setup) }

// ForAll checks a property on games of random playable setups, with every setting of the game's table and every
// bot of the catalog in play. The cases are the same in each run, unless -rapid.seed asks for others.
func ForAll(t *testing.T, catalog sim.Catalog, maxPlayers int, property func(*rapid.T, Case)) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		if err := seed.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		id := sim.GameID{Seed: rapid.Uint64().Draw(t, "seed"), Number: rapid.Int64Min(0).Draw(t, "game")}
		c := playableCases(catalog, maxPlayers).Draw(t, "setup")
		c.ID = id
		property(t, c)
	})
}

func playableCases(catalog sim.Catalog, maxPlayers int) *rapid.Generator[Case] {
	return rapid.Custom(func(t *rapid.T) Case {
		for {
			spec := drawRoles(t, catalog.Games[0], maxPlayers) + drawBots(t, catalog)
			setup, rules := Setup(t, catalog, spec), ""
			for _, setting := range setup.Game().Settings[len(setup.Game().Roles):] {
				if setting.Kind != sim.Defined {
					rules += " " + setting.Path() + "=" + setting.Domain.Format(drawValue(t, setting))
				}
			}
			if setup = Changed(t, setup, rules); setup.Validate() == nil {
				return Case{Setup: setup, Spec: spec + rules}
			}
		}
	})
}

// An Inventor is a definition that can draw roles of its own, for [ForAll] to deal.
type Inventor interface {
	sim.Definition
	// Invent returns the changes that define some roles, and deal them to so many players.
	Invent(dice *sim.Rand, players int) string
}

func drawRoles(t *rapid.T, game *sim.Game, maxPlayers int) (spec string) {
	players := rapid.OneOf(rapid.IntRange(3, maxPlayers), rapid.Just(11), rapid.Just(maxPlayers)).Draw(t, "players")
	// Rapid's own numbers lean towards zero, which would deal nearly everyone the first role.
	dice := sim.NewRand(rapid.Uint64().Draw(t, "roles"))
	if inventor, ok := game.Definition.(Inventor); ok {
		return inventor.Invent(&dice, players)
	}
	counts := make([]int, len(game.Roles))
	for range players {
		counts[dice.IntN(len(counts))]++
	}
	for i, count := range counts {
		spec += " " + game.Settings[i].Path() + "=" + strconv.Itoa(count)
	}
	return spec
}

func drawBots(t *rapid.T, catalog sim.Catalog) (spec string) {
	var names, shares []string
	for _, bot := range catalog.Bots {
		names = append(names, bot.Profile().Name)
		shares = append(shares, fmt.Sprintf("%s:%g", bot.Profile().Name, 1/float64(len(catalog.Bots))))
	}
	for _, faction := range catalog.Games[0].Factions {
		if path := " bots." + faction.Key; rapid.Bool().Draw(t, "mixed") {
			draw := rapid.SampledFrom([]sim.Draw{sim.PerPlayer, sim.PerGame}).Draw(t, "draw")
			spec += path + ".mix=" + strings.Join(shares, "+") + path + ".draw=" + draw.String()
		} else {
			spec += path + "=" + rapid.SampledFrom(names).Draw(t, "bot")
		}
	}
	return spec
}

func drawValue(t *rapid.T, setting sim.Setting) sim.Value {
	if rapid.Bool().Draw(t, "usual") {
		return setting.Default
	}
	switch domain := setting.Domain.(type) {
	case sim.Choice:
		return sim.Value(rapid.IntRange(0, len(domain)-1).Draw(t, setting.Key))
	case sim.Subset:
		return sim.Value(rapid.IntRange(0, 1<<len(domain)-1).Draw(t, setting.Key))
	case sim.Count:
		return sim.Value(rapid.IntRange(domain.Min, domain.Max).Draw(t, setting.Key))
	case sim.Reads:
		return rapid.SampledFrom([]sim.Value{0.55, 0.7, sim.MostReads}).Draw(t, setting.Key)
	case sim.Chance:
		return rapid.SampledFrom([]sim.Value{0.1, 0.5, 0.9, 1}).Draw(t, setting.Key)
	}
	t.Fatalf("no way to draw a value for %s", setting.Path())
	return 0
}

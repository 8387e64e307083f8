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
		c := Case{ID: sim.GameID{Seed: rapid.Uint64().Draw(t, "seed"), Number: rapid.Int64Min(0).Draw(t, "game")}}
		c.Spec = playableSpecs(catalog, maxPlayers).Draw(t, "setup")
		c.Setup = Setup(t, catalog, c.Spec)
		property(t, c)
	})
}

func playableSpecs(catalog sim.Catalog, maxPlayers int) *rapid.Generator[string] {
	game := catalog.Games[0]
	return rapid.Custom(func(t *rapid.T) string {
		for {
			spec := drawRoles(t, game, maxPlayers) + drawBots(t, catalog)
			for _, setting := range game.Settings[len(game.Roles):] {
				spec += " " + setting.Path() + "=" + setting.Domain.Format(drawValue(t, setting))
			}
			if Setup(t, catalog, spec).Validate() == nil {
				return spec
			}
		}
	})
}

func drawRoles(t *rapid.T, game *sim.Game, maxPlayers int) (spec string) {
	players := rapid.OneOf(rapid.IntRange(3, maxPlayers), rapid.Just(11), rapid.Just(maxPlayers)).Draw(t, "players")
	// Rapid's own numbers lean towards zero, which would deal nearly everyone the first role.
	dice := sim.NewRand(rapid.Uint64().Draw(t, "roles"))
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
	case sim.Chance:
		return rapid.SampledFrom([]sim.Value{0.1, 0.5, 0.9, 1}).Draw(t, setting.Key)
	}
	t.Fatalf("no way to draw a value for %s", setting.Path())
	return 0
}

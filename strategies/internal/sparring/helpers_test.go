package sparring_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/strategies"
	"github.com/bansha/bansha/strategies/internal/sparring"
)

var catalog = strategies.Catalog()

// must returns the value, and stops the tests if it came with an error.
func must[V any](value V, err error) V {
	if err != nil {
		panic(err)
	}
	return value
}

// load returns the setup that is written "SCENARIO PATH=VALUE …".
func load(catalog sim.Catalog, spec string) sim.Setup {
	words := strings.Fields(spec)
	var changes []sim.Change
	for _, word := range words[1:] {
		path, value, _ := strings.Cut(word, "=")
		changes = append(changes, sim.Change{Path: path, Value: value})
	}
	return must(scenarios.Load(catalog, words[0], changes...))
}

func partnerNamed(setup sim.Setup, name string) sparring.Partner {
	partners := sparring.Partners(setup)
	return partners[slices.IndexFunc(partners, func(p sparring.Partner) bool { return p.Bot.Profile().Name == name })]
}

func play(t *testing.T, setup sim.Setup, games sim.Span) *sim.Tally {
	t.Helper()
	results, err := sim.Runner{Workers: 1}.Run(t.Context(), sim.Job{Setup: setup, Games: games})
	if err != nil {
		t.Fatalf("%s\n%v", scenarios.JSON(setup), err)
	}
	return &results[0].Tally
}

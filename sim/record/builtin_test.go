package record_test

import (
	"flag"
	"testing"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/gametest"
	"github.com/bansha/bansha/strategies"
)

var thorough = flag.Bool("thorough", false, "run the long tests too")

var catalog = strategies.Catalog()

func load(t testing.TB, name string, changes ...sim.Change) sim.Setup {
	t.Helper()
	setup, err := scenarios.Load(catalog, name, changes...)
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

// forBuiltins runs a check on each built-in scenario so many times, or with -thorough on a hundred times as many.
func forBuiltins(t *testing.T, times int64, check func(t *testing.T, setup sim.Setup, n int64)) {
	if *thorough {
		times *= 100
	}
	for _, builtin := range scenarios.Builtins() {
		t.Run(builtin.Name, func(t *testing.T) {
			t.Parallel()
			setup := load(t, builtin.Name)
			for n := range times {
				check(t, setup, n)
			}
		})
	}
}

func TestBotGamesAreRefereedToTheSameEvents(t *testing.T) {
	forBuiltins(t, 2, func(t *testing.T, setup sim.Setup, n int64) {
		gametest.WantSameRecord(t, catalog, setup, sim.GameID{Seed: 1, Number: n})
	})
}

func TestBotsPlayOnFromWhatNoBotWouldDo(t *testing.T) {
	forBuiltins(t, 1, func(t *testing.T, setup sim.Setup, n int64) {
		if n < 10 {
			gametest.HostAtRandom(t, catalog, setup, uint64(n))
		}
	})
}

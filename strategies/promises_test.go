package strategies_test

import (
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/strategies"
)

// What every built-in bot promises, in every game.

func eachBot(t *testing.T, test func(t *testing.T, spec string)) {
	for _, bot := range strategies.Catalog().Bots {
		profile := bot.Profile()
		spec := usualSetups[profile.Game] + " bots=" + profile.Name
		t.Run(profile.Game+"/"+profile.Name, func(t *testing.T) { test(t, spec) })
	}
}

func TestTheCatalogIsValid(t *testing.T) {
	if err := strategies.Catalog().Validate(); err != nil {
		t.Error(err)
	}
}

func wantNoAllocations(t *testing.T, spec string, games int64) {
	t.Helper()
	setup := newSetup(t, spec)
	// One run of many games, since AllocsPerRun rounds its mean down. It counts the runtime's own allocations too, so
	// there are three tries. Each starts afresh, or a log that grew in one would pass in the next.
	count := func() float64 {
		engine, id := setup.Game().NewEngine(setup), sim.GameID{Seed: 1}
		return testing.AllocsPerRun(1, func() {
			for range games {
				engine.Play(id)
				id.Number++
			}
		})
	}
	allocations := count()
	for try := 1; try < 3 && allocations != 0; try++ {
		allocations = count()
	}
	if allocations != 0 {
		t.Errorf("%v allocations in %d games, want 0", allocations, games)
	}
}

func TestNoGameAllocates(t *testing.T) {
	eachBot(t, func(t *testing.T, spec string) { wantNoAllocations(t, spec+" table.absence=5%", 2000) })
	t.Run("star/large table", func(t *testing.T) {
		wantNoAllocations(t, starSetup+" roles.killer=8 roles.townie=30 bots=expert", 50)
	})
}

func TestWorkersNeverChangeATally(t *testing.T) {
	eachBot(t, func(t *testing.T, spec string) {
		job := sim.Job{Setup: newSetup(t, spec), Games: sim.Span{Seed: 7, To: 3000}}
		var tallies []sim.Tally
		for _, workers := range []int{1, 3} {
			results, err := sim.Runner{Workers: workers}.Run(t.Context(), job)
			if err != nil {
				t.Fatal(err)
			}
			tallies = append(tallies, results[0].Tally)
		}
		if tallies[0] != tallies[1] {
			t.Error("1 and 3 workers disagree, so a bot carries something from one game to the next")
		}
	})
}

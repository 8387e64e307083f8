package solve

import (
	"cmp"
	"math"
	"slices"
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/internal/studytest"
	"github.com/bansha/bansha/strategies"
)

// TestSolveFindsWhatAGridFinds plants a weak strategy in a real game, and holds the search for a best response
// against the best point of a grid. With -thorough, the search is that of a default solve and the grid is fine.
func TestSolveFindsWhatAGridFinds(t *testing.T) {
	const late, silence = "bots.guardians.dials.hold_night=3", "bots.town.dials.cop_claims=0"
	const slow, half = "bots.renegades.dials.breakup_night=3", "rules.renegade_goal=half"
	for _, c := range []struct {
		name, scenario string
		sets           []string
		faction        sim.Faction // which is to gain
		dials          []string    // its own; a quick grid has only the first
		least          float64
		quick          bool
	}{
		{"guardians who Hold too late", "nobles", []string{late}, 1, []string{"hold_night", "haste", "patience", "consent"}, 0.10, true},
		{"renegades who break up too late", "nobles", []string{slow, half}, 0, []string{"breakup_night", "secrecy", "stall_night", "candour"}, 0.02, false},
		{"a silent cop", "classic-cop", []string{silence}, 0, []string{"cop_claims", "claim_after"}, 0.02, true},
		{"a silent cop beside a star", "star", []string{silence}, 0, []string{"cop_claims", "claim_after", "bind_above"}, 0.02, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			effort, dials, within := int64(8000), c.dials[:1], 0.03
			if *studytest.Thorough {
				effort, dials, within = 100_000, c.dials, 0.01
			} else if !c.quick {
				t.Skip("needs -thorough")
			}
			setup := studytest.RandomSetup(t, c.scenario, append([]string{"bots=expert"}, c.sets...)...)
			bots := strategies.Catalog().BotsFor(setup.Game())
			s := newSolver(sim.Runner{}, setup, bots, Options{sim.Span{Seed: 1, To: effort}, DefaultTolerance, sim.MaxGames})
			r := responder{s, setup, c.faction, effort}
			planted := s.Matchups.Strategies[c.faction][0]
			found, err := r.best(t.Context(), []Strategy{planted})
			if err != nil {
				t.Fatal(err)
			}
			onGrid := bestOnGrid(t, r, planted, dials)
			rates, err := r.score(t.Context(), s.fresh(effort/2), []Strategy{planted, found, onGrid})
			if err != nil {
				t.Fatal(err)
			}
			gain, gridGain := rates[1]-rates[0], rates[2]-rates[0]
			t.Logf("from %.3f, the search gains %.3f by %v, and the grid %.3f by %v", rates[0], gain, found.Dials, gridGain, onGrid.Dials)
			if gain < c.least || gain < gridGain-within {
				t.Errorf("want a gain of at least %g, and within %g of the grid's", c.least, within)
			}
		})
	}
}

// With no cop there is nothing to learn, and either side can hold the other to the rate of votes cast at random.
func TestSolveFindsTheKnownValueOfClassicMafia(t *testing.T) {
	options := Options{Games: sim.Span{Seed: 1, To: 25_000}, Tolerance: 0.02}
	s, err := Run(t.Context(), sim.Runner{}, strategies.Catalog(), studytest.RandomSetup(t, "classic", "bots=expert"), options)
	if err != nil {
		t.Fatal(err)
	}
	if town := s.Answer.Tally.Wins(0).Rate(); math.Abs(town-0.3521) > 0.015 || !s.Settled {
		t.Errorf("the town wins %.4f, want 0.3521; settled: %t", town, s.Settled)
	}
}

// bestOnGrid plays every point of a grid, and then the better quarter on three times the games, until one is left.
func bestOnGrid(t *testing.T, r responder, start Strategy, dials []string) Strategy {
	steps := [...]int{1: 4, 2: 10, 3: 5, 4: 4}[len(dials)]
	grid := []Strategy{start}
	for _, k := range knobsOf(start.Bot, r.faction) {
		if !slices.Contains(dials, k.Key) {
			continue
		}
		var finer []Strategy
		for _, strategy := range grid {
			for step := range steps + 1 {
				finer = append(finer, strategy.with(k.Dial, k.notch(float64(step)/float64(steps))))
			}
		}
		grid = finer
	}
	for games := int64(500); len(grid) > 1; games *= 3 {
		rates, err := r.score(t.Context(), r.fresh(games), grid)
		if err != nil {
			t.Fatal(err)
		}
		rateOf := func(s Strategy) float64 { return rates[slices.IndexFunc(grid, s.equal)] }
		grid = slices.SortedStableFunc(slices.Values(grid), func(a, b Strategy) int { return cmp.Compare(rateOf(b), rateOf(a)) })[:max(1, len(grid)/4)]
	}
	return grid[0]
}

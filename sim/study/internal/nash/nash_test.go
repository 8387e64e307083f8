package nash

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/bansha/bansha/sim"
)

// table returns the game whose payoffs are listed in the order of Choices, and even habits for it.
func table(sizes []int, payoffs ...[]float64) (Game, Mix) {
	var habits Mix
	for _, size := range sizes {
		habits = append(habits, slices.Repeat([]float64{1}, size))
	}
	return func(choice Choice) []float64 {
		cell := 0
		for player, strategy := range choice {
			cell = cell*sizes[player] + strategy
		}
		return payoffs[cell]
	}, habits
}

func zeroSum(payoffs ...float64) (cells [][]float64) {
	for _, payoff := range payoffs {
		cells = append(cells, []float64{payoff, -payoff})
	}
	return cells
}

func wantMix(t *testing.T, got, want Mix) {
	t.Helper()
	if !floats.EqualApprox(slices.Concat(got...), slices.Concat(want...), 1e-3) {
		t.Errorf("got %.4f, want %.4f", got, want)
	}
}

func TestKnownEquilibria(t *testing.T) {
	root := math.Sqrt(601)
	for name, c := range map[string]struct {
		sizes   []int
		payoffs [][]float64
		want    Mix
	}{
		"one player":       {[]int{3}, [][]float64{{1}, {3}, {2}}, Mix{{0, 1, 0}}},
		"no choice":        {[]int{1, 1}, zeroSum(1), Mix{{1}, {1}}},
		"saddle point":     {[]int{2, 3}, zeroSum(4, 2, 3, 0, 1, 9), Mix{{1, 0}, {0, 1, 0}}},
		"lopsided pennies": {[]int{2, 2}, zeroSum(2, -1, -1, 1), Mix{{0.4, 0.6}, {0.4, 0.6}}},
		"rock, paper, scissors, where rock wins double": {[]int{3, 3}, zeroSum(0, -1, 2, 1, 0, -1, -2, 1, 0),
			Mix{{0.25, 0.5, 0.25}, {0.25, 0.5, 0.25}}},
		"prisoner's dilemma": {[]int{2, 2}, [][]float64{{3, 3}, {0, 5}, {5, 0}, {1, 1}}, Mix{{0, 1}, {0, 1}}},
		"inspection":         {[]int{2, 2}, [][]float64{{0, 1}, {3, 0}, {1, 0}, {1, 4}}, Mix{{0.8, 0.2}, {2. / 3, 1. / 3}}},
		"stag hunt, where the hare is the safer bet": {[]int{2, 2}, [][]float64{{4, 4}, {0, 3}, {3, 0}, {3, 3}}, Mix{{0, 1}, {0, 1}}},
		"battle of the sexes, whose curve forks":     {[]int{2, 2}, [][]float64{{3, 2}, {0, 0}, {0, 0}, {2, 3}}, Mix{{0.6, 0.4}, {0.4, 0.6}}},
		// Each must match the next player's coin, but the last must not match the first's.
		"three players' pennies, with uneven stakes": {[]int{2, 2, 2},
			[][]float64{{1, 2, 0}, {1, 0, 1}, {0, 0, 0}, {0, 1, 1}, {0, 2, 4}, {0, 0, 0}, {3, 0, 4}, {3, 1, 0}},
			Mix{{0.8, 0.2}, {0.75, 0.25}, {1. / 3, 2. / 3}}},
		"three players, whose one equilibrium is irrational": {[]int{2, 2, 2},
			[][]float64{{3, 0, 2}, {1, 0, 0}, {0, 2, 0}, {0, 1, 0}, {0, 1, 0}, {0, 3, 0}, {1, 0, 0}, {2, 0, 3}},
			Mix{{(53 - root) / 46, (root - 7) / 46}, {(root - 13) / 24, (37 - root) / 24}, {(root - 23) / 4, (27 - root) / 4}}},
	} {
		t.Run(name, func(t *testing.T) {
			game, habits := table(c.sizes, c.payoffs...)
			wantMix(t, game.Equilibrium(habits, leastBlur), c.want)
		})
	}
}

func TestHabitBreaksTiesAndPicksAmongEquilibria(t *testing.T) {
	tied, _ := table([]int{2, 2}, zeroSum(1, 1, 1, 1)...)
	wantMix(t, tied.Equilibrium(Mix{{9, 1}, {1, 3}}, leastBlur), Mix{{0.9, 0.1}, {0.25, 0.75}})
	meeting, _ := table([]int{2, 2}, []float64{1, 1}, []float64{0, 0}, []float64{0, 0}, []float64{1, 1})
	wantMix(t, meeting.Equilibrium(Mix{{2, 1}, {2, 1}}, leastBlur), Mix{{1, 0}, {1, 0}})
	wantMix(t, meeting.Equilibrium(Mix{{1, 2}, {1, 2}}, leastBlur), Mix{{0, 1}, {0, 1}})
}

func TestNobodyGainsByLeavingTheEquilibriumOfARandomGame(t *testing.T) {
	for seed := range uint64(60) {
		rand := sim.NewRand(seed)
		sizes, cells := make([]int, 2+rand.IntN(2)), 1
		for player := range sizes {
			sizes[player] = 1 + rand.IntN(5)
			cells *= sizes[player]
		}
		payoffs, levels := make([][]float64, cells), []int{3, 1000}[seed%2] // few levels make many ties
		for cell := range payoffs {
			for range sizes {
				payoffs[cell] = append(payoffs[cell], float64(rand.IntN(levels))/float64(levels))
			}
		}
		game, habits := table(sizes, payoffs...)
		mix := game.Equilibrium(habits, leastBlur)
		if regret := game.Regret(mix); !(regret < 2*leastBlur) {
			t.Errorf("seed %d: a player gains %g by leaving %.3f", seed, regret, mix)
		}
	}
}

func TestSimplifyKeepsARareStrategyThatIsAThreat(t *testing.T) {
	tied, _ := table([]int{2, 2}, zeroSum(1, 1, 1, 1)...)
	wantMix(t, tied.Simplify(Mix{{0.95, 0.05}, {0.5, 0.5}}, 0.01), Mix{{1, 0}, {0.5, 0.5}})
	pennies, _ := table([]int{2, 2}, zeroSum(1, 0, 0, 19)...)
	mix := Mix{{0.95, 0.05}, {0.95, 0.05}}
	wantMix(t, pennies.Simplify(mix, 0.01), mix)
	if regret := pennies.Regret(Mix{{1, 0}, {1, 0}}); regret != 1 {
		t.Errorf("the regret is %g, want 1", regret)
	}
}

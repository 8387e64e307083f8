// Package nash finds a mixed equilibrium of a small game in table form, for any number of players and whatever the
// payoffs add up to. It does not list a game's equilibria: it picks one, by a rule that noise seldom sways.
package nash

import (
	"iter"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// A Choice is a strategy for each player, by its place among that player's.
type Choice []int

// A Mix is, for each player, a number for each strategy: as a rule, the chance of playing it.
type Mix [][]float64

// A Game gives every player's payoff for a choice.
type Game func(Choice) []float64

// Choices yields every choice among the mix's strategies, those with no chance too. It reuses the slice.
func (m Mix) Choices() iter.Seq[Choice] {
	return func(yield func(Choice) bool) {
		choice := make(Choice, len(m))
		for yield(choice) {
			player := len(m) - 1
			for ; player >= 0 && choice[player] == len(m[player])-1; player-- {
				choice[player] = 0
			}
			if player < 0 {
				return
			}
			choice[player]++
		}
	}
}

// Chance returns the chance that all the players but the given ones play their part of the choice.
func (m Mix) Chance(choice Choice, given ...int) float64 {
	chance := 1.0
	for player, strategy := range choice {
		if !slices.Contains(given, player) {
			chance *= m[player][strategy]
		}
	}
	return chance
}

// Payoffs returns what each strategy earns its player against the others' mix.
func (g Game) Payoffs(m Mix) [][]float64 {
	payoffs := m.shape(make([]float64, m.size()))
	for choice := range m.Choices() {
		for player, payoff := range g(choice) {
			payoffs[player][choice[player]] += m.Chance(choice, player) * payoff
		}
	}
	return payoffs
}

// Regret returns the most that any one player gains by leaving the mix.
func (g Game) Regret(m Mix) (most float64) {
	for player, payoffs := range g.Payoffs(m) {
		most = max(most, slices.Max(payoffs)-floats.Dot(payoffs, m[player]))
	}
	return most
}

// Simplify returns the mix without those of its rare strategies that can go while the regret stays within slack.
func (g Game) Simplify(m Mix, slack float64) Mix {
	const rare = 0.1
	slack = max(slack, g.Regret(m))
	for player := range m {
		for strategy := range m[player] {
			if chance := m[player][strategy]; chance > 0 && chance < rare {
				simpler := m.shape(slices.Concat(m...))
				simpler[player][strategy] = 0
				floats.Scale(1/floats.Sum(simpler[player]), simpler[player])
				if g.Regret(simpler) <= slack {
					m = simpler
				}
			}
		}
	}
	return m
}

// size returns the number of strategies of all the players.
func (m Mix) size() int { return m.place(len(m), 0) }

// place numbers the strategies of all the players in one run.
func (m Mix) place(player, strategy int) int {
	for _, strategies := range m[:player] {
		strategy += len(strategies)
	}
	return strategy
}

// shape cuts a number for each place into a slice for each player, without copying.
func (m Mix) shape(flat []float64) Mix {
	shaped := make(Mix, len(m))
	for player := range m {
		shaped[player] = flat[m.place(player, 0):m.place(player+1, 0)]
	}
	return shaped
}

package solve

import (
	"cmp"
	"iter"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/internal/nash"
)

// Matchups is the payoff table: the wins of every faction, for every choice of one strategy each.
type Matchups struct {
	Strategies [][]Strategy // by faction, in the order found
	Shares     [][]float64  // of each strategy in the equilibrium

	seed  uint64 // all cells share deals
	cells map[cellKey][]sim.Share
}

// A cellKey is a [nash.Choice] that can key a map. NoWinner is also the most factions that a game can have.
type cellKey [sim.NoWinner]int

func keyOf(choice nash.Choice) (key cellKey) {
	copy(key[:], choice)
	return key
}

// newMatchups returns an unplayed table of the setup's own strategies and the bots at their defaults.
func newMatchups(setup sim.Setup, bots []sim.Bot, seed uint64) Matchups {
	m := Matchups{Strategies: make([][]Strategy, len(setup.Game().Factions)), seed: seed, cells: map[cellKey][]sim.Share{}}
	for faction := range sim.Faction(len(m.Strategies)) {
		for _, member := range setup.Team(faction).Mix {
			m.add(faction, strategyOf(member, faction))
		}
	}
	for _, faction := range setup.Contenders() {
		for _, bot := range bots {
			if bot.Profile().Plays(faction) {
				m.add(faction, Strategy{Bot: bot})
			}
		}
	}
	return m
}

func (m *Matchups) add(faction sim.Faction, strategy Strategy) (isNew bool) {
	if isNew = !slices.ContainsFunc(m.Strategies[faction], strategy.equal); isNew {
		m.Strategies[faction] = append(m.Strategies[faction], strategy)
	}
	return isNew
}

// conclude fixes the equilibrium, and drops the strategies that came after the last, and were not played in full.
func (m *Matchups) conclude(equilibrium, last nash.Mix) {
	for faction, played := range last {
		m.Strategies[faction] = m.Strategies[faction][:len(played)]
		m.Shares = append(m.Shares, make([]float64, len(played)))
		copy(m.Shares[faction], equilibrium[faction])
	}
}

// Cells yields each choice of strategies, by their places, with the wins of each faction.
func (m *Matchups) Cells() iter.Seq2[[]int, []sim.Share] {
	return func(yield func([]int, []sim.Share) bool) {
		for choice := range nash.Mix(m.Shares).Choices() {
			if !yield(slices.Clone(choice), slices.Clone(m.cells[keyOf(choice)])) {
				return
			}
		}
	}
}

// Versus returns the win rate of a faction's strategy against each of a rival's, while any other faction plays its
// part of the equilibrium.
func (m *Matchups) Versus(faction sim.Faction, strategy int, rival sim.Faction) []float64 {
	mix, rates := nash.Mix(m.Shares), make([]float64, len(m.Shares[rival]))
	for choice := range mix.Choices() {
		if choice[faction] == strategy {
			rates[choice[rival]] += mix.Chance(choice, int(faction), int(rival)) * m.rates(choice)[faction]
		}
	}
	return rates
}

// rates is the table as a [nash.Game].
func (m *Matchups) rates(choice nash.Choice) []float64 {
	rates := make([]float64, len(choice))
	for faction, wins := range m.cells[keyOf(choice)] {
		rates[faction] = wins.Rate()
	}
	return rates
}

// ratesAt returns each faction's win rate under a mix, which may be of the table as it once was.
func (m *Matchups) ratesAt(mix nash.Mix) []float64 {
	rates := make([]float64, len(mix))
	for choice := range mix.Choices() {
		floats.AddScaled(rates, mix.Chance(choice), m.rates(choice))
	}
	return rates
}

// mixOf returns the shares of the setup's own strategies.
func (m *Matchups) mixOf(setup sim.Setup) nash.Mix {
	mix := make(nash.Mix, len(m.Strategies))
	for faction := range sim.Faction(len(mix)) {
		mix[faction] = make([]float64, len(m.Strategies[faction]))
		for _, member := range setup.Team(faction).Mix {
			mix[faction][slices.IndexFunc(m.Strategies[faction], strategyOf(member, faction).equal)] += member.Share
		}
	}
	return mix
}

// playing returns the setup in which each faction draws from its part of the mix.
func (m *Matchups) playing(setup sim.Setup, mix nash.Mix) (sim.Setup, error) {
	changes := []sim.Change{{Path: "name", Value: cmp.Or(setup.Name(), setup.Game().Key) + "-equilibrium"}}
	for faction, shares := range mix {
		var team sim.Team
		for i, strategy := range m.Strategies[faction] {
			if shares[i] > 0 {
				team.Mix = append(team.Mix, sim.Member{Bot: strategy.Bot, Share: shares[i], Dials: strategy.Dials})
			}
		}
		if len(team.Mix) > 1 {
			team.Draw = sim.PerGame
		}
		changes = append(changes, teamChanges(setup.Game(), sim.Faction(faction), team)...)
	}
	return setup.With(changes...)
}

// leaders returns each bot's best strategy in the table against the others' mix, the best first.
func (m *Matchups) leaders(mix nash.Mix, faction sim.Faction) (leaders []Strategy) {
	for _, i := range descending(nash.Game(m.rates).Payoffs(mix)[faction]) {
		strategy := m.Strategies[faction][i]
		if !slices.ContainsFunc(leaders, func(s Strategy) bool { return s.Name() == strategy.Name() }) {
			leaders = append(leaders, strategy)
		}
	}
	return leaders
}

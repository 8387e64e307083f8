package solve

import (
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/internal/nash"
)

// A Lock is a strategy that surely wins most games against every choice of the others' strategies in the table.
type Lock struct {
	Faction  sim.Faction
	Strategy int       // its place
	Worst    sim.Share // its wins where it does worst
}

// Lock returns the lock with the best worst case, if there is any.
func (m *Matchups) Lock() (lock Lock, ok bool) {
	for faction, strategies := range m.Strategies {
		for strategy := range strategies {
			worst, sure := sim.Share{Count: 1, Of: 1}, true
			for choice := range nash.Mix(m.Shares).Choices() {
				if wins := m.cells[keyOf(choice)][faction]; choice[faction] == strategy {
					low, _ := wins.Interval()
					if sure = sure && low > 0.5; wins.Rate() <= worst.Rate() {
						worst = wins
					}
				}
			}
			if sure && worst.Rate() > lock.Worst.Rate() {
				lock, ok = Lock{sim.Faction(faction), strategy, worst}, true
			}
		}
	}
	return lock, ok
}

// A Kingmaker is a faction whose best strategies are alike for itself, and far from alike for another.
type Kingmaker struct {
	Faction, Other sim.Faction
	Low, High      float64 // the other's win rate against those strategies
}

// Kingmaker returns the one that sways another faction's rate most, if that is by over three times the tolerance.
// Where there is one, equilibria that are all within the tolerance can differ in their rates by more.
func (s *Solution) Kingmaker() (most Kingmaker, ok bool) {
	m := &s.Matchups
	for faction, own := range nash.Game(m.rates).Payoffs(m.Shares) {
		var outcomes [][]float64
		for strategy, rate := range own {
			if rate >= slices.Max(own)-s.Tolerance {
				mix := slices.Clone(m.Shares)
				mix[faction] = make([]float64, len(own))
				mix[faction][strategy] = 1
				outcomes = append(outcomes, m.ratesAt(mix))
			}
		}
		for other := range m.Shares {
			k := Kingmaker{sim.Faction(faction), sim.Faction(other), 1, 0}
			for _, rates := range outcomes {
				k.Low, k.High = min(k.Low, rates[other]), max(k.High, rates[other])
			}
			if k.High-k.Low > max(3*s.Tolerance, most.High-most.Low) {
				most, ok = k, true
			}
		}
	}
	return most, ok
}

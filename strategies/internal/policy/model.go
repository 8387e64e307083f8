// Package policy makes a bot's choices from learned weights, and learns them by playing.
//
// A bot lists its decisions in a [Model]. For each, it names the cues that might matter, and the policy adds up a
// weight for every cue that holds. The sum is the log of an option's odds, so close options are mixed. A weight has
// a part for all games, a part for the situation in the game, and a part for each trait of the setup.
//
// Play uses integers only and allocates nothing. The package knows no game's rules.
package policy

import (
	"fmt"

	"github.com/bansha/bansha/sim"
)

// A Name is a member of a small enumeration whose String is its key in a file of weights.
type Name interface {
	~uint8
	fmt.Stringer
}

func namesBelow[N Name](end N) (names []string) {
	for n := range uint8(end) {
		names = append(names, N(n).String())
	}
	return names
}

// A Model is the decisions of one bot. It must be complete before any weights are made for it.
type Model struct {
	factions  []sim.Term
	owner     []sim.Faction // by faction, whose weights it plays
	traits    []string
	decisions []*decision
	cells     int // of a Policy, as are the rows
	rows      int
	weights   int
}

// NewModel returns a model for the game, whose setups are told apart by the traits below end.
func NewModel[Trait Name](game *sim.Game, end Trait) *Model {
	m := &Model{factions: game.Factions, traits: namesBelow(end)}
	for faction := range game.Factions {
		m.owner = append(m.owner, sim.Faction(faction))
	}
	return m
}

// Share has a faction that makes no decisions of its own play and train the owner's weights.
func (m *Model) Share(faction, owner sim.Faction) { m.owner[faction] = owner }

// Traits is the set of a model's traits that one setup has.
type Traits = sim.Set[uint8]

// GoodReads is where a model sets apart the tables that read people well.
const GoodReads = 0.67

// TraitsOf returns the set of the traits that hold, which is indexed by trait.
func TraitsOf(holds []bool) (traits Traits) {
	for trait := range holds {
		traits |= If(uint8(trait), holds[trait])
	}
	return traits
}

// A Situation is one of the few states of a game in which a decision has weights of its own.
type Situation uint8

// Situations is a set of situations.
type Situations = sim.Set[Situation]

// If returns the set of one fact or option if it holds, and otherwise the empty set.
func If[E ~uint8](member E, holds bool) sim.Set[E] {
	var one sim.Set[E] // set apart, so that the test compiles to no branch
	if holds {
		one = 1
	}
	return one << member
}

// A Spec is what decisions of every kind have in common.
type Spec struct {
	Name       string
	Factions   sim.Set[sim.Faction] // who make the decision; each has its own weights
	Situations Situation            // how many; 0 stands for 1
}

// A decision has a row of cells for each situation, and in it a cell for each cue. A cell holds a weight for each
// lane: one for a seat or a belief, and for a menu one for each option but the first, which stands at 0.
type decision struct {
	Spec
	cues, lanes []string
	prior       []cell         // a row
	assumed     sim.Set[uint8] // the cues that have a prior
	firstCell   int
	firstRow    int
	firstWeight map[sim.Faction]int
}

func (m *Model) add(spec Spec, cues, lanes []string) *decision {
	spec.Situations = max(spec.Situations, 1)
	d := &decision{Spec: spec, cues: cues, lanes: lanes, prior: make([]cell, len(cues)), firstCell: m.cells, firstRow: m.rows, firstWeight: map[sim.Faction]int{}}
	m.decisions, m.cells, m.rows = append(m.decisions, d), m.cells+int(d.Situations)*len(cues), m.rows+int(d.Situations)
	for faction := range spec.Factions.All() {
		d.firstWeight[faction] = m.weights
		m.weights += len(cues) * len(lanes) * m.parts(d)
	}
	return d
}

// parts returns how many parts each of the decision's weights has: the common one, the traits', the situations'.
func (m *Model) parts(d *decision) int { return 1 + len(m.traits) + int(d.Situations) }

// row returns where the situation's cells start.
func (d *decision) row(s Situation) int { return d.firstCell + int(s)*len(d.cues) }

// A Lean adds to the weight of one cue in some situations.
type Lean struct {
	decision   *decision
	situations Situations // 0 for all
	cue        uint8
	weights    cell
}

// In returns the lean for those situations only.
func (l Lean) In(situations Situations) Lean {
	l.situations = situations
	return l
}

// Assume makes the leans the model's prior: how it plays before any training, and what training is drawn back to.
// A prior holds in every situation.
func (m *Model) Assume(leans ...Lean) {
	for _, lean := range leans {
		lean.decision.prior[lean.cue] += lean.weights
		lean.decision.assumed = lean.decision.assumed.With(lean.cue)
	}
}

package learners

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/strategies/internal/policy"
)

// A Learner is a model, and the bot that plays it.
type Learner struct {
	Model *policy.Model
	Prior []policy.Lean // the model's, which favours the advice
	Bot   func(name string, help sim.Text, policy PolicyFor) sim.Bot
}

// PolicyFor returns the policy of one worker's players.
type PolicyFor func(*sim.Commons) *policy.Policy

// A Model is the decisions of a learner that plays one faction, and is advised by another bot.
//
// The advice is a cue like any other, so each enumeration keeps room for it. Cue 0 is the advised seat. Facts 0 to 3
// say which option of a menu is advised, and one of them always holds.
type Model[Cue, Fact policy.Name] struct {
	model *policy.Model
	prior []policy.Lean
	spec  policy.Spec
	cues  Cue
	facts Fact
	trust float64
}

// NewModel returns a model of the cues and facts below those given. It starts out favouring advice by trust, in log odds.
func NewModel[Cue, Fact policy.Name](game *sim.Game, faction sim.Faction, situations policy.Situation, cues Cue, facts Fact, trust float64) *Model[Cue, Fact] {
	var noTraits Fact // a learner is trained in one setup
	spec := policy.Spec{Factions: sim.SetOf(faction), Situations: situations}
	return &Model[Cue, Fact]{model: policy.NewModel(game, noTraits), spec: spec, cues: cues, facts: facts, trust: trust}
}

// Learner completes the model.
func (m *Model[Cue, Fact]) Learner(bot func(string, sim.Text, PolicyFor) sim.Bot) Learner {
	m.model.Assume(m.prior...)
	return Learner{m.model, m.prior, bot}
}

// Pick adds the choice of a seat.
func (m *Model[Cue, Fact]) Pick(name string) policy.Pick[Cue] {
	m.spec.Name = name
	pick := policy.NewPick(m.model, m.spec, m.cues)
	m.prior = append(m.prior, pick.Toward(0, m.trust))
	return pick
}

// Menu adds the choice between doing nothing and up to three options.
func (m *Model[Cue, Fact]) Menu(name string, options ...string) policy.Menu[Fact] {
	m.spec.Name = name
	menu := policy.NewMenu(m.model, m.spec, m.facts, options...)
	for i := range options {
		option := policy.Option(i + 1)
		m.prior = append(m.prior, menu.Toward(option, 0, -m.trust), menu.Toward(option, Fact(option), m.trust))
	}
	return menu
}

// Whether adds the choice of yes or no.
func (m *Model[Cue, Fact]) Whether(name string) policy.Menu[Fact] { return m.Menu(name, "yes") }

// A Mind is one player's policy, and what the player sees as it decides.
type Mind[Cue, Fact policy.Name] struct {
	Policy    *policy.Policy
	Situation policy.Situation
	Cues      []sim.Seats // by Cue
	Facts     sim.Set[Fact]
}

// Note adds the fact, if it holds.
func (m *Mind[Cue, Fact]) Note(fact Fact, holds bool) { m.Facts |= If(holds, sim.SetOf(fact)) }

// Pick returns one of the seats, or NoSeat if there is none.
func (m *Mind[Cue, Fact]) Pick(d policy.Pick[Cue], seats sim.Seats, advice sim.Seat, r *sim.Rand) sim.Seat {
	m.Cues[0] = advice.Set()
	return d.Among(m.Policy, m.Situation, seats, m.Cues, r)
}

// Choose returns one of the open options.
func (m *Mind[Cue, Fact]) Choose(d policy.Menu[Fact], open policy.Options, advice policy.Option, r *sim.Rand) policy.Option {
	return d.Choose(m.Policy, m.Situation, open, m.Facts.With(Fact(advice)), r)
}

// Whether answers yes or no.
func (m *Mind[Cue, Fact]) Whether(d policy.Menu[Fact], advice bool, r *sim.Rand) bool {
	const no, yes = 0, 1
	if advice {
		return d.Whether(m.Policy, m.Situation, m.Facts.With(yes), r)
	}
	return d.Whether(m.Policy, m.Situation, m.Facts.With(no), r)
}

// Together returns the nth stream of the day's dice. Players who draw a choice from it try the same thing on the same
// day. Otherwise they would never learn what takes a majority, since one stray vote changes nothing.
func Together(dice sim.Rand, n int) sim.Rand {
	for range n + 1 { // the first roll is left to Draw
		dice.Uint64()
	}
	return sim.NewRand(dice.Uint64())
}

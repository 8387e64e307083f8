package starbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies/internal/policy"
)

// Most beliefs are fitted to how often killers really say such things, which takes far fewer games than learning them
// from wins. So as soon as a lie comes into use it is doubted, and the killers settle on telling it as often as it pays.

// A wariness is such a belief, with a floor. Trust in what killers have not been seen to fake is the first thing that a
// new opponent would try.
type wariness struct {
	policy.Belief[fact]
	least float64
}

// A suspicion is one use of a belief: its factor went to a world once for each killer among some seats.
type suspicion struct {
	belief    *wariness
	situation policy.Situation
	facts     facts

	among             sim.Seats
	ifTown, ifKillers sim.Seats // what else the world had to hold
}

func (s *suspicion) times(killers sim.Seats) float64 {
	if killers&s.ifTown != 0 || s.ifKillers&^killers != 0 {
		return 0
	}
	return float64((killers & s.among).Len())
}

// hindsight is kept in training only. It knows the truth, which no choice may read.
type hindsight struct {
	town       sim.Seats
	suspicions []drawn
}

type drawn struct {
	suspicion
	floored bool
}

// suspect draws the factor of a suspicion.
func (d *deduction) suspect(s suspicion, lot sim.Rand) float64 {
	factor := s.belief.Factor(d.judge, s.situation, s.facts, &lot)
	if d.judge.Learns() {
		d.hindsight.suspicions = append(d.hindsight.suspicions, drawn{s, factor < s.belief.least})
	}
	return max(factor, s.belief.least)
}

// review holds each suspicion so far against the truth, as a vote opens.
func (d *deduction) review() {
	killers := d.everyone &^ d.hindsight.town
	// Some of the town may not be in training. And once the truth has been dropped, no factor can bring it back.
	if killers.Len() != d.rules.Dealt[star.Killer] || !d.current.Allows(killers) {
		return
	}
	for i := range d.hindsight.suspicions {
		s := &d.hindsight.suspicions[i]
		if !s.floored { // or the belief could sink without end, to no effect
			s.belief.Correct(d.judge, s.situation, s.facts, s.times(killers)-d.current.Mean(s.times))
		}
	}
}

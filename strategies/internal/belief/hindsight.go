package belief

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/strategies/internal/policy"
	"github.com/bansha/bansha/strategies/internal/posterior"
)

// hindsight is kept in training only. It knows the truth, which no method gives away.
type hindsight[Fact policy.Name] struct {
	town, team sim.Seats // those who are in training
	teamPolicy *policy.Policy
	uses       []drawn[Fact]
}

type drawn[Fact policy.Name] struct {
	Use[Fact]
	floored bool
}

// InTraining reports whether anybody at the table learns. If not, Review and NoteLuck have nothing to do.
func (j *Judge[Fact]) InTraining() bool { return j.town|j.team != 0 }

// killers returns the truth, unless those in training do not make up a whole side of a table with so many.
func (j *Judge[Fact]) killers(everyone sim.Seats, counts sim.Set[uint8]) (_ sim.Seats, known bool) {
	if others := everyone &^ j.town; counts.Has(uint8(others.Len())) {
		return others, true
	}
	return j.team, j.team != 0 && counts.Has(uint8(j.team.Len()))
}

// Review holds each use of a belief against the truth. The odds are those of the worlds, and are true of the judged seats.
func (j *Judge[Fact]) Review(everyone sim.Seats, counts sim.Set[uint8], worlds *posterior.Worlds, odds *posterior.Odds, judged sim.Seats) {
	killers, known := j.killers(everyone, counts)
	if !known || !worlds.Allows(killers) { // once the truth has been dropped, no factor can bring it back
		return
	}
	for i := range j.uses {
		u := &j.uses[i]
		if (u.Among|u.IfTown|u.IfKillers)&^judged != 0 {
			continue
		}
		// Below its floor a belief could sink without end, to no effect.
		if surprise := u.Times(killers) - u.expected(worlds, odds); surprise > 0 || !u.floored {
			u.Belief.Correct(j.Policy, u.Situation, u.Facts, surprise)
		}
	}
}

// NoteLuck tells the pupils how lucky the town was, that the day's vote first fell on the suspect and not on another of
// its peers, whom only their looks tell apart. The stake is what a hit is worth to the town, by the number of killers alive.
// The luck has a mean of 0 whatever was chosen before, so to take it off a game's result leaves less noise, and no bias.
func (j *Judge[Fact]) NoteLuck(everyone sim.Seats, counts sim.Set[uint8], odds *posterior.Odds, suspect sim.Seat, peers sim.Seats, stake func(killers sim.Seats) float64) {
	killers, known := j.killers(everyone, counts)
	_, expected := odds.Summary(peers)
	if !known || !peers.Has(suspect) || expected == 0 {
		return
	}
	chance := min(1, odds[suspect]*float32((killers&peers).Len())/expected)
	if peers&^killers == 0 {
		chance = 1
	}
	luck := stake(killers) * float64(float32((killers&suspect.Set()).Len())-chance)
	if j.Policy.Learns() {
		j.Policy.Luck(luck)
	}
	if j.team == killers {
		j.teamPolicy.Luck(-luck)
	}
}

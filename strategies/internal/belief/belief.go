// Package belief holds what the town thinks of liars, and fits it to what they do.
//
// A belief says how much likelier some word or deed is of a hidden team than of the town. In training, each use of one is
// held against the truth as a vote opens, which takes far fewer games than learning it from wins. So as soon as a lie comes
// into use it is doubted, and the team settles on telling it as often as it pays. The package knows no game's rules.
package belief

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/strategies/internal/policy"
	"github.com/bansha/bansha/strategies/internal/posterior"
)

// A Fitted is such a belief.
type Fitted[Fact policy.Name] struct {
	policy.Belief[Fact]
	// Least is its floor. Trust in what has not been seen faked is the first thing that a new opponent would try.
	Least float64
}

// A Use is one use of a belief: its factor went to a world once for each killer among some seats.
type Use[Fact policy.Name] struct {
	Belief    *Fitted[Fact]
	Situation policy.Situation
	Facts     sim.Set[Fact]

	Among             sim.Seats
	IfTown, IfKillers sim.Seats // what else the world had to hold
}

// Times returns how often the factor goes to a world.
func (u *Use[Fact]) Times(killers sim.Seats) float64 {
	if killers&u.IfTown != 0 || u.IfKillers&^killers != 0 {
		return 0
	}
	return float64((killers & u.Among).Len())
}

// expected returns the mean of Times. A seat that is not named is taken to have nothing to do with the others.
func (u *Use[Fact]) expected(worlds *posterior.Worlds, odds *posterior.Odds) float64 {
	if given := u.IfTown | u.IfKillers; given != 0 && (given|u.Among)&^worlds.Named() == 0 {
		return worlds.Mean(u.Times)
	}
	_, times := odds.Summary(u.Among)
	for seat := range u.IfTown.All() {
		times *= 1 - odds[seat]
	}
	for seat := range u.IfKillers.All() {
		times *= odds[seat]
	}
	return float64(times)
}

// A Judge draws the beliefs of one table, which are as public as its other conventions.
type Judge[Fact policy.Name] struct {
	// Policy is the town's, or else what the team takes a town's to be.
	Policy *policy.Policy
	hindsight[Fact]
}

// Reset starts a game.
func (j *Judge[Fact]) Reset() { *j = Judge[Fact]{hindsight: hindsight[Fact]{uses: j.uses[:0]}} }

// SeatTown seats a player of the town.
func (j *Judge[Fact]) SeatTown(seat sim.Seat, own *policy.Policy) {
	if j.Policy = own; own.Learns() {
		j.town = j.town.With(seat)
	}
}

// SeatTeam seats a member of a team.
func (j *Judge[Fact]) SeatTeam(team sim.Seats, own, usualTown *policy.Policy) {
	if j.Policy == nil {
		j.Policy = usualTown
	}
	if own.Learns() {
		j.team, j.teamPolicy = team, own
	}
}

// Factor draws the belief's factor by the lot. Without a lot it is the usual one.
func (j *Judge[Fact]) Factor(u Use[Fact], lot *sim.Rand) float64 {
	factor := u.Belief.Factor(j.Policy, u.Situation, u.Facts, lot)
	if j.Policy.Learns() {
		j.uses = append(j.uses, drawn[Fact]{u, factor < u.Belief.Least})
	}
	return max(factor, u.Belief.Least)
}

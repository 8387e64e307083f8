package mafia

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/seatpick"
)

// Random is the player that never talks and makes every choice at random. Known win rates rest on its exact
// behaviour, which is therefore part of the rules. A new bot can embed it, and replace its choices one by one.
type Random struct{}

// Sit implements [Player].
func (*Random) Sit(View) {}

// Vote implements [Player].
func (*Random) Vote(v View, candidates sim.Seats) sim.Seat {
	if seatpick.Fits(uint64(candidates)) { // Pick's usual case, spelt out so that it inlines into the poll
		members := seatpick.Of(uint64(candidates))
		return sim.Seat(members.At(v.Rand().IntN(members.Len())))
	}
	return candidates.Pick(v.Rand())
}

// Kill implements [Player].
func (*Random) Kill(v View, killers sim.Seats) (killer, victim sim.Seat) {
	return killers.Pick(v.Rand()), (v.Alive() &^ v.Team()).Pick(v.Rand())
}

// Order implements [Player].
func (*Random) Order(v View, open Abilities) Order {
	ability := open.Pick(v.Rand())
	return Order{ability, v.Targets(ability).Pick(v.Rand())}
}

// Trigger implements [Player].
func (r *Random) Trigger(v View, open Abilities) Order { return r.Order(v, open) }

// Stand implements [Elector].
func (*Random) Stand(v View) bool { return v.Rand().Chance(0.5) }

// Elect implements [Elector].
func (*Random) Elect(v View, candidates sim.Seats) sim.Seat { return candidates.Pick(v.Rand()) }

// Heir implements [Elector].
func (*Random) Heir(v View) sim.Seat { return v.Alive().Pick(v.Rand()) }

// Move implements [Mover].
func (r *Random) Move(v View, open Abilities, maySelfDestruct bool) Move {
	switch {
	case !v.Rand().Chance(0.25):
		return Move{}
	case maySelfDestruct && v.Rand().IntN(open.Len()+1) == 0:
		return Move{SelfDestruct: true}
	}
	return Move{Order: r.Order(v, open)}
}

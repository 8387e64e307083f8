package star

import "github.com/bansha/bansha/sim"

// Random is the player that never talks and makes every choice at random. Known win rates rest on its exact
// behaviour, which is therefore part of the rules. A new bot can embed it, and replace its choices one by one.
type Random struct{}

// Sit implements [Player].
func (*Random) Sit(View) {}

// Vote implements [Player].
func (*Random) Vote(v View, candidates sim.Seats) sim.Seat {
	return candidates.Without(v.Seat()).Pick(v.Rand())
}

// Order implements [Player].
func (*Random) Order(v View, open Abilities) Order {
	ability := open.Pick(v.Rand())
	targets := v.Targets(ability) &^ v.Team().Without(v.Seat())
	if unnamed := targets &^ v.Named(); unnamed != 0 {
		targets = unnamed
	}
	return Order{Ability: ability, Target: targets.Pick(v.Rand())}
}

// Miracle implements [Player].
func (*Random) Miracle(v View, _ sim.Seat, open Abilities) Ability {
	return open.With(NoAbility).Pick(v.Rand())
}

// Possess implements [Player].
func (*Random) Possess(v View, targets sim.Seats) sim.Seat { return halfTheTime(v, targets) }

// Bind implements [Player].
func (*Random) Bind(v View, targets sim.Seats) sim.Seat { return halfTheTime(v, targets) }

// Heir implements [Player].
func (*Random) Heir(v View, others sim.Seats) sim.Seat { return others.Pick(v.Rand()) }

func halfTheTime(v View, targets sim.Seats) sim.Seat {
	if v.Rand().IntN(2) == 0 {
		return sim.NoSeat
	}
	return targets.Pick(v.Rand())
}

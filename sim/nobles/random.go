package nobles

import "github.com/bansha/bansha/sim"

// Random is the player that never talks and makes every choice at random. Known win rates rest on its exact
// behaviour, which is therefore part of the rules. A new bot can embed it, and replace its choices one by one.
type Random struct{}

// Sit implements [Player].
func (*Random) Sit(View) {}

// TrueLove implements [Player].
func (*Random) TrueLove(v View, others sim.Seats) sim.Seat { return others.Pick(v.Rand()) }

// Vote implements [Player].
func (*Random) Vote(v View, candidates sim.Seats) sim.Seat {
	return candidates.Without(v.Seat()).Pick(v.Rand())
}

// Orders implements [Player].
func (*Random) Orders(v View, open Abilities) Orders {
	coinFlips := Abilities(v.Rand().Uint64()) // one for each ability
	orders := Orders{Use: open & coinFlips}
	if orders.Use.Has(Elope) {
		orders.ElopeWith = v.Targets(Elope).Pick(v.Rand())
	}
	if orders.Use.Has(NTR) {
		orders.NTROn = v.Targets(NTR).Pick(v.Rand())
	}
	return orders
}

// Barbecue implements [Player].
func (*Random) Barbecue(v View, targets sim.Seats) sim.Seat {
	if others := targets &^ v.Team(); others != 0 {
		return others.Pick(v.Rand())
	}
	return v.Seat()
}

// Accept implements [Player].
func (*Random) Accept(v View, suitors sim.Seats) sim.Seat {
	if v.Rand().IntN(suitors.Len()+1) == 0 {
		return sim.NoSeat
	}
	return suitors.Pick(v.Rand())
}

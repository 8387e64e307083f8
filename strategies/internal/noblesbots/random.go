package noblesbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
)

var randomBot = nobles.Bot{
	Name: "random",
	Help: sim.T("Never talks, and makes every choice at random. A yardstick, not a player.", "从不发言，一切选择都随机。只是标尺，不像真人。"),
	New:  func(nobles.Seating) nobles.Player { return &random{} },
}

// random is the yardstick: known values rest on its exact behaviour, so that must not change.
type random struct{}

func (*random) Sit(nobles.View) {}

func (*random) TrueLove(v nobles.View, others sim.Seats) sim.Seat { return others.Pick(v.Rand()) }

func (*random) Vote(v nobles.View, candidates sim.Seats) sim.Seat {
	return candidates.Without(v.Seat()).Pick(v.Rand())
}

func (*random) Orders(v nobles.View, open nobles.Abilities) nobles.Orders {
	coinFlips := nobles.Abilities(v.Rand().Uint64()) // one for each ability
	orders := nobles.Orders{Use: open & coinFlips}
	if orders.Use.Has(nobles.Elope) {
		orders.ElopeWith = v.Targets(nobles.Elope).Pick(v.Rand())
	}
	if orders.Use.Has(nobles.NTR) {
		orders.NTROn = v.Targets(nobles.NTR).Pick(v.Rand())
	}
	return orders
}

func (*random) Barbecue(v nobles.View, targets sim.Seats) sim.Seat {
	if others := targets &^ v.Team(); others != 0 {
		return others.Pick(v.Rand())
	}
	return v.Seat()
}

func (*random) Accept(v nobles.View, suitors sim.Seats) sim.Seat {
	if v.Rand().IntN(suitors.Len()+1) == 0 {
		return sim.NoSeat
	}
	return suitors.Pick(v.Rand())
}

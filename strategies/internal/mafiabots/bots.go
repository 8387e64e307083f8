package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
)

// All returns the bots, weakest first.
func All() []sim.Bot { return []sim.Bot{randomBot, casualBot, expertBot} }

var randomBot = mafia.Bot{
	Name: "random",
	Help: sim.T("Never talks, and makes every choice at random. A yardstick, not a player.", "从不发言，一切选择都随机。只是标尺，不像真人。"),
	New:  func(mafia.Seating) mafia.Player { return &mafia.Random{} },
}

// prefer narrows the seats by each wish in turn, and skips a wish that would leave none.
func prefer(seats sim.Seats, wishes ...sim.Seats) sim.Seats {
	for _, wish := range wishes {
		if seats&wish != 0 {
			seats &= wish
		}
	}
	return seats
}

// times is a product that no processor may fuse with a sum, since that would change its last bit, and so some game.
func times(a, b float64) float64 { return float64(a * b) }

// when returns x if something holds, and otherwise 0.
func when(holds bool, x float64) float64 {
	if holds {
		return x
	}
	return 0
}

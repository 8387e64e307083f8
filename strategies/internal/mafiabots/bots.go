package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
)

// All returns the bots, weakest first.
func All() []sim.Bot { return []sim.Bot{randomBot, Casual, expertBot} }

var randomBot = mafia.Bot{
	Name: "random",
	Help: sim.T("Never talks, and makes every choice at random. A yardstick, not a player.", "从不发言，一切选择都随机。只是标尺，不像真人。"),
	New:  func(mafia.Seating) mafia.Player { return &mafia.Random{} },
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

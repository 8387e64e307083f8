// Package mafiabots holds the built-in bots for the game whose roles the host defines.
package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
)

// All returns the bots, weakest first.
func All() []sim.Bot {
	casual, expert := randomBot, randomBot
	casual.Name, expert.Name = "casual", "expert"
	return []sim.Bot{randomBot, casual, expert}
}

var randomBot = mafia.Bot{
	Name: "random",
	Help: sim.T("Never talks, and makes every choice at random. A yardstick, not a player.", "从不发言，一切选择都随机。只是标尺，不像真人。"),
	New:  func(mafia.Seating) mafia.Player { return &mafia.Random{} },
}

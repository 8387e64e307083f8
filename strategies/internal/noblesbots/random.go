package noblesbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
)

// Random is the bot of that name.
var Random = nobles.Bot{
	Name: "random",
	Help: sim.T("Never talks, and makes every choice at random. A yardstick, not a player.", "从不发言，一切选择都随机。只是标尺，不像真人。"),
	New:  func(nobles.Seating) nobles.Player { return &nobles.Random{} },
}

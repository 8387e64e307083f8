package starbots

import "github.com/bansha/bansha/sim"

// All returns the bots, weakest first.
func All() []sim.Bot { return []sim.Bot{randomBot, casualBot, expertBot} }

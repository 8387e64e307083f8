// Package starbots holds the built-in bots for Star Mafia.
package starbots

import "github.com/bansha/bansha/sim"

// All returns the bots, weakest first.
func All() []sim.Bot { return []sim.Bot{randomBot} }

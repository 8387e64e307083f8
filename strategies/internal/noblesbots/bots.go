// Package noblesbots holds the built-in bots for Single Nobles.
package noblesbots

import "github.com/bansha/bansha/sim"

// All returns the bots, weakest first.
func All() []sim.Bot { return []sim.Bot{randomBot} }

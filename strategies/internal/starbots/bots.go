package starbots

import "github.com/bansha/bansha/sim"

// All returns the bots, weakest first.
func All() []sim.Bot { return []sim.Bot{randomBot, casualBot, expertBot} }

// prefer returns those of the seats that are also favoured, or all of them if none is.
func prefer(seats, favoured sim.Seats) sim.Seats {
	if both := seats & favoured; both != 0 {
		return both
	}
	return seats
}

// Package starbots holds the built-in bots for Star Mafia.
//
// The talking bots are built from three parts. A thread is the public record, read once for the whole table.
// A diary is what one seat was told in private. A deduction, which only the expert has, turns the thread into odds
// on who the killers are. What the expert believes of each kind of claim, and what it chooses, it has been trained to.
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

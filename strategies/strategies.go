// Package strategies lists the built-in games and their bots. The bots themselves are in a package for each game.
package strategies

import (
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies/internal/noblesbots"
	"github.com/bansha/bansha/strategies/internal/starbots"
)

// Catalog returns every built-in game and bot.
func Catalog() sim.Catalog {
	return sim.Catalog{
		Games:      []*sim.Game{nobles.Game(), star.Game()},
		Bots:       slices.Concat(noblesbots.All(), starbots.All()),
		DefaultBot: "expert",
		Levels:     []string{"casual", "expert"},
	}
}

// Package strategies lists the built-in games and their bots. The bots themselves are in a package for each game.
package strategies

import (
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/sim/nobles"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies/internal/mafiabots"
	"github.com/bansha/bansha/strategies/internal/noblesbots"
	"github.com/bansha/bansha/strategies/internal/sparring"
	"github.com/bansha/bansha/strategies/internal/starbots"
	"github.com/bansha/bansha/strategies/internal/warmup"
)

// Catalog returns every built-in game and bot.
func Catalog() sim.Catalog {
	return sim.Catalog{
		Games:        []*sim.Game{nobles.Game(), star.Game(), mafia.Game()},
		Bots:         slices.Concat(noblesbots.All(), starbots.All(), mafiaBots()),
		DefaultBot:   "expert",
		Levels:       []string{"casual", "expert"},
		Crowds:       crowds(),
		DefaultCrowd: "regulars",
		Sparring:     sparring.Gym{},
		BotNames: []sim.Term{
			sim.NewTerm("random", "random", "随机"), sim.NewTerm("casual", "casual", "普通玩家"), sim.NewTerm("expert", "expert", "高手"),
		},
	}
}

// Nobles returns the built-in bot of Single Nobles with that name, to wrap or to copy. It panics if there is none.
func Nobles(name string) nobles.Bot { return named(noblesbots.All(), name).(nobles.Bot) }

// Star returns the built-in bot of Star Mafia with that name, to wrap or to copy. It panics if there is none.
func Star(name string) star.Bot { return named(starbots.All(), name).(star.Bot) }

// Mafia returns the built-in bot with that name for the host's own roles, to wrap or to copy. It panics if there is none.
func Mafia(name string) mafia.Bot { return named(mafiaBots(), name).(mafia.Bot) }

// mafiaBots gives the expert its warm-up, whose sparring partners its own package does not know.
func mafiaBots() []sim.Bot {
	bots := mafiabots.All()
	expert := named(bots, "expert").(mafia.Bot)
	expert.WarmUp = warmup.Mafia
	return append(bots[:len(bots)-1], expert)
}

func named(bots []sim.Bot, name string) sim.Bot {
	i := slices.IndexFunc(bots, func(b sim.Bot) bool { return b.Profile().Name == name })
	if i < 0 {
		panic("strategies: no built-in bot is named " + name)
	}
	return bots[i]
}

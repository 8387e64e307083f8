package sparring

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/sim/nobles"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies/internal/mafiabots"
	"github.com/bansha/bansha/strategies/internal/policy"
	"github.com/bansha/bansha/strategies/internal/sparring/mafiaspar"
	"github.com/bansha/bansha/strategies/internal/sparring/noblesspar"
	"github.com/bansha/bansha/strategies/internal/sparring/starspar"
)

// A Partner is a bot that plays one faction.
type Partner struct {
	Bot       sim.Bot
	Forbidden bool            // a host would not allow what it does
	Weights   *policy.Weights // what it has learned; nil if it is written
}

// Faction returns the faction that the partner plays.
func (p Partner) Faction() sim.Faction { return p.Bot.Profile().Factions.First() }

// Partners returns the written partners of the setup's factions. Apart from its trick, each plays as the faction's own bot does.
func Partners(setup sim.Setup) (partners []Partner) {
	for _, faction := range setup.Contenders() {
		for _, partner := range Around(setup.Team(faction).Mainstay().Bot) {
			if partner.Faction() == faction {
				partners = append(partners, partner)
			}
		}
	}
	return partners
}

// Around returns the written partners of a bot's game, which leave all but their tricks to that bot.
func Around(inner sim.Bot) (partners []Partner) {
	var allowed, forbidden []sim.Bot
	switch inner := inner.(type) {
	case star.Bot:
		allowed = starspar.Written(inner)
	case mafia.Bot:
		allowed = mafiaspar.Written(inner, mafiabots.Casual)
	case nobles.Bot:
		allowed, forbidden = noblesspar.Written(inner)
	}
	for _, bot := range allowed {
		partners = append(partners, Partner{Bot: bot})
	}
	for _, bot := range forbidden {
		partners = append(partners, Partner{Bot: bot, Forbidden: true})
	}
	return partners
}

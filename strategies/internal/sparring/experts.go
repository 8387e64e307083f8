package sparring

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/strategies/internal/mafiabots"
	"github.com/bansha/bansha/strategies/internal/noblesbots"
	"github.com/bansha/bansha/strategies/internal/policy"
	"github.com/bansha/bansha/strategies/internal/starbots"
)

// An Expert is one game's learned bot, as a trainer needs it.
type Expert struct {
	Game    string // its key
	Model   *policy.Model
	Trained *policy.Brain
	// Bot returns the expert with that brain. If factions are named, it is a challenger that plays only those.
	Bot func(name string, brain *policy.Brain, factions ...sim.Faction) sim.Bot
}

// The experts.
var (
	NoblesExpert = newExpert(noblesbots.Model, noblesbots.Trained, noblesbots.Expert)
	StarExpert   = newExpert(starbots.Model, starbots.Trained, starbots.Expert)
	MafiaExpert  = newExpert(mafiabots.Model, mafiabots.Trained, mafiabots.Expert)
)

func newExpert[G sim.BotGame[P, T], P, T, R any](model *policy.Model, trained *policy.Brain, build func(string, *policy.Brain) sim.GameBot[G, P, T, R]) Expert {
	var game G
	return Expert{game.Key(), model, trained, func(name string, brain *policy.Brain, factions ...sim.Faction) sim.Bot {
		bot := build(name, brain)
		if bot.Factions = sim.SetOf(factions...); factions != nil {
			bot.Help = learnerHelp
		}
		return bot
	}}
}

func expertOf(game *sim.Game) (_ Expert, found bool) {
	for _, expert := range []Expert{NoblesExpert, StarExpert, MafiaExpert} {
		if expert.Game == game.Key {
			return expert, true
		}
	}
	return Expert{}, false
}

package league

import (
	"fmt"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies/internal/policy"
	"github.com/bansha/bansha/strategies/internal/sparring"
	"github.com/bansha/bansha/strategies/internal/starbots"
)

var starCourse = Course{
	Game: star.Game(), Model: starbots.Model, Trained: starbots.Trained,
	Expert: func(name string, brain *policy.Brain, factions ...sim.Faction) sim.Bot {
		bot := starbots.Expert(name, brain)
		bot.Factions = sim.SetOf(factions...)
		return bot
	},
	Anchors:          []string{usualStar, nightStar, classicCop, nightStar}, // the hardest twice
	ReadingAnchors:   []string{usualStar, "roles.killer=3 roles.cop=1 roles.doctor=1 roles.townie=8"},
	Draw:             drawStar,
	Learners:         []sparring.Training{{Scratch: true}, {Scratch: true}, {}},
	WrittenHeadStart: 0.075,
	Reading:          starbots.ReadingTraits,
	Steps:            3000, ReadingSteps: 800, Rate: 0.012, Temperature: 0.002, Decay: 3e-6,
}

const (
	usualStar = "roles.killer=2 roles.cop=1 roles.doctor=1 roles.townie=9"
	nightStar = "roles.killer=2 roles.cop=1 roles.doctor=2 roles.townie=4 rules.first_phase=night rules.self_heal=barred"
	classic   = " rules.stars=0 rules.without=poison,seal,track,pray rules.killer_actions=team rules.reveal=role" +
		" rules.town_critical=off rules.killer_critical=off"
	hostKills  = " rules.idle_killers=host_kills"
	classicCop = "roles.killer=2 roles.cop=1 roles.townie=6" + classic + hostKills
)

// drawStar favours the anchors, and then their neighbours, which the studies play most.
func drawStar(dice *sim.Rand) string {
	var changes string
	variety := 0.0
	switch x := dice.Float64(); {
	case x < 0.26:
		changes = oneOf(dice, usualStar, nightStar, nightStar)
	case x < 0.3:
		return classicCop
	case x < 0.42:
		return drawDeal(dice) + classic + sometimes(dice, 0.5, hostKills) + sometimes(dice, 0.4, "rules.first_phase=night")
	case x < 0.54:
		changes, variety = oneOf(dice, usualStar, nightStar), 0.06
	default:
		changes, variety = drawDeal(dice)+sometimes(dice, 0.4, "rules.first_phase=night"), oneOf(dice, 0, 0.1)
	}
	return changes + otherRules(dice, star.Game(), variety) +
		sometimes(dice, 2*variety, "rules.stars=0", "rules.stars=2") +
		sometimes(dice, variety, "table.absence=10%") +
		sometimes(dice, 0.12, "plans.roll_call=on", "plans.roll_call=on", "plans.roll_call=off") +
		sometimes(dice, 0.06, "plans.mass_claim=on", "plans.mass_claim=off")
}

func drawDeal(dice *sim.Rand) string {
	players := between(dice, 8, 20)
	killers := oneOf(dice, 2, max(2, players/5), between(dice, 1, players/4))
	cops, doctors := oneOf(dice, 0, 1, 1, 2), oneOf(dice, 0, 1, 1, 2)
	return fmt.Sprintf("roles.killer=%d roles.cop=%d roles.doctor=%d roles.townie=%d", killers, cops, doctors, players-killers-cops-doctors)
}

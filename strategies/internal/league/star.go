package league

import (
	"fmt"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies/internal/sparring"
)

var starCourse = Course{
	Expert:           sparring.StarExpert,
	Anchors:          []string{"star", "star-balanced", "classic-cop", nightStar},
	Draw:             drawStar,
	Learners:         []sparring.Training{{Scratch: true}, {}},
	WrittenHeadStart: 0.075,
	Rival:            6, Guests: 11, Anchored: 9, Drawn: 10,
	Rate: 0.006, Temperature: 0.002, Decay: 3e-6,
}

const nightStar = "star roles.doctor=2 roles.townie=4 rules.first_phase=night rules.self_heal=barred"

// drawStar favours the anchors' neighbours, which the studies play most.
func drawStar(dice *sim.Rand) string {
	var changes string
	variety := 0.0
	switch x := dice.Float64(); {
	case x < 0.15:
		return "classic" + drawDeal(dice) + sometimes(dice, 0.5, "rules.idle_killers=rest") + sometimes(dice, 0.4, "rules.first_phase=night")
	case x < 0.35:
		changes, variety = oneOf(dice, "star", "star-balanced", nightStar), 0.06
	default:
		changes, variety = "star"+drawDeal(dice)+sometimes(dice, 0.4, "rules.first_phase=night"), oneOf(dice, 0, 0.1)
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
	return fmt.Sprintf(" roles.killer=%d roles.cop=%d roles.doctor=%d roles.townie=%d", killers, cops, doctors, players-killers-cops-doctors)
}

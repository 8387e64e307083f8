package starbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
)

// massClaimDay is the day of a mass claim that the scenario has switched on.
const massClaimDay = 2

// rollCallOrders narrows a cop's or a doctor's abilities to what the plan allows tonight.
func rollCallOrders(v star.View, rules *star.Rules, open star.Abilities) star.Abilities {
	const triggering star.Abilities = 1<<star.Track | 1<<star.Pray
	switch {
	case v.Phase().Number > 1:
	case rules.RollCall == sim.PlanOn && rules.Stars > 0 && open&triggering != 0:
		return open & triggering
	case rules.RollCall == sim.PlanOff && open&^triggering != 0:
		return open &^ triggering
	}
	return open
}

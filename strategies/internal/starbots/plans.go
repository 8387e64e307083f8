package starbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies/internal/policy"
)

// massClaimDay is the day of a mass claim that the scenario has switched on.
const massClaimDay = 2

// rollCallOrders narrows a cop's or a doctor's abilities to what the plan allows tonight.
func rollCallOrders(v star.View, rules *star.Rules, open star.Abilities) star.Abilities {
	const triggering star.Abilities = 1<<star.Track | 1<<star.Pray
	switch {
	case v.Phase().Number > 1:
	case rules.RollCall == sim.PlanOn && open&triggering != 0:
		return open & triggering
	case rules.RollCall == sim.PlanOff && open&^triggering != 0:
		return open &^ triggering
	}
	return open
}

func (d *deduction) mayCallMassClaim() bool {
	return !d.massClaim && !d.hushed && d.rules.MassClaim != sim.PlanOff && d.anyPowerHidden()
}

// considerMassClaim decides, at dawn, whether every power claims today.
func (d *deduction) considerMassClaim() {
	d.reckon()
	if d.rules.MassClaim == sim.PlanOn {
		d.massClaim = d.day >= massClaimDay
	} else {
		lot := d.lots.For(massClaimLot, 0)
		d.massClaim = callClaims.Whether(d.judge.Policy, 0, d.facts, &lot)
	}
	if d.massClaim {
		d.news++
	}
}

// considerHush decides, as an early day begins, whether the powers stay hidden through it. A false claim then draws no
// true one out.
func (d *deduction) considerHush() {
	if d.day < massClaimDay && !d.massClaim && d.powers() == 0 && d.anyPowerHidden() && d.rules.RollCall != sim.PlanOn {
		lot := d.lots.For(hushLot, 0)
		d.hushed = hush.Whether(d.judge.Policy, policy.Situation(d.day), d.dawned, &lot)
	}
}

// withUsablePlans leaves to the expert each plan that the setup gives nothing to act on, so that it changes nothing.
func withUsablePlans(rules star.Rules) star.Rules {
	powers := rules.Dealt[star.Cop] + rules.Dealt[star.Doctor]
	if powers == 0 || rules.Stars == 0 {
		rules.RollCall = sim.PlanAuto
	}
	if powers == 0 {
		rules.MassClaim = sim.PlanAuto
	}
	return rules
}

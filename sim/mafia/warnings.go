package mafia

import "github.com/bansha/bansha/sim"

// warnings tells of each role that no goal counts, where the goals count others of its faction.
func (d *definition) warnings(setup sim.Setup) (warnings sim.Problems) {
	rules := d.rules(setup)
	var counted Roles
	for _, side := range rules.Factions {
		for _, c := range side.Wins {
			if c.Test == Left {
				counted |= c.Group
			}
		}
	}
	for role := range (rules.Dealt() &^ counted).All() {
		if rules.RolesOf(rules.Cards[role].Faction)&rules.Dealt()&counted != 0 {
			warnings = append(warnings, sim.Problem{Path: "roles." + d.roles[role].Key,
				Cause: sim.T("No goal counts this role yet. If one should, tick it under “How each side wins”.", "胜利条件还没有算上这个身份。需要的话，请到“胜利条件”里勾选。")})
		}
	}
	return warnings
}

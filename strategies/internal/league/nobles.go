package league

import (
	"fmt"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
	"github.com/bansha/bansha/strategies/internal/sparring"
)

var noblesCourse = Course{
	Expert:   sparring.NoblesExpert,
	Anchors:  noblesAnchors,
	Draw:     drawNobles,
	Learners: []sparring.Training{{Scratch: true}, {Scratch: true}, {Words: true}},
	Rival:    9, Guests: 11, Anchored: 3, Drawn: 13,
	Rate: 0.01, Temperature: 0.001, Decay: 3e-6,
}

var noblesAnchors = []string{"nobles", "nobles-balanced", "nobles roles.guardian=4 rules.renegade_goal=half"}

// drawNobles favours the anchors' neighbours, which the studies play most.
func drawNobles(dice *sim.Rand) string {
	changes, variety := oneOf(dice, noblesAnchors...), 0.08
	if dice.Chance(0.7) {
		players := between(dice, 7, 18)
		renegades, nobles := between(dice, players/4+1, players/2+1), oneOf(dice, 1, 1, 1, between(dice, 1, max(1, players/4)))
		changes = fmt.Sprintf("nobles roles.renegade=%d roles.guardian=%d roles.noble=%d", renegades, players-renegades-nobles, nobles) +
			sometimes(dice, 0.4, "rules.renegade_goal=half", "rules.renegade_goal=one", "rules.lost_love=repick")
		variety = 0.12
	}
	return changes + otherRules(dice, nobles.Game(), variety) +
		sometimes(dice, variety, "rules.marks_to_convert=2", "rules.marks_to_convert=4") +
		sometimes(dice, 2*variety, "rules.guardians_win_from=1", "rules.guardians_win_from=3", "rules.guardians_win_from=3") +
		sometimes(dice, 1.5*variety, "rules.hold_every=1", "rules.hold_every=3") +
		sometimes(dice, variety, "table.absence=10%") +
		sometimes(dice, 0.12, "plans.pact=on", "plans.walkout=on")
}

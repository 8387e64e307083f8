package league

import (
	"fmt"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
	"github.com/bansha/bansha/strategies/internal/noblesbots"
	"github.com/bansha/bansha/strategies/internal/policy"
	"github.com/bansha/bansha/strategies/internal/sparring"
)

var noblesCourse = Course{
	Game: nobles.Game(), Model: noblesbots.Model, Trained: noblesbots.Trained,
	Expert: func(name string, brain *policy.Brain, factions ...sim.Faction) sim.Bot {
		bot := noblesbots.Expert(name, brain)
		bot.Factions = sim.SetOf(factions...)
		return bot
	},
	Anchors:        noblesAnchors,
	ReadingAnchors: []string{noblesAnchors[0], "roles.renegade=4 roles.guardian=7 roles.noble=1 rules.renegade_goal=half rules.guardians_win_from=4"},
	Draw:           drawNobles,
	Learners:       []sparring.Training{{Scratch: true}, {Scratch: true}, {Words: true}},
	Reading:        noblesbots.ReadingTraits,
	Steps:          3000, ReadingSteps: 800, Rate: 0.01, Temperature: 0.001, Decay: 3e-6,
}

var noblesAnchors = []string{
	"roles.renegade=5 roles.guardian=5 roles.noble=1",
	"roles.renegade=5 roles.guardian=4 roles.noble=1 rules.renegade_goal=half",
}

// drawNobles favours the anchors, and then their neighbours, which the studies play most.
func drawNobles(dice *sim.Rand) string {
	changes, variety := oneOf(dice, noblesAnchors...), 0.0
	switch x := dice.Float64(); {
	case x < 0.2:
	case x < 0.45:
		variety = 0.08
	default:
		players := between(dice, 7, 18)
		renegades, nobles := between(dice, players/4+1, players/2+1), oneOf(dice, 1, 1, 1, between(dice, 1, max(1, players/4)))
		changes = fmt.Sprintf("roles.renegade=%d roles.guardian=%d roles.noble=%d", renegades, players-renegades-nobles, nobles) +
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

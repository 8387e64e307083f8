package nobles

import "github.com/bansha/bansha/sim"

// Rules is the settings in force, all of them public. The zero value of each ruling is its default.
type Rules struct {
	Dealt [roleCount]int // by Role

	Refunds          bool // Breakup, Elope and NTR are never spent
	SparesBereaved   bool // a partner's death gives no mark
	DeadAtDusk       bool // the day's dead are announced before the night
	CheckAtDawn      bool // there is no check between the couples and the barbecue
	GuardiansCanFall bool // with no living guardian, the guardians have lost
	PartnersSeeRoles bool
	RedCardForfeits  bool
	RepicksLove      bool
	RenegadeGoal     RenegadeGoal
	MarksToConvert   int
	GuardiansWinFrom int // the first night of the guardians' test
	HoldEvery        int
	Without          Abilities

	Reads               float64 // see [sim.Reads]
	Absence, Misconduct float64

	Pact, Walkout sim.PlanUse // for the bots; the engine does not enforce a plan
}

// Players returns the size of the table.
func (r *Rules) Players() int { return r.Dealt[Renegade] + r.Dealt[Guardian] + r.Dealt[Noble] }

// Allows reports whether the ability is in the game.
func (r *Rules) Allows(ability Ability) bool { return !r.Without.Has(ability) }

// RenegadeGoal says how many of the living renegades must be with their true loves.
type RenegadeGoal uint8

// The values of RenegadeGoal.
const (
	AllInLove RenegadeGoal = iota
	HalfInLove
	OneInLove
)

// Needs returns how many of that many living renegades must be with their true loves.
func (goal RenegadeGoal) Needs(living int) int {
	switch goal {
	case HalfInLove:
		return (living + 1) / 2
	case OneInLove:
		return 1
	}
	return living
}

func readRules(setup sim.Setup) Rules {
	rules := settings.Read(setup)
	copy(rules.Dealt[:], setup.Dealt())
	return rules
}

package sim

// A Plan is a convention that one faction agrees on before the game. Roles are dealt at random, so the other
// factions have heard it too: it is a setting, and every bot is told of it with the rules.
type Plan struct {
	Term
	Faction Faction
	Help    Text // what the faction does, in a sentence or two

	// Forbidden says that a host would not allow the plan. It is then off unless a scenario switches it on.
	Forbidden bool
	// Ban is the sentence that a host can post to stop the plan.
	Ban Text
	// Ruling is the change of rules that stops the plan without a ban. Its Path is empty if there is none.
	Ruling Change
}

// A PlanUse says whether a faction follows a [Plan].
type PlanUse uint8

// The uses of a plan.
const (
	PlanOff  PlanUse = iota // never
	PlanOn                  // in every game
	PlanAuto                // wherever the bots find that it pays; not open to a forbidden plan
)

var planUses = Choice{
	PlanOff:  NewTerm("off", "Never.", "从不使用。"),
	PlanOn:   NewTerm("on", "In every game.", "每局都用。"),
	PlanAuto: NewTerm("auto", "Wherever the bots find that it pays.", "机器人觉得划算时才用。"),
}

var planUsesInChinese = []string{PlanOff: "不用", PlanOn: "必用", PlanAuto: "自选"}

// Setting returns the plan's row in its game's table. Its value is a [PlanUse].
func (p Plan) Setting() Setting {
	s := Setting{Key: p.Key, Kind: Convention, Help: T("%s. %s", "%s。%s").With(p.Name, p.Help), Domain: planUses, Default: Value(PlanAuto)}
	s.Wording = &Wording{Chinese: p.In(Chinese), Options: planUsesInChinese}
	if p.Forbidden {
		s.Domain, s.Default = planUses[:PlanAuto], Value(PlanOff)
	}
	return s
}

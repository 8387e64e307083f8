package star

import "github.com/bansha/bansha/sim"

// Rules is the settings in force, all of them public. The zero value of each ruling is its default.
type Rules struct {
	Dealt [roleCount]int // by Role

	KillerActions  KillerActions
	Reveal         Reveal
	NightFirst     bool // there is no day 0
	TownCritical   TownCritical
	KillerCritical KillerCritical
	RetestKillers  bool // the killers' critical point is armed again after every phase
	DeadCardsCount bool // the dead killers' cards must have been flipped, or tapped, to arm it
	SecretCritical bool // nobody is told that a critical point is armed
	StoryRescue    StoryRescue
	LastingShields bool // a shield stays until it stops something
	CurablePoison  bool // a shield stops a Poison
	NoSelfHeal     bool
	BindLater      bool // only a card tapped in an earlier phase can be bound
	StarPassedOn   bool // a ★ outlives its holder
	Stars          int
	HostKills      bool // the host knifes for killers who give no order
	Without        Abilities

	Reads                              float64 // see [sim.Reads]
	Absence, StoryDefeat, StoryEvasion float64

	RollCall, MassClaim, HoldFire sim.PlanUse // for the bots; the engine does not enforce a plan
}

// Players returns the size of the table.
func (r *Rules) Players() (n int) {
	for _, count := range r.Dealt {
		n += count
	}
	return n
}

// Allows reports whether the ability is in the game.
func (r *Rules) Allows(ability Ability) bool { return !r.Without.Has(ability) }

// KillerActions says how much the killers can do in a night.
type KillerActions uint8

// The values of KillerActions.
const (
	EachKiller KillerActions = iota // each gives any order
	OneKill                         // after a Knife or Poison, the rest can only Seal
	OneOrder                        // after one order, the rest give none
)

// Reveal says what is announced of the dead.
type Reveal uint8

// The values of Reveal.
const (
	RevealNothing Reveal = iota
	RevealFaction
	RevealRole
)

// TownCritical says how the town's critical point is tested.
type TownCritical uint8

// The values of TownCritical.
const (
	TownStrict  TownCritical = iota // the town must win in the next phase
	TownLenient                     // or regain a lead of two
	TownOff
)

// KillerCritical says what arms the killers' critical point.
type KillerCritical uint8

// The values of KillerCritical.
const (
	AllFlipped KillerCritical = iota
	AllTapped
	KillersOff
)

// StoryRescue says on which days a story Miracle is open.
type StoryRescue uint8

// The values of StoryRescue.
const (
	RescueAnyDay    StoryRescue = iota
	RescueAfterLoss             // after a night in which somebody went out
	RescueNever
)

func readRules(setup sim.Setup) Rules {
	rules := settings.Read(setup)
	copy(rules.Dealt[:], setup.Dealt())
	return rules
}

package mafia

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia/internal/language"
)

// The factions. Mafia and Rival are the teams.
const (
	Town sim.Faction = iota
	Mafia
	Rival
	factionCount
)

// Rules is a setup as plain tables. Everyone at the table knows it, and nobody may change it.
type Rules struct {
	Cards    []Card  // by role. The last may be roles that others only appear as
	Deals    [][]int // by role, the counts of each deal that can be drawn
	Factions [factionCount]Side

	NightFirst bool
	Reveal     Reveal
	NoSkip     bool
	TieSpares  bool // nobody goes out on a tie, or on a tie in the run-off
	RunOff     bool
	LastWords  LastWords

	Sheriff, SelfDestruct bool // M17 and M18
	MayHoldFire           bool // a team need not kill
	DoubleSaveKills       bool // M11
	WinAtOnce             bool // M20

	Absence float64
	Reads   float64 // see [sim.Reads]

	tie     tieRule
	peeks   bool // some role has a peek
	without Abilities
}

// rounds returns the most rounds of voting in a day.
func (r *Rules) rounds() uint8 {
	if r.RunOff {
		return 2
	}
	return 1
}

// Players returns the size of the table.
func (r *Rules) Players() (n int) {
	for _, count := range r.Deals[0] {
		n += count
	}
	return n
}

// Dealt returns the roles that are in some deal.
func (r *Rules) Dealt() (roles Roles) {
	for _, deal := range r.Deals {
		for role, n := range deal {
			if n > 0 {
				roles = roles.With(Role(role))
			}
		}
	}
	return roles
}

// RolesOf returns the faction's roles, dealt or not.
func (r *Rules) RolesOf(faction sim.Faction) (roles Roles) {
	for role := range r.Cards {
		if r.Cards[role].Faction == faction {
			roles = roles.With(Role(role))
		}
	}
	return roles
}

// Having returns those of the roles that have such a power.
func (r *Rules) Having(among Roles, such func(*Power) bool) (roles Roles) {
	for role := range (among & (1<<len(r.Cards) - 1)).All() {
		for ability := range r.Cards[role].Abilities.All() {
			if such(&r.Cards[role].Powers[ability]) {
				roles = roles.With(role)
			}
		}
	}
	return roles
}

// fields reports whether some deal has a member of the faction.
func (r *Rules) fields(faction sim.Faction) bool { return r.RolesOf(faction)&r.Dealt() != 0 }

// MostDealt returns the most players that any deal gives the roles to.
func (r *Rules) MostDealt(roles Roles) (most int) {
	for _, deal := range r.Deals {
		most = max(most, dealtAmong(deal, roles))
	}
	return most
}

func dealtAmong(deal []int, roles Roles) (players int) {
	for role, n := range deal {
		if roles.Has(Role(role)) {
			players += n
		}
	}
	return players
}

// Reveal says what is announced of the dead.
type Reveal uint8

// The choices of what to reveal.
const (
	RevealRole Reveal = iota
	RevealFaction
	RevealNone
)

// LastWords says who may talk once they are out (M19).
type LastWords uint8

// The choices of who has last words.
const (
	NoLastWords    LastWords = iota
	UsualLastWords           // those who go out by day or in night 1
	AllLastWords
)

type tieRule uint8

const (
	tieDrawn tieRule = iota
	tieSpares
	tieRunOff
)

// A Role is a place in [Rules.Cards].
type Role uint8

// Roles is a set of roles.
type Roles = sim.Set[Role]

// A Card is what a role can do.
type Card struct {
	Faction   sim.Faction
	Abilities Abilities
	Powers    []Power // by ability
	Vests     int     // or sim.Unlimited
	Votes     int
	AppearsAs Role

	Pardon, Revealed, KnowEachOther, DieTogether, Peek bool
}

// Shares reports whether the role's holders have some ability between them.
func (c *Card) Shares() bool {
	for ability := range c.Abilities.All() {
		if c.Powers[ability].Shared {
			return true
		}
	}
	return false
}

// An Ability is the number of an ability's name. Two roles may give one name different powers.
type Ability uint8

// NoAbility is the choice to use none.
const NoAbility Ability = 0

// Abilities is a set of abilities.
type Abilities = sim.Set[Ability]

// A Power is what an ability does, and when.
type Power struct {
	Do          Effects
	When        Moment
	Uses        int // or sim.Unlimited
	Only        Schedule
	While       Headcount
	SelfOnly    Schedule // the nights on which Self holds
	BackfiresOn Roles
	MissesOn    Roles   // those outside its `works_on`
	Misses      float64 // the chance, on any other

	Self, NoRepeat, OnVictim, LearnsRole, Public, Unstoppable bool
	Shared, OnVotedOut, LearnsSame, EndsDay                   bool
}

// A Headcount holds while the living of a group number from Least to Most. The zero value always holds.
type Headcount struct {
	Group       Roles
	Least, Most int
}

// A Schedule is the numbers of some nights, or for a trigger, of some phases.
type Schedule = language.Schedule

// An Effect is something that an ability does to its target.
type Effect uint8

// The effects.
const (
	Kill Effect = iota
	Protect
	Intercept
	Block
	Inspect
	Track
	Watch
	Link
)

// Effects is a set of effects.
type Effects = sim.Set[Effect]

// Informing is the effects that give a result.
const Informing Effects = 1<<Inspect | 1<<Track | 1<<Watch

// A Moment is when an ability is used.
type Moment uint8

// The moments.
const (
	AtNight Moment = iota
	WhenOut
	WhenVotedOut
	WhenSelfDestructing
	ByDay
)

// IsTrigger reports whether the moment is one of going out.
func (m Moment) IsTrigger() bool { return m != AtNight && m != ByDay }

// A Side is how a faction kills and wins.
type Side struct {
	Kills      int // in a game, or sim.Unlimited
	KillNights Schedule
	Wins       []Condition // any of which wins
}

// A Condition is one way to win.
type Condition struct {
	Test  Test
	Group Roles
	Count int
}

// A Test is a kind of condition.
type Test uint8

// The tests.
const (
	Parity   Test = iota // the team is at least half of the living, and the other team is out
	Left                 // at most Count of the Group are alive
	VotedOut             // the vote has put out at least Count of the Group
)

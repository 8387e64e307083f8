package sim

import "slices"

// A Game is a rule set's description of itself. Everything that parses, prints or studies a setup reads this,
// and names no game.
type Game struct {
	Term
	Factions []Term    // indexed by Faction
	Roles    []Role    // in the order of the RoleCount settings
	Endings  []Term    // indexed by Ending
	Settings []Setting // the role counts first
	Plans    []Plan    // each has a row in Settings too
	Skills   []Skill   // what a [Census] counts, if the engine is a [Surveyor]
	Measures []Measure // likewise
	Omits    []Text    // what the posted game has and the simulation lacks, a sentence each

	// Definition is set if a scenario can define roles. All the rest then describes that one scenario's game.
	Definition Definition
	OneOf      [][]int            // further counts by role, all of one size, of which one is drawn for each game
	Notes      func(Setup) []Text // what the scenario has defined, a sentence or two each

	// Validate returns the reasons why the setup cannot be played, beyond those that hold for every game.
	Validate func(Setup) Problems
	// Warnings, if set, returns what a host seldom means, though the setup can be played.
	Warnings func(Setup) Problems
	// Concerns, if set, reports whether a change could concern anyone at the table: that of an ability, by its key, or
	// of a setting, by its path.
	Concerns func(setup Setup, name string) bool
	// OpensAtNight, if set, reports whether the setup's first phase is a night.
	OpensAtNight func(Setup) bool
	// Defects, if set, returns what plainly spoils a valid setup whatever its win rates, a clause each.
	Defects func(Setup) []Term
	// Rulebook, if set, words the rules of a valid setup.
	Rulebook func(Setup) Rulebook
	// Verbs, if set, lists all that the record of a real game can say. Its engine is then a [Follower].
	Verbs func(Setup) []*Verb
	// NewEngine builds all that one worker needs to play a valid setup. It plays no warm-up: see [Runner.WarmUp].
	NewEngine func(Setup) Engine
}

// A Role is a card that can be dealt.
type Role struct {
	Term
	Faction Faction
	// Usual returns how many of the role a host would deal at a table of that size. It is nil for the game's one
	// plain role, which is dealt to everybody else.
	Usual func(players int) Count

	// The rest is for a role of a [Definition].
	Help      Text     // what it does
	Abilities []Term   // under its own names for them
	Plain     string   // the key of its faction's role that does nothing, if there is one
	Stripped  []Change // leave it only a name to claim; nil if that is all it has
}

// PlainRole returns the place in Roles of the role that fills up a table.
func (g *Game) PlainRole() int {
	return slices.IndexFunc(g.Roles, func(r Role) bool { return r.Usual == nil })
}

// A Faction is a side that can win, by its place in [Game.Factions].
type Faction uint8

// NoWinner stands in for the winning faction of a game that nobody won.
const NoWinner Faction = maxFactions

// An Ending is a way for a game to end, by its place in [Game.Endings].
type Ending uint8

// These bound what a game may declare, so that a tally is a plain value.
const (
	maxFactions = 4
	maxEndings  = 16
)

// An Outcome is how one game ended.
type Outcome struct {
	Winner Faction
	Ending Ending
	Days   uint8 // days begun
}

// A GameID names one game of a setup. Games are numbered from 0.
type GameID struct {
	Seed   uint64
	Number int64
}

// An Engine plays one setup's games, one after another, on one goroutine. It panics when a bot does, or makes
// an illegal choice; [Runner.Run] and [Replay] turn that into a [BotError].
type Engine interface {
	// Play plays a game without allocating.
	Play(id GameID) Outcome
	// Narrate plays the same game as Play, and adds to story what the viewer knew of it: everything, for NoSeat.
	Narrate(id GameID, viewer Seat, story *Story) Outcome
	// Asked returns the seat that was last asked to choose, and the name of its bot, which is empty if none has been.
	Asked() (Seat, string)
}

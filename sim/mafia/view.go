package mafia

import (
	"iter"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
)

// A Cursor is a reader's place in one history, such as the board. Its zero value is the start of the game.
type Cursor = table.Cursor

// Public is what everyone at the table knows. Its Announcements, Board and Polls yield what is new since a cursor, and
// Published counts all three. A ballot may be Skip, and a poll's leaders are by a count of heads, since what a ballot
// weighs is secret.
type Public struct {
	history
	g *game
}

type history = table.History[Event, Statement]

// Phase returns the day or night that it is.
func (p Public) Phase() sim.Phase { return p.g.phase }

// Alive returns the living players.
func (p Public) Alive() sim.Seats { return p.g.alive }

// VotedOut returns those whom the vote itself has put out.
func (p Public) VotedOut() sim.Seats { return p.g.votedOut }

// Sheriff returns the one who has the badge, or NoSeat.
func (p Public) Sheriff() sim.Seat { return p.g.sheriff.First() }

// Electing reports whether the sheriff is being elected. In a game that opens at night, the phase is then still night 1.
func (p Public) Electing() bool { return p.g.electing }

// Candidates returns those who stand in the election or are tied in a run-off, while that lasts.
func (p Public) Candidates() sim.Seats { return p.g.candidates }

// Known returns the players, living or not, who were announced to have the role.
func (p Public) Known(role Role) sim.Seats {
	if int(role) >= len(p.g.holders) {
		return 0
	}
	return p.g.holders[role] & p.g.roleKnown
}

// KnownIn returns the players, living or not, who were announced to be in the faction or to have one of its roles.
func (p Public) KnownIn(faction sim.Faction) sim.Seats {
	return p.g.members[faction] & p.g.factionKnown
}

// Dice returns the public roll of the latest day: the same numbers for every seat, which nobody could steer or foresee.
func (p Public) Dice() sim.Rand { return p.g.Dice.Public(p.g.days) }

// Impressions returns how each player has come across so far, today's talk included. Both teams are hidden ones.
func (p Public) Impressions() sim.Impressions { return p.g.Impressions() }

// A View is what one seat knows. A member of a team knows all that any other does.
type View struct {
	Public
	number sim.Seat // from 1, so that a View that a bot builds round a Public is nobody's
}

func (g *game) view(seat sim.Seat) View { return View{Public{g.History(), g}, seat + 1} }

// Seat returns the player's own seat.
func (v View) Seat() sim.Seat { return v.number - 1 }

// Rand returns the seat's own random numbers.
func (v View) Rand() *sim.Rand { return v.g.Dice.Of(v.Seat()) }

// Role returns the player's own role.
func (v View) Role() Role { return v.g.roles[v.Seat()] }

// Team returns those whose knowledge the player shares: the whole team, living or not, or else the player alone.
func (v View) Team() sim.Seats { return v.g.team(v.Seat()) }

// Holders returns those whom the player was told to have the role: themselves, their team, and their fellows in a role
// whose holders know each other.
func (v View) Holders(role Role) sim.Seats {
	switch {
	case int(role) >= len(v.g.rules.Cards) || int(role) >= len(v.g.holders):
		return 0
	case role == v.Role() && v.g.rules.Cards[role].KnowEachOther:
		return v.g.holders[role]
	}
	return v.g.holders[role] & v.Team()
}

// Targets returns those whom the player's ability may name now. One that has a `while` has none but when it is on offer,
// since the count is a secret.
func (v View) Targets(ability Ability) sim.Seats {
	card := v.g.cardAt(v.Seat())
	if !card.Abilities.Has(ability) || !v.g.ready(v.Seat(), ability) {
		return 0
	}
	if card.Powers[ability].While.Group != 0 && !(v.g.offeredTo.Has(v.Seat()) && v.g.offer.Has(ability)) {
		return 0
	}
	return v.g.targets(v.Seat(), ability)
}

// UsesLeft returns how often the player can still use the ability, which may be sim.Unlimited.
func (v View) UsesLeft(ability Ability) int {
	if !v.g.cardAt(v.Seat()).Abilities.Has(ability) {
		return 0
	}
	return int(v.g.usesLeft[v.Seat()][ability])
}

// Notices yields what the team has done and been told since the cursor, and moves the cursor on.
func (v View) Notices(c *Cursor) iter.Seq[Event] {
	// With all the work inside the closure this method inlines, and ranging over it allocates nothing.
	return func(yield func(Event) bool) { v.g.Notices.Read(v.Seat().Set(), c)(yield) }
}

// Chat yields the posts in the team's chat since the cursor, and moves the cursor on.
func (v View) Chat(c *Cursor) iter.Seq[Post] { return v.g.Forum.Chat.Read(v.Seat().Set(), c) }

// Explain gives the player's reason for a choice, which a replay shows to the host and to the player's team. No other
// game calls why, so it may allocate; it must not change anything, nor draw on [View.Rand].
func (v View) Explain(why func() sim.Text) {
	if v.g.Observer != nil {
		v.g.Explain(v.Team(), v.Seat(), why)
	}
}

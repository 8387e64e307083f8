package star

import (
	"iter"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
)

// A Cursor is a reader's place in one history, such as the board. Its zero value is the start of the game.
type Cursor = table.Cursor

// Public is what everyone at the table knows. Its Announcements, Board and Polls yield what is new since a cursor, and
// Published counts all three.
type Public struct {
	history
	g *game
}

type history = table.History[Event, Statement]

// Phase returns the day or night that it is.
func (p Public) Phase() sim.Phase { return p.g.phase }

// Alive returns the living players.
func (p Public) Alive() sim.Seats { return p.g.alive }

// Abstained returns the players who have used their free abstention (S3).
func (p Public) Abstained() sim.Seats { return p.g.abstainedBefore }

// Revealed returns the dead who were announced to have had the role.
func (p Public) Revealed(role Role) sim.Seats {
	if reveal := p.g.rules.Reveal; reveal == RevealRole || reveal == RevealFaction && role == Killer {
		return p.g.holders[role] &^ p.g.alive
	}
	return 0
}

// TownAtCritical reports whether the host has announced that the town's critical point is tested as this phase
// ends (S18).
func (p Public) TownAtCritical() bool { return p.g.townArmed && !p.g.rules.SecretCritical }

// KillersAtCritical reports the same of the killers' critical point.
func (p Public) KillersAtCritical() bool { return p.g.killersArmed && !p.g.rules.SecretCritical }

// Dice returns the latest day's public roll: the same numbers for every seat, which nobody could steer or foresee.
func (p Public) Dice() sim.Rand { return p.g.Dice.Public(p.g.days) }

// Impressions returns how each player has come across so far, today's talk included. The killers are the hidden team.
func (p Public) Impressions() sim.Impressions { return p.g.Impressions() }

// A View is what one seat knows. A killer knows all that any killer does.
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
func (v View) Role() Role { return v.g.roleAt(v.Seat()) }

// Team returns those whose knowledge the player shares: every killer, living or not, or else the player alone.
func (v View) Team() sim.Seats {
	if killers := v.g.killers(); killers.Has(v.Seat()) {
		return killers
	}
	return v.Seat().Set()
}

// Stars returns the members of the team who hold a ★.
func (v View) Stars() sim.Seats { return v.g.stars & v.Team() }

// TriggeredStars returns the members of the team whose ★ responds in this phase (S15).
func (v View) TriggeredStars() sim.Seats { return v.g.triggered & v.Team() }

// Flipped returns the members of the team whose own card is flipped.
func (v View) Flipped() sim.Seats { return v.g.flipped & v.Team() }

// Cards returns the cards that the team knows, from holding a ★, to have been tapped and to have been bound.
func (v View) Cards() (tapped, bound sim.Seats) {
	if v.Stars() != 0 {
		return v.g.cards.tapped, v.g.cards.bound
	}
	for former := range (v.g.everStar & v.Team()).All() {
		tapped |= v.g.remembered[former].tapped
		bound |= v.g.remembered[former].bound
	}
	return tapped, bound
}

// Targets returns those whom the player's order may name (S8).
func (v View) Targets(ability Ability) sim.Seats { return v.g.targets(v.Seat(), ability) }

// Named returns those whom the killers have named so far tonight, if the player is one.
func (v View) Named() sim.Seats {
	if v.g.killers().Has(v.Seat()) {
		return v.g.namedByKillers
	}
	return 0
}

// Notices yields what the team has done and been told since the cursor, and moves the cursor on.
func (v View) Notices(c *Cursor) iter.Seq[Event] {
	// With all the work inside the closure this method inlines, and ranging over it allocates nothing.
	return func(yield func(Event) bool) { v.g.Notices.Read(v.Team(), c)(yield) }
}

// Chat yields the posts in the killers' chat since the cursor, if the player is one, and moves the cursor on.
func (v View) Chat(c *Cursor) iter.Seq[Post] { return v.g.Forum.Chat.Read(v.Seat().Set(), c) }

// Explain gives the player's reason for a choice, which a replay shows to the host and to the player's team. No other
// game calls why, so it may allocate; it must not change anything, nor draw on [View.Rand].
func (v View) Explain(why func() sim.Text) {
	if v.g.Observer != nil {
		v.g.Explain(v.Team(), v.Seat(), why)
	}
}

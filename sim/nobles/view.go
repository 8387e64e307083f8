package nobles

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

// Phase returns the day or night that it is. The deal is day 0.
func (p Public) Phase() sim.Phase { return p.g.phase }

// Listed returns the players listed as living. At night that may include the day's dead (N14).
func (p Public) Listed() sim.Seats { return p.g.listed }

// Dice returns the latest day's public roll: the same numbers for every seat, which nobody could steer or foresee.
func (p Public) Dice() sim.Rand { return p.g.Dice.Public(p.g.phase.Number) }

// Impressions returns how each player has come across so far, today's talk included. The nobles are the hidden team.
func (p Public) Impressions() sim.Impressions { return p.g.Impressions() }

// A View is what one seat knows. A noble knows all that any noble does.
type View struct {
	Public
	number sim.Seat // from 1, so that a View that a bot builds round a Public is nobody's
}

func (g *game) view(seat sim.Seat) View { return View{Public{g.History(), g}, seat + 1} }

// Seat returns the player's own seat.
func (v View) Seat() sim.Seat { return v.number - 1 }

// Rand returns the seat's own random numbers.
func (v View) Rand() *sim.Rand { return v.g.Dice.Of(v.Seat()) }

// Role returns the player's role now.
func (v View) Role() Role { return v.g.roleAt(v.Seat()) }

// Team returns those whose knowledge the player shares: every noble, living or not, or else the player alone.
func (v View) Team() sim.Seats {
	if nobles := v.g.nobles(); nobles.Has(v.Seat()) {
		return nobles
	}
	return v.Seat().Set()
}

// Ally returns the view of a member of the team. Asking for anyone else's is a foul.
func (v View) Ally(seat sim.Seat) View {
	if !v.Team().Has(seat) {
		table.Foul(sim.T("asked for the view of %s, who is not on its team", "索要了 %s 的视角，而对方不是队友").With(seat))
	}
	return v.g.view(seat)
}

// Partners returns those with whom the player is in a couple.
func (v View) Partners() sim.Seats { return v.g.seats[v.Seat()].partners }

// TrueLove returns whom the player last named as true love, or NoSeat.
func (v View) TrueLove() sim.Seat { return v.g.seats[v.Seat()].love }

// Marks returns the number of the player's marks (N17).
func (v View) Marks() int { return v.g.marks.of(v.Seat()) }

// Spent returns the abilities that the player cannot use until their partners change (N9).
func (v View) Spent() Abilities { return v.g.spent.of(v.Seat()) }

// Open returns the abilities that the player could use in the night of today's number, as things stand (N7, N8).
func (v View) Open() Abilities {
	var open byAbility
	v.g.findOpen(&open)
	return v.g.usable(v.Seat(), open.of(v.Seat()))
}

// Targets returns those whom the player's Elope or NTR may name (N7).
func (v View) Targets(ability Ability) sim.Seats { return v.g.targets(v.Seat(), ability) }

// Notices yields what the team has done and been told since the cursor, and moves the cursor on. When a convert
// joins the nobles, reading again from the start gives the convert's past too.
func (v View) Notices(c *Cursor) iter.Seq[Event] {
	return func(yield func(Event) bool) {
		v.g.Notices.ReadEach(v.Team(), c)(func(actor sim.Seat, e Event) bool {
			e.Actor = actor
			return yield(e)
		})
	}
}

// Chat yields the posts in the nobles' chat since the cursor, if the player is one, and moves the cursor on.
func (v View) Chat(c *Cursor) iter.Seq[Post] {
	// The wrapper keeps Chat cheap enough to inline, without which a loop over it allocates.
	return func(yield func(Post) bool) { v.g.Forum.Chat.Read(v.Team(), c)(yield) }
}

// Explain gives the player's reason for a choice, which a replay shows to the host and to the player's team. No other
// game calls why, so it may allocate; it must not change anything, nor draw on [View.Rand].
func (v View) Explain(why func() sim.Text) {
	if v.g.Observer != nil {
		v.g.Explain(v.Team(), v.Seat(), why)
	}
}

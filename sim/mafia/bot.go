package mafia

import (
	"slices"

	"github.com/bansha/bansha/sim"
)

// A Bot describes a way of playing the game, whatever its roles.
type Bot struct {
	Name  string
	Help  sim.Text
	Dials []sim.Dial
	// New builds the player for one seat of one faction. Each worker builds its players once, and they play game
	// after game.
	New func(Seating) Player
	// Factions is those that the bot can play; 0 for all.
	Factions sim.Set[sim.Faction]
}

// Profile implements [sim.Bot].
func (b Bot) Profile() sim.Profile {
	return sim.Profile{Game: gameKey, Name: b.Name, Help: b.Help, Dials: b.Dials, Factions: b.Factions}
}

// Wrap returns a new bot with this one's dials and factions. Its players are what wrap makes of this one's, which
// are given a Talk that says nothing if they have none.
func (b Bot) Wrap(name string, help sim.Text, wrap func(Talker, Seating) Player) Bot {
	inner := b.New
	b.Name, b.Help, b.Dials = name, help, slices.Clone(b.Dials)
	b.New = func(s Seating) Player {
		player := inner(s)
		talker, talks := player.(Talker)
		if !talks {
			talker = silent{player}
		}
		return wrap(talker, s)
	}
	return b
}

type silent struct{ Player }

func (silent) Talk(View, Floor) {}

// Seating is what a player is built from.
type Seating struct {
	Faction sim.Faction
	Rules   *Rules
	Dials   sim.Dials
	Commons *sim.Commons
}

// A Player makes one seat's choices. It is asked only when the rules give it a choice, and an illegal answer
// stops the run. For games to be repeatable, it must draw only on [View.Rand], and carry nothing past Sit.
type Player interface {
	// Sit starts a game.
	Sit(v View)
	// Vote returns one of the candidates, Skip if the rules allow it, or NoSeat to abstain (M3).
	Vote(v View, candidates sim.Seats) sim.Seat
	// Kill returns which of the killers makes the team's kill, and on which other living player. The victim may be
	// NoSeat only if the team alone is alive (M6).
	Kill(v View, killers sim.Seats) (killer, victim sim.Seat)
	// Order returns tonight's order: one of the open abilities on one of its [View.Targets], or the zero Order (M7).
	Order(v View, open Abilities) Order
	// Trigger is Order for a player who has just gone out (M14).
	Trigger(v View, open Abilities) Order
}

// A Talker is a player who talks.
type Talker interface {
	Player
	// Talk is the seat's turn to post. Turns go round the table until all have passed in a row, six times at most.
	Talk(v View, floor Floor)
}

// An Order is the use of an ability.
type Order struct {
	Ability Ability
	Target  sim.Seat
}

// Skip is the vote to put nobody out.
const Skip = sim.NoSeat + 1

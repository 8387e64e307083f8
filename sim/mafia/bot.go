package mafia

import (
	"github.com/bansha/bansha/sim"
)

// A Bot describes a way of playing the game, whatever its roles. See [sim.GameBot] for its fields and for Wrap.
type Bot = sim.GameBot[botGame, Player, Talker, *Rules]

// Seating is what a player is built from: its Faction, the Rules, the Dials and the Commons.
type Seating = sim.Seating[*Rules]

type botGame struct{}

func (botGame) Key() string            { return gameKey }
func (botGame) Silent(p Player) Talker { return silent{p} }

type silent struct{ Player }

func (silent) Talk(View, Floor) {}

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

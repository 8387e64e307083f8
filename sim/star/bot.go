package star

import (
	"github.com/bansha/bansha/sim"
)

// A Bot describes a way of playing Star Mafia. See [sim.GameBot] for its fields and for Wrap.
type Bot = sim.GameBot[botGame, Player, Talker, Rules]

// Seating is what a player is built from: its Faction, the Rules, the Dials and the Commons.
type Seating = sim.Seating[Rules]

type botGame struct{}

func (botGame) Key() string                           { return gameKey }
func (botGame) Silent(p Player) Talker                { return silent{p} }
func (botGame) Wrapped(outer Player, _ Talker) Player { return outer }

type silent struct{ Player }

func (silent) Talk(View, Floor) {}

// A Player makes one seat's choices. It is asked only when the rules give it a choice, and an illegal answer
// stops the run. For games to be repeatable, it must draw only on [View.Rand], and carry nothing past Sit.
type Player interface {
	// Sit starts a game.
	Sit(v View)
	// Vote returns one of the candidates, or NoSeat to abstain (S3).
	Vote(v View, candidates sim.Seats) sim.Seat
	// Order returns tonight's order: one of the open abilities on one of its [View.Targets], or the zero Order (S8).
	Order(v View, open Abilities) Order
	// Miracle returns one of the open Miracles, or NoAbility, when the vote has chosen a player (S5).
	Miracle(v View, chosen sim.Seat, open Abilities) Ability
	// Possess returns one of the targets, whose card is tapped, or NoSeat (S15).
	Possess(v View, targets sim.Seats) sim.Seat
	// Bind returns one of the targets, whose card is flipped, or NoSeat (S15).
	Bind(v View, targets sim.Seats) sim.Seat
	// Heir returns one of the others, to whom the ★ is to pass (S15).
	Heir(v View, others sim.Seats) sim.Seat
}

// A Talker is a player who talks.
type Talker interface {
	Player
	// Talk is the seat's turn to post. Turns go round the table until all have passed in a row, six times at most.
	Talk(v View, floor Floor)
}

// An Order is a night's action.
type Order struct {
	Ability Ability
	Target  sim.Seat
}

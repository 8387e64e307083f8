package nobles

import (
	"github.com/bansha/bansha/sim"
)

// A Bot describes a way of playing Single Nobles. See [sim.GameBot] for its fields and for Wrap.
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
	// Sit starts a game, before the couples are made. The nobles' player also sits down mid-game, in the seat of
	// a convert, whose past it can read from the view.
	Sit(v View)
	// TrueLove returns one of the others (N2, and N6 if love can be picked again).
	TrueLove(v View, others sim.Seats) sim.Seat
	// Vote returns one of the candidates, or NoSeat to abstain (N4).
	Vote(v View, candidates sim.Seats) sim.Seat
	// Orders returns a renegade's or a guardian's orders: any of the open abilities (N7, N8).
	Orders(v View, open Abilities) Orders
	// Barbecue returns one of the targets. One noble is asked for all (N10).
	Barbecue(v View, targets sim.Seats) sim.Seat
	// Accept returns one of the suitors who offer NTR, or NoSeat (N11).
	Accept(v View, suitors sim.Seats) sim.Seat
}

// A Talker is a player who talks.
type Talker interface {
	Player
	// Talk is the seat's turn to post. Turns go round the table until all have passed in a row, six times at most.
	// A player who has gone out gets one last turn.
	Talk(v View, floor Floor)
}

// Orders is what a player does in one night. The zero value does nothing.
type Orders struct {
	Use       Abilities
	ElopeWith sim.Seat // if Use has Elope: one of its [View.Targets]
	NTROn     sim.Seat // if Use has NTR: one of its [View.Targets]
}

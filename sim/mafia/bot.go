package mafia

import (
	"slices"

	"github.com/bansha/bansha/sim"
)

// A Bot describes a way of playing the game, whatever its roles. See [sim.GameBot] for its fields and for Wrap.
type Bot = sim.GameBot[botGame, Player, Talker, *Rules]

// Seating is what a player is built from: its Faction, the Rules, the Dials and the Commons.
type Seating = sim.Seating[*Rules]

type botGame struct{}

func (botGame) Key() string            { return gameKey }
func (botGame) Silent(p Player) Talker { return silent{p, optionalOf(p)} }

// Wrapped leaves to the inner player the optional choices that the outer one does not make.
func (botGame) Wrapped(outer Player, inner Talker) Player {
	if talker, talks := outer.(Talker); talks {
		return struct {
			Talker
			optional
		}{talker, optionalOf(outer, inner)}
	}
	return struct {
		Player
		optional
	}{outer, optionalOf(outer, inner)}
}

type silent struct {
	Player
	optional
}

func (silent) Talk(View, Floor) {}

// A Player makes one seat's choices. It is asked only when the rules give it a choice, and an illegal answer
// stops the run. For games to be repeatable, it must draw only on [View.Rand], and carry nothing past Sit.
type Player interface {
	// Sit starts a game.
	Sit(v View)
	// Vote returns one of the candidates, Skip if the rules allow it, or NoSeat to abstain (M3). In a run-off, any vote but
	// for a candidate is an abstention (M16).
	Vote(v View, candidates sim.Seats) sim.Seat
	// Kill returns which of the killers makes the team's kill, and on which other living player. The victim may be
	// NoSeat only if the rules allow that, or the team alone is alive (M6).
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
	// Candidates have turns of their own, and so have those with last words.
	Talk(v View, floor Floor)
}

// An Elector is a player who takes part in the election for sheriff (M17). Any other does not stand or vote in it.
type Elector interface {
	Stand(v View) bool
	// Elect returns one of the candidates, or NoSeat to abstain.
	Elect(v View, candidates sim.Seats) sim.Seat
	// Heir returns the living player who is to have the badge, or NoSeat to tear it up.
	Heir(v View) sim.Seat
}

// A Mover is a player who makes day moves (M18). Any other makes none.
type Mover interface {
	// Move returns one of the open abilities on one of its [View.Targets], a self-destruct if it may, or the zero Move.
	Move(v View, open Abilities, maySelfDestruct bool) Move
}

// A Listener is a player who wants to keep up with the record of a real game, until it is asked to play on from there.
type Listener interface {
	// Listen follows a talk that people held. Its claims are on the board, with no word of when or why they were made.
	Listen(v View)
}

// A Move is what a player does after the day's talk.
type Move struct {
	Order
	SelfDestruct bool
}

// optional is the choices that a player need not make.
type optional struct {
	Elector
	Mover
}

// optionalOf leaves each choice to the first of the players that makes it.
func optionalOf(players ...Player) optional {
	o := optional{bystander{}, bystander{}}
	for _, player := range slices.Backward(players) {
		if elector, ok := player.(Elector); ok {
			o.Elector = elector
		}
		if mover, ok := player.(Mover); ok {
			o.Mover = mover
		}
	}
	return o
}

type bystander struct{}

func (bystander) Stand(View) bool                 { return false }
func (bystander) Elect(View, sim.Seats) sim.Seat  { return sim.NoSeat }
func (bystander) Heir(View) sim.Seat              { return sim.NoSeat }
func (bystander) Move(View, Abilities, bool) Move { return Move{} }

// An Order is the use of an ability.
type Order struct {
	Ability Ability
	Target  sim.Seat
}

// Skip is the vote to put nobody out.
const Skip = sim.NoSeat + 1

package star

import (
	"slices"

	"github.com/bansha/bansha/sim"
)

// A Bot describes a way of playing Star Mafia.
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
	return Bot{Name: name, Help: help, Dials: slices.Clone(b.Dials), Factions: b.Factions, New: func(s Seating) Player {
		player := b.New(s)
		if talker, talks := player.(Talker); talks {
			return wrap(talker, s)
		}
		return wrap(silent{player}, s)
	}}
}

type silent struct{ Player }

func (silent) Talk(View, Floor) {}

// Seating is what a player is built from.
type Seating struct {
	Faction sim.Faction
	Rules   Rules
	Dials   sim.Dials
	Commons *sim.Commons
}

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

package sim

import "slices"

// A GameBot describes a way of playing one game. Each game's package names its own as Bot.
type GameBot[Game BotGame[Player, Talker], Player, Talker, Rules any] struct {
	Name  string
	Help  Text
	Dials []Dial
	// New builds the player for one seat of one faction. Each worker builds its players once, and they play game
	// after game.
	New func(Seating[Rules]) Player
	// Factions is those that the bot can play; 0 for all.
	Factions Set[Faction]
	// WarmUp, if set, is played before the games of a setup that seats the bot.
	WarmUp WarmUp
}

// A BotGame is what a [GameBot] asks of its game.
type BotGame[Player, Talker any] interface {
	Key() string
	// Silent returns the player with a Talk that says nothing.
	Silent(Player) Talker
	// Wrapped returns the player to seat, given a wrapper and the player within it.
	Wrapped(outer Player, inner Talker) Player
}

// Seating is what a player is built from.
type Seating[Rules any] struct {
	Faction Faction
	Rules   Rules
	Dials   Dials
	Commons *Commons
}

// Profile implements [Bot].
func (b GameBot[Game, Player, Talker, Rules]) Profile() Profile {
	var game Game
	return Profile{Game: game.Key(), Name: b.Name, Help: b.Help, Dials: b.Dials, Factions: b.Factions, WarmUp: b.WarmUp}
}

// Wrap returns a new bot with this one's dials, factions and warm-up. Its players are what wrap makes of this one's, which
// are given a Talk that says nothing if they have none.
func (b GameBot[Game, Player, Talker, Rules]) Wrap(name string, help Text, wrap func(Talker, Seating[Rules]) Player) GameBot[Game, Player, Talker, Rules] {
	inner := b.New
	b.Name, b.Help, b.Dials = name, help, slices.Clone(b.Dials)
	b.New = func(s Seating[Rules]) Player {
		var game Game
		player := inner(s)
		talker, talks := any(player).(Talker)
		if !talks {
			talker = game.Silent(player)
		}
		return game.Wrapped(wrap(talker, s), talker)
	}
	return b
}

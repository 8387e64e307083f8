package table

import "github.com/bansha/bansha/sim"

// A Floor is a player's turn to post. It is good only until Talk returns.
type Floor[Statement any] struct {
	forum *Forum[Statement]
	seat  sim.Seat
}

// A Moderator holds a statement to a game's rules, and posts it.
type Moderator[Statement any] func(speaker sim.Seat, s Statement, inChat bool)

// Floor returns the seat's turn.
func (f *Forum[Statement]) Floor(seat sim.Seat) Floor[Statement] { return Floor[Statement]{f, seat} }

// Round returns the round of today's talk, from 0.
func (f Floor[Statement]) Round() int { return f.forum.Round }

// LastWords reports whether the player is out, and this is their last turn.
func (f Floor[Statement]) LastWords() bool { return f.forum.Leaving.Has(f.seat) }

// Say puts a statement on the public board.
func (f Floor[Statement]) Say(s Statement) { f.forum.moderator(f.seat, s, false) }

// Whisper puts a statement in the team's chat. Only a member of a team may.
func (f Floor[Statement]) Whisper(s Statement) { f.forum.moderator(f.seat, s, true) }

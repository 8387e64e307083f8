package table

import (
	"iter"
	"math/bits"

	"github.com/bansha/bansha/sim"
)

const (
	// TalkRounds is the most turns that a player gets in a day: enough to claim, be countered, be accused, and
	// answer.
	TalkRounds = 6
	// PostsPerTurn is the most statements that a player may make in one turn.
	PostsPerTurn = 2 * sim.MaxPlayers
)

// A Forum is the public board and the team's chat, and whose turn it is to post.
type Forum[Statement any] struct {
	Board, Chat Log[sim.Post[Statement]]
	Round       int       // of today's talk, from 0
	Leaving     sim.Seats // the speakers who are out, and have their last words

	moderator Moderator[Statement]
	speaker   sim.Seat
	posts     int // this turn
}

// NewForum returns a forum for a table of that size.
func NewForum[Statement any](players int) Forum[Statement] {
	return Forum[Statement]{
		Board:   NewLog[sim.Post[Statement]](2 * players),
		Chat:    NewLog[sim.Post[Statement]](players),
		speaker: sim.NoSeat,
	}
}

// Reset empties the forum.
func (f *Forum[Statement]) Reset() {
	f.Board.Reset()
	f.Chat.Reset()
}

// Turns gives the floor to each speaker in turn, round the table from the opener, for at most that many rounds.
// It ends early once every speaker in a row has had nothing to post.
func (f *Forum[Statement]) Turns(speakers sim.Seats, opener sim.Seat, rounds int) iter.Seq[sim.Seat] {
	return func(yield func(sim.Seat) bool) {
		// Rotated, the opener is the lowest member.
		order, size := sim.Seats(bits.RotateLeft64(uint64(speakers), -int(opener))), speakers.Len()
		silent := 0
		for f.Round = 0; f.Round < rounds; f.Round++ {
			for rest := order; rest != 0; rest = rest.Rest() {
				f.speaker, f.posts = (rest.First()+opener)%sim.MaxPlayers, 0
				more := yield(f.speaker)
				f.speaker, silent = sim.NoSeat, silent+1
				if f.posts > 0 {
					silent = 0
				}
				if !more || silent == size {
					return
				}
			}
		}
	}
}

// Post starts a post, on the board if its audience is Everyone and otherwise in the chat, and leaves its day and
// statement to the caller. To build one elsewhere and copy it would stall a processor.
func (f *Forum[Statement]) Post(audience sim.Seats, speaker sim.Seat) *sim.Post[Statement] {
	f.posts++
	if speaker != f.speaker || f.posts > PostsPerTurn {
		Foul(sim.T("posted out of turn, or more than %d times in one", "不在自己的回合发言，或一个回合内发言超过 %d 条").With(PostsPerTurn))
	}
	log := &f.Chat
	if audience == Everyone {
		log = &f.Board
	}
	post := log.next(audience)
	post.Speaker, post.Round = speaker, uint8(f.Round)
	return post
}

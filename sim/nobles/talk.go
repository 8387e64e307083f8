package nobles

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
)

// A Statement is one thing that a player says. Any statement may be a lie.
type Statement struct {
	Topic   Topic
	Role    Role
	Ability Ability
	Target  sim.Seat
	Seats   sim.Seats
}

// A Topic says what a statement means, and which of its fields count.
type Topic uint8

// The topics.
const (
	IAm        Topic = iota + 1 // "My role is Role."
	MyPartners                  // "My partners are Seats."
	MyLove                      // "My true love is Target."
	Accuse                      // "Target's role is Role."
	WillVote                    // "I will vote for Target."
	WillUse                     // "Tonight I will use Ability, on Target if it takes one."
	WillAccept                  // "Tonight I will accept Target's NTR."
	AskUse                      // "Everyone who can: use Ability tonight, on Target if it takes one."
	VoteMeOut                   // "Vote me out."
	topicEnd
)

// A Post is a statement, with who made it and when.
type Post = sim.Post[Statement]

// A Floor is a player's turn to post. It is good only until Talk returns.
type Floor struct {
	g    *game
	seat sim.Seat
}

// Round returns the round of today's talk, from 0.
func (f Floor) Round() int { return f.g.Forum.Round }

// LastWords reports whether the player is out, and this is their last turn (N14).
func (f Floor) LastWords() bool { return !f.g.listed.Has(f.seat) }

// Say puts a statement on the public board.
func (f Floor) Say(s Statement) { f.g.post(table.Everyone, f.seat, &s) }

// Whisper puts a statement in the nobles' chat. Only a noble may.
func (f Floor) Whisper(s Statement) {
	if !f.g.nobles().Has(f.seat) {
		table.Foul(sim.T("posted in the nobles' chat, and is no noble", "不是单身贵族，却在贵族群里发言"))
	}
	f.g.post(f.g.nobles(), f.seat, &s)
}

// talk gives the floor to those of the seats who talk, for at most that many rounds.
func (g *game) talk(seats sim.Seats, rounds int) {
	if g.Shortcut {
		return
	}
	for seat := range g.Turns(seats, rounds) {
		g.Lineup.Ask(seat).(Talker).Talk(g.view(seat), Floor{g, seat})
	}
}

func (g *game) post(audience sim.Seats, speaker sim.Seat, s *Statement) {
	if !s.wellFormed(g.Seats) {
		table.Foul(sim.T("made a statement that names no topic, or a role, ability or seat that is not in the game: %+v",
			"发言没有主题，或提到了游戏中不存在的身份、技能或座位：%+v").With(*s))
	}
	g.Say(audience, speaker, g.phase.Number, s)
}

// wellFormed lets every reader of the board index by a statement's fields without checking them.
func (s *Statement) wellFormed(table sim.Seats) bool {
	return s.Topic != 0 && s.Topic < topicEnd && s.Role < roleCount && int(s.Ability) < len(abilities) &&
		table.Has(s.Target) && s.Seats&^table == 0
}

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

// A Floor is a player's turn to post, by Say on the board or by Whisper in the team's chat. It is good only until Talk
// returns. Round gives the round of today's talk, from 0, and LastWords whether the player is out (N14).
type Floor = table.Floor[Statement]

// talk gives the floor to those of the seats who talk, for at most that many rounds.
func (g *game) talk(seats sim.Seats, rounds int) {
	if g.Shortcut {
		return
	}
	g.Forum.Leaving = seats &^ g.listed
	for seat := range g.Turns(seats, rounds) {
		g.Lineup.Ask(seat).(Talker).Talk(g.view(seat), g.Forum.Floor(seat))
	}
}

func (g *game) post(speaker sim.Seat, s Statement, inChat bool) {
	audience := table.Everyone
	if inChat {
		audience = g.nobles()
	}
	if !audience.Has(speaker) {
		table.Foul(sim.T("posted in the nobles' chat, and is no noble", "不是单身贵族，却在贵族群里发言"))
	}
	if !s.wellFormed(g.Seats) {
		table.Foul(sim.T("made a statement that names no topic, or a role, ability or seat that is not in the game: %+v",
			"发言没有主题，或提到了游戏中不存在的身份、技能或座位：%+v").With(s))
	}
	g.Say(audience, speaker, g.phase.Number, &s)
}

// wellFormed lets every reader of the board index by a statement's fields without checking them.
func (s *Statement) wellFormed(table sim.Seats) bool {
	return s.Topic != 0 && s.Topic < topicEnd && s.Role < roleCount && int(s.Ability) < len(abilities) &&
		table.Has(s.Target) && s.Seats&^table == 0
}

package mafia

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
)

// A Statement is one thing that a player says. Any statement may be a lie.
type Statement struct {
	Topic Topic
	Event
}

// A Topic says what a statement means, and which of its fields count.
type Topic uint8

// The topics.
const (
	IAm       Topic = iota + 1 // "My role is Role." Seats are the others who hold it, if they know each other.
	INoticed                   // "I was told this Event", of a kind from FoundFaction to Did.
	WillVote                   // "I will vote for Target", which may be Skip.
	AskClaims                  // "Everyone: claim your role now."
	topicEnd
)

// A Post is a statement, with who made it and when.
type Post = sim.Post[Statement]

// A Floor is a player's turn to post, by Say on the board or by Whisper in the team's chat. It is good only until Talk
// returns. Round gives the round of this talk, from 0, and LastWords whether the player is out.
type Floor = table.Floor[Statement]

// talk gives the floor to those of the seats who are present.
func (g *game) talk(seats sim.Seats, rounds int) {
	for seat := range g.Turns(seats&^g.absent, rounds) {
		g.Lineup.Ask(seat).(Talker).Talk(g.view(seat), g.Forum.Floor(seat))
	}
}

func (g *game) post(speaker sim.Seat, s Statement, inChat bool) {
	audience := table.Everyone
	if inChat {
		audience = g.team(speaker) &^ g.members[Town]
	}
	if !audience.Has(speaker) {
		table.Foul(sim.T("posted in a team's chat, and is in no team", "属于平民方，却在阵营群里发言"))
	}
	if !g.wellFormed(&s) {
		table.Foul(sim.T("made a statement that names no topic, or a role, ability or seat that is not in the game: %+v",
			"发言没有主题，或提到了游戏中不存在的身份、技能或座位：%+v").With(s))
	}
	g.Say(audience, speaker, g.phase.Number, &s)
}

// wellFormed lets every reader of the board index by a statement's fields without checking them.
func (g *game) wellFormed(s *Statement) bool {
	return s.Topic != 0 && s.Topic < topicEnd && (s.Topic != INoticed || FoundFaction <= s.Kind && s.Kind <= Did) &&
		int(s.Role) < len(g.rules.Cards) && s.Faction < factionCount && int(s.Ability) < len(g.names.abilities) &&
		g.Seats.Has(s.Actor) && (g.Seats.Has(s.Target) || s.Topic == WillVote && s.Target == Skip) &&
		s.Seats&^g.Seats == 0 && s.Phase.Number <= sim.MaxDays
}

package star

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
)

// A Statement is one thing that a player says. Any statement may be a lie.
type Statement struct {
	Topic Topic
	Role  Role
	Phase sim.Phase
	Deed
	Seats sim.Seats
}

// A Topic says what a statement means, and which of its fields count.
type Topic uint8

// The topics.
const (
	IAm           Topic = iota + 1 // "My role is Role."
	IHoldStar                      // "I hold a ★."
	IHeldStar                      // "I have passed a ★ on."
	IWasDealtStar                  // "I started the game with a ★, and so am a townie."
	IsTown                         // "In Phase I investigated Target: town."
	IsKiller                       // "In Phase I investigated Target: a killer."
	SawVisit                       // "In Phase I tracked Target, who named Seats."
	SawTrigger                     // "In Phase, Seats triggered my ★."
	SawOrder                       // "In Phase my ★ saw Actor use Ability, which may be none, on Target."
	AreBound                       // "I have seen the ★'s list: Seats are bound."
	WillVote                       // "I will vote for Target."
	AskHeal                        // "Doctor, please Heal Target."
	AskTrigger                     // "Somebody trigger the ★ tonight, please."
	MyHeir                         // "In Phase I held a ★, and named Target as heir."
	WillBind                       // "I hold a ★, and will Bind Target."
	SawNoHarm                      // "In Phase my ★ watched Seats, and none of them gave a killer's order."
	AskClaims                      // "Everyone with a power: claim it now."
	topicEnd
)

// A Post is a statement, with who made it and when.
type Post = sim.Post[Statement]

// A Floor is a player's turn to post, by Say on the board or by Whisper in the team's chat. It is good only until Talk
// returns. Round gives the round of today's talk, from 0.
type Floor = table.Floor[Statement]

// talk gives the floor to all who can post today (S2, S22, S23).
func (g *game) talk() {
	for seat := range g.Turns((g.alive|g.talkingDead)&^(g.muted|g.absent), table.TalkRounds) {
		g.Lineup.Ask(seat).(Talker).Talk(g.view(seat), g.Forum.Floor(seat))
	}
}

func (g *game) post(speaker sim.Seat, s Statement, inChat bool) {
	audience := table.Everyone
	if inChat {
		audience = g.killers()
	}
	if !audience.Has(speaker) {
		table.Foul(sim.T("posted in the killers' chat, and is no killer", "不是杀手，却在杀手群里发言"))
	}
	if !s.wellFormed(g.Seats) {
		table.Foul(sim.T("made a statement that names no topic, or a role, ability or seat that is not in the game: %+v",
			"发言没有主题，或提到了游戏中不存在的职业、技能或座位：%+v").With(s))
	}
	g.Say(audience, speaker, g.phase.Number, &s)
}

// wellFormed lets every reader of the board index by a statement's fields without checking them.
func (s *Statement) wellFormed(table sim.Seats) bool {
	return s.Topic != 0 && s.Topic < topicEnd && s.Role < roleCount && int(s.Ability) < len(abilities) &&
		table.Has(s.Actor) && table.Has(s.Target) && s.Seats&^table == 0 && s.Phase.Number <= sim.MaxDays
}

// Package noblesspar holds the sparring partners of Single Nobles: written tactics, and a learner. Each wraps another
// bot, of which it knows only what the game's interface shows.
package noblesspar

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
)

// A player is a wrapped player, and the public record.
type player struct {
	nobles.Talker
	*thread
	rules nobles.Rules
}

func newPlayer(inner nobles.Talker, s nobles.Seating) player {
	return player{inner, sim.Shared(s.Commons, func() *thread { return new(thread) }), s.Rules}
}

// pledge says for whom the player will vote, unless that is on record.
func (p *player) pledge(v nobles.View, floor nobles.Floor, target sim.Seat) {
	if p.catchUp(v.Public); target != sim.NoSeat && !p.today.pledges.NamedBy(v.Seat().Set()).Has(target) {
		floor.Say(nobles.Statement{Topic: nobles.WillVote, Target: target})
	}
}

// tested reports whether a quiet night would win it for the guardians, today or tonight.
func (p *player) tested(v nobles.View) bool { return int(v.Phase().Number) >= p.rules.GuardiansWinFrom }

func inLove(v nobles.View) bool { return v.Partners().Has(v.TrueLove()) }

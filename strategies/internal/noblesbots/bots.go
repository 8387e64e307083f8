package noblesbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
)

// All returns the bots, weakest first.
func All() []sim.Bot { return []sim.Bot{Random, casualBot, expertBot} }

// byRole hands each game to the player for the role that the seat has when it sits down.
type byRole struct {
	nobles.Talker
	players [roleCount]nobles.Talker
}

const roleCount = nobles.Noble + 1

func newByRole(renegade, guardian, noble nobles.Talker) *byRole {
	return &byRole{players: [...]nobles.Talker{nobles.Renegade: renegade, nobles.Guardian: guardian, nobles.Noble: noble}}
}

func (b *byRole) Sit(v nobles.View) {
	b.Talker = b.players[v.Role()]
	b.Talker.Sit(v)
}

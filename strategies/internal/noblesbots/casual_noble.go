package noblesbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
	"github.com/bansha/bansha/strategies/internal/hunch"
)

// A casualNoble keeps quiet about itself, and goes after whoever says that they are in a couple.
type casualNoble struct{ casual }

func (n *casualNoble) Talk(v nobles.View, floor nobles.Floor) {
	if floor.Round() > 0 || floor.LastWords() {
		return
	}
	n.thread.catchUp(v.Public)
	n.nominate(v, floor, n.fairGame(v, v.Team()), n.thread.paired())
}

func (n *casualNoble) Vote(v nobles.View, candidates sim.Seats) sim.Seat {
	return n.followCrowd(v, candidates, v.Team())
}

// Barbecue hits a couple that the day's vote has not hit already.
func (n *casualNoble) Barbecue(v nobles.View, targets sim.Seats) sim.Seat {
	if n.errs(v) {
		return n.player.Barbecue(v, targets)
	}
	n.thread.catchUp(v.Public)
	return hunch.Trusted(&n.thread.looks, targets.Prefer(^v.Team(), ^n.thread.doomed(), n.thread.paired()), v.Rand())
}

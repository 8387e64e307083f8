package noblesbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
	"github.com/bansha/bansha/strategies/internal/hunch"
)

var casualBot = nobles.Bot{
	Name: "casual",
	Help: sim.T("The usual forum player: believes what is claimed, follows the crowd, uses abilities for the obvious reason, and sometimes errs.",
		"普通的论坛玩家：别人说什么信什么，跟票，按最直接的想法用技能，偶尔失误。"),
	Dials: []sim.Dial{errorRate},
	New:   newCasual,
}

func newCasual(s nobles.Seating) nobles.Player {
	c := casual{newPlayer(s), s.Dials.Of(errorRate)}
	return newByRole(&casualRenegade{c}, &casualGuardian{c}, &casualNoble{c})
}

// casual is what the casual players of all three roles have in common.
type casual struct {
	player
	errorRate float64
}

func (c *casual) errs(v nobles.View) bool { return v.Rand().Chance(c.errorRate) }

// introduce keeps the table up to date on the player's partners.
func (c *casual) introduce(v nobles.View, floor nobles.Floor) {
	if c.thread.said[v.Seat()] != v.Partners() {
		floor.Say(nobles.Statement{Topic: nobles.MyPartners, Seats: v.Partners()})
	}
}

// nominate names one of the suspects, unless the table already has a target that the player can live with.
func (c *casual) nominate(v nobles.View, floor nobles.Floor, fair, suspects sim.Seats) {
	if fair != 0 && c.thread.today.pledges.named&fair == 0 {
		floor.Say(nobles.Statement{Topic: nobles.WillVote, Target: hunch.Suspect(&c.thread.looks, fair.Prefer(suspects), v.Rand())})
	}
}

// followCrowd votes for the front-runner among those who are fair game.
func (c *casual) followCrowd(v nobles.View, candidates, dear sim.Seats) sim.Seat {
	c.thread.catchUp(v.Public)
	fair := c.fairGame(v, dear)
	if leader := c.thread.today.frontRunner(fair); leader != sim.NoSeat && !c.errs(v) {
		return leader
	}
	return candidates.Prefer(^v.Seat().Set(), fair).Pick(v.Rand())
}

// fairGame returns those whom the player would vote for: anyone but the dear, and a noble who cannot go out.
func (c *casual) fairGame(v nobles.View, dear sim.Seats) sim.Seats {
	return v.Listed() &^ dear &^ c.thread.dignified
}

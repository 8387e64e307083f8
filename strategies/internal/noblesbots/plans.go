package noblesbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
)

// firstLove returns whom a renegade names at the deal: the seat beside it under the pact, and otherwise anyone.
func firstLove(v nobles.View, rules *nobles.Rules, others sim.Seats) sim.Seat {
	if neighbour := v.Seat() ^ 1; rules.Pact == sim.PlanOn && others.Has(neighbour) {
		v.Explain(func() sim.Text {
			return sim.T("By the pact, I love the seat beside mine.", "按赛前配对，我选邻座。")
		})
		return neighbour
	}
	return others.Pick(v.Rand())
}

// walksOut reports whether the player abstains today, in order to earn a red card.
func walksOut(v nobles.View, rules *nobles.Rules) bool {
	return rules.Walkout == sim.PlanOn && !rules.RedCardForfeits && v.Role() == nobles.Renegade && !inLove(v)
}

func walkOut(v nobles.View) sim.Seat {
	v.Explain(func() sim.Text {
		return sim.T("I am not with my love, so I abstain until a red card takes me out of the way.", "我没和真爱在一起，那就弃权吃红牌，别拖累队友。")
	})
	return sim.NoSeat
}

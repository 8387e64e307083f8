package starbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
)

var randomBot = star.Bot{
	Name: "random",
	Help: sim.T("Never talks, and makes every choice at random. A yardstick, not a player.", "从不发言，一切选择都随机。只是标尺，不像真人。"),
	New:  func(star.Seating) star.Player { return &random{} },
}

// random is the yardstick: known values rest on its exact behaviour, so that must not change.
type random struct{}

func (*random) Sit(star.View) {}

func (*random) Vote(v star.View, candidates sim.Seats) sim.Seat {
	return candidates.Without(v.Seat()).Pick(v.Rand())
}

func (*random) Order(v star.View, open star.Abilities) star.Order {
	ability := open.Pick(v.Rand())
	targets := v.Targets(ability)
	if v.Role() == star.Killer {
		targets &^= v.Team()
		if unnamed := targets &^ v.Named(); unnamed != 0 {
			targets = unnamed
		}
	}
	return star.Order{Ability: ability, Target: targets.Pick(v.Rand())}
}

func (*random) Miracle(v star.View, _ sim.Seat, open star.Abilities) star.Ability {
	return open.With(star.NoAbility).Pick(v.Rand())
}

func (*random) Possess(v star.View, targets sim.Seats) sim.Seat { return halfTheTime(v, targets) }

func (*random) Bind(v star.View, targets sim.Seats) sim.Seat { return halfTheTime(v, targets) }

func (*random) Heir(v star.View, others sim.Seats) sim.Seat { return others.Pick(v.Rand()) }

func halfTheTime(v star.View, targets sim.Seats) sim.Seat {
	if v.Rand().IntN(2) == 0 {
		return sim.NoSeat
	}
	return targets.Pick(v.Rand())
}

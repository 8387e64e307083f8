package starbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies/internal/endgame"
)

// A forecast is the town's chance if it can only vote at random from here on, and the killers choose how many to kill.
// It tells when one more life helps the town: at an even table it does not, since there is no vote for nobody.
type forecast struct {
	rules  *star.Rules
	solver *endgame.Solver
}

var (
	anyDay   = endgame.Moment{Number: 1, KillsLeft: sim.Unlimited}
	anyNight = endgame.Moment{Number: 1, KillsLeft: sim.Unlimited, Night: true}
)

func newForecast(rules *star.Rules) *forecast {
	f := &forecast{rules: rules}
	form := endgame.Rules{Critical: rules.TownCritical == star.TownStrict, Kills: func(_ uint8, hands int) (int, int) { return f.kills(hands) }}
	f.solver = endgame.NewSolver(form, rules.Players())
	return f
}

func heads(town, killers int) endgame.Heads {
	return endgame.Heads{Unproven: int8(town), Hidden: int8(killers)}
}

// toll returns how many players that many killers can kill in a night.
func (f *forecast) toll(hands int) int {
	switch {
	case !f.rules.Allows(star.Knife) && !f.rules.Allows(star.Poison):
		return 0
	case f.rules.KillerActions != star.EachKiller:
		return min(hands, 1)
	}
	return hands
}

// kills returns the fewest and the most that they will.
func (f *forecast) kills(hands int) (fewest, most int) {
	switch most = f.toll(hands); {
	case f.rules.HoldFire == sim.PlanOff:
		return most, most
	case f.rules.HostKills:
		return min(1, most), most
	}
	return 0, most
}

func (f *forecast) afterKills(town, killers, kills int) float64 {
	return f.solver.Chance(heads(town-kills, killers), anyDay)
}

// bestKills returns how many the killers should kill tonight, if so many of them can act.
func (f *forecast) bestKills(town, killers, hands int) int {
	fewest, most := f.kills(hands)
	best, _ := f.solver.BestKills(heads(town, killers), anyNight, fewest, most)
	return best
}

// atDusk returns the town's chance once so many of it are voted out.
func (f *forecast) atDusk(town, killers, votedOut int) float64 {
	return f.solver.Chance(heads(town-votedOut, killers), anyNight)
}

// saveHelps reports whether the town is better off for a day without a vote, or a night with one death fewer.
func (f *forecast) saveHelps(town, killers int, night bool) bool {
	if night {
		kills := f.toll(killers)
		return f.afterKills(town, killers, max(0, kills-1)) > f.afterKills(town, killers, kills)
	}
	return f.atDusk(town, killers, 0) > f.atDusk(town, killers, 1)
}

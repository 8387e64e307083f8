package starbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
)

// A forecast is the town's chance if it can only vote at random from here on, and the killers choose how many to kill.
// It tells when one more life helps the town: at an even table it does not, since there is no vote for nobody.
type forecast struct {
	rules      *star.Rules
	day, night [][sim.MaxPlayers]float64 // by living killers, and living town, as the phase begins
}

func newForecast(rules *star.Rules) *forecast {
	dealt := rules.Dealt[star.Killer]
	f := &forecast{rules, make([][sim.MaxPlayers]float64, dealt+1), make([][sim.MaxPlayers]float64, dealt+1)}
	for town := range rules.Players() - dealt + 1 {
		f.night[0][town] = 1
		for killers := 1; killers <= dealt && killers < town; killers++ {
			right, wrong := f.night[killers-1][town], f.night[killers][town-1]
			critical := town == killers+1 && rules.TownCritical == star.TownStrict
			if !critical || killers == 1 {
				f.day[killers][town] = (float64(float64(killers)*right) + float64(float64(town)*wrong)) / float64(killers+town)
			}
			if !critical {
				f.night[killers][town] = f.afterKills(town, killers, f.bestKills(town, killers, killers))
			}
		}
	}
	return f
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

func (f *forecast) afterKills(town, killers, kills int) float64 {
	return f.day[killers][max(0, town-kills)]
}

// bestKills returns how many the killers should kill tonight, if so many of them can act.
func (f *forecast) bestKills(town, killers, hands int) int {
	best, fewest := f.toll(hands), 0
	if f.rules.HostKills {
		fewest = 1
	}
	for kills := best - 1; kills >= fewest && f.rules.HoldFire != sim.PlanOff; kills-- {
		if f.afterKills(town, killers, kills) < f.afterKills(town, killers, best) {
			best = kills
		}
	}
	return best
}

// lost reports whether the town has no chance left once so many of it are voted out, and a night has passed.
func (f *forecast) lost(town, killers, votedOut int) bool {
	return f.night[killers][max(0, town-votedOut)] == 0
}

// saveHelps reports whether the town is better off for a day without a vote, or a night with one death fewer.
func (f *forecast) saveHelps(town, killers int, night bool) bool {
	if night {
		kills := f.toll(killers)
		return f.afterKills(town, killers, max(0, kills-1)) > f.afterKills(town, killers, kills)
	}
	return f.night[killers][town] > f.night[killers][max(0, town-1)]
}

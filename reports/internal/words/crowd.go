package words

import (
	"slices"

	"github.com/bansha/bansha/sim"
)

// IsForecast reports whether the setup stands for people: it has a crowd's bots, and they read each other.
func IsForecast(setup sim.Setup) bool {
	return setup.HasCrowdsBots() && (setup.Reads() > sim.NoReads || setup.IsCrowds())
}

// Crowd names those for whom a setup is a forecast.
func Crowd(setup sim.Setup) sim.Text {
	if setup.IsCrowds() {
		return setup.Crowd().Name
	}
	return sim.T("%s with reads of %s", "%s（抿人准度 %s）").With(setup.Crowd().Term, sim.ReadsSetting.Label(sim.Value(setup.Reads())))
}

// PlayedBy says in a sentence who played.
func PlayedBy(setup sim.Setup) sim.Text {
	if IsForecast(setup) {
		return sim.T("It is a forecast for %s, played by bots: %s.", "这是对%s的预测，所用机器人：%s。").With(Crowd(setup), LineUp(setup))
	}
	return sim.T("Played by bots: %s.", "所用机器人：%s。").With(LineUp(setup))
}

// Doubt says how far to trust the setups' rates among people.
func Doubt(setups ...sim.Setup) sim.Text {
	forecasts := slices.DeleteFunc(slices.Clone(setups), func(s sim.Setup) bool { return !IsForecast(s) })
	if len(forecasts) == 0 {
		return sim.T("These bots and reads stand for no real crowd: take their rates as a guide to the rules, not a forecast for your players.",
			"这套机器人和抿人准度不对应任何真实的玩家群体：这些胜率可以用来衡量规则，但不能预测真人的胜负。")
	}
	said := []sim.Text{sim.T("Among people, expect a crowd's forecast to be about %.0f points out either way: that is its average miss on counted games.",
		"换成真人来玩，预测的胜率可能上下差 %.0f 个百分点左右：这是拿真实战绩检验时的平均误差。").With(100 * forecasts[0].Crowd().Doubt)}
	var borrowers []sim.Text
	for _, setup := range forecasts {
		if game := setup.Game(); game.Key != setup.Crowd().FittedTo && !slices.Contains(borrowers, game.Name) {
			borrowers = append(borrowers, game.Name)
		}
	}
	if borrowers != nil {
		said = append(said, sim.T("No games of %s have been counted, so the crowds are borrowed from other games, and the miss may be larger.",
			"%s还没有真实战绩可查，玩家群体借用自其他游戏，误差可能更大。").With(sim.T(" or ", "和").Join(borrowers...)))
	}
	return Sentences(said...)
}

package words

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/spar"
)

// Bout says what a sparring partner gained, and how.
func Bout(b *spar.Bout) sim.Text {
	whole, faction := Decimals(0), b.Faction()
	return Sentences(sim.T("A challenger took over the %s, and raised their wins from about %s to %s.", "换一个陪练来打%s，胜率从约 %s 升到了 %s。").
		With(b.Before.Setup.Game().Factions[faction], whole.Rate(b.Before.Tally.Wins(faction)), whole.Rate(b.After.Tally.Wins(faction))),
		sim.T("Its trick: %s", "它的打法：%s").With(b.Partner.Profile().Help))
}

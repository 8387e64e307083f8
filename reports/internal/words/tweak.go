package words

import (
	"math/bits"

	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/tweaks"
)

// TypedTweak returns a tweak as --set takes it.
func TypedTweak(t tweaks.Tweak) sim.Text {
	if t.Instead != nil {
		return sim.Verbatim("%s %s").With(t.Setting.Typed(t.To), TypedTweak(*t.Instead))
	}
	return t.Setting.Typed(t.To)
}

// Tweak says in a sentence what holds once the tweak is made.
func Tweak(t tweaks.Tweak) sim.Text {
	switch domain := t.Setting.Domain.(type) {
	case sim.Choice:
		return t.Setting.Rule(t.To)
	case sim.Subset:
		ability := domain[bits.TrailingZeros64(uint64(t.From)^uint64(t.To))]
		if t.To < t.From {
			return sim.T("%s is back in the game.", "恢复技能「%s」。").With(ability)
		}
		return sim.T("%s is taken out of the game.", "移除技能「%s」。").With(ability)
	}
	if t.Instead != nil {
		return sim.T("There is one %s fewer, and one %s more.", "一名%s改发%s。").With(t.Setting.Help, t.Instead.Setting.Help)
	}
	if t.Setting.Kind == sim.RoleCount {
		return sim.T("There is one %s fewer.", "少一名%s。").With(t.Setting.Help)
	}
	return sim.T("%s: %s instead of %s.", "%[1]s：由 %[3]s 改为 %[2]s。").
		With(t.Setting.Help, t.Setting.Label(t.To), t.Setting.Label(t.From))
}

// TweakTable starts a table of tweaks as they are typed, beside a sentence about each.
func TweakTable(about sim.Text) doc.Table {
	return doc.Table{Columns: []doc.Column{doc.Keys(sim.Verbatim("--set")), doc.Prose(about)}}
}

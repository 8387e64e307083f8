package tune

import (
	"math"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/sweep"
	"github.com/bansha/bansha/sim/study/tweaks"
)

// A cost is how far a setup is from the host's game, the gravest part first. What the host asked to vary counts only as a card.
type cost struct {
	redefined int     // the numbers in the roles' definitions that it changes
	removed   int     // the roles, abilities and the like that it takes out of the game, or brings in
	rules     int     // the rules that it changes
	cards     float64 // the cards, other than plain ones, that it adds or takes
}

// below reports whether c keeps more of the host's game than other in some way that counts before cards.
func (c cost) below(other cost) bool {
	return c.redefined < other.redefined || c.removed < other.removed || c.rules < other.rules
}

func (o Options) costOf(setup sim.Setup) (c cost) {
	for _, t := range tweaks.Between(o.Start, setup) {
		asked, isRole := sweep.Place(o.Axes, t.Setting.Path()) >= 0, t.Setting.Kind == sim.RoleCount
		switch {
		case isRole && t.Setting.Key == tweaks.PlainSetting(setup.Game()).Key:
			continue
		case isRole:
			c.cards += math.Abs(float64(t.To - t.From))
		case asked:
			c.cards++
		default:
			c.rules++
		}
		switch {
		case asked:
		case t.Setting.Kind == sim.Defined:
			c.redefined++
		case removes(t):
			c.removed++
		}
	}
	return c
}

// removes reports whether the tweak takes something out of the game altogether, or brings it in.
func removes(t tweaks.Tweak) bool {
	switch domain := t.Setting.Domain.(type) {
	case sim.Subset:
		return true
	case sim.Count:
		return domain.Min == 0 && (t.From == 0 || t.To == 0)
	}
	return false
}

package tune

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/sweep"
	"github.com/bansha/bansha/sim/study/tweaks"
)

// ruleMoves returns the setup under each playable change of one rule of those kinds, unless the host has varied or
// held that rule.
func (o Options) ruleMoves(setup sim.Setup, kinds ...sim.SettingKind) (setups []sim.Setup) {
	setup = setup.WithHabits(o.Start.Habits()) // a finalist has its own, and its offspring would each warm up
	for _, setting := range setup.Game().Settings {
		if !slices.Contains(kinds, setting.Kind) || sweep.Place(o.Axes, setting.Path()) >= 0 || slices.Contains(o.Held, setting.Path()) {
			continue
		}
		asRuling := setting
		asRuling.Kind = sim.Ruling // so that every option is tried, and not only the next
		for _, value := range tweaks.OtherRules(setup, asRuling, setup.Value(setting)) {
			setups = appendPlayable(setups, setup, tweaks.Tweak{Setting: setting, To: value}.Change())
		}
	}
	return setups
}

// cardMoves returns the setup with up to so many cards more or fewer of a role that is dealt, at the plain role's expense.
func cardMoves(setup sim.Setup, most int) (setups []sim.Setup) {
	game, dealt := setup.Game(), setup.Dealt()
	count := func(role, more int) sim.Change {
		return sim.Change{Path: game.Settings[role].Path(), Value: strconv.Itoa(dealt[role] + more)}
	}
	for role, n := range dealt {
		for plain, cards := game.PlainRole(), 1; role != plain && n > 0 && cards <= most; cards++ {
			setups = appendPlayable(setups, setup, count(role, -cards), count(plain, cards))
			setups = appendPlayable(setups, setup, count(role, cards), count(plain, -cards))
		}
	}
	return setups
}

func appendPlayable(setups []sim.Setup, setup sim.Setup, changes ...sim.Change) []sim.Setup {
	if changed, err := setup.With(changes...); err == nil && changed.Validate() == nil && (setup.Game().Definition == nil || slices.Equal(changed.Contenders(), setup.Contenders())) {
		return append(setups, changed)
	}
	return setups
}

// parted returns the setups that keep all that defines the host's game, and the others.
func (o Options) parted(setups []sim.Setup) (keeping, removing []sim.Setup) {
	for _, setup := range setups {
		if c := o.costOf(setup); c.removed+c.redefined == 0 {
			keeping = append(keeping, setup)
		} else {
			removing = append(removing, setup)
		}
	}
	return keeping, removing
}

// key is the same for two setups of one search only if their settings are.
func (o Options) key(setup sim.Setup) string { return fmt.Sprint(tweaks.Changes(o.Start, setup)) }

// dealKey is the same for two setups that deal the same roles.
func dealKey(setup sim.Setup) string { return fmt.Sprint(setup.Dealt()) }

package league

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/strategies"
)

// newSetup reads "SCENARIO PATH=VALUE …". The key of a game that is no built-in scenario stands for an empty table.
func newSetup(written string) (sim.Setup, error) {
	words := strings.Fields(written)
	var changes []sim.Change
	for _, change := range words[1:] {
		path, value, _ := strings.Cut(change, "=")
		changes = append(changes, sim.Change{Path: path, Value: value})
	}
	if words[0] != mafia.Game().Key {
		return scenarios.Load(strategies.Catalog(), words[0], changes...)
	}
	setup, err := must(strategies.Catalog().NewSetup(words[0])).With(changes...)
	return setup, cmp.Or(err, setup.Validate())
}

// RandomSetup draws a setup that can be played. Its name says how it was made.
func (c Course) RandomSetup(dice *sim.Rand) sim.Setup {
	for {
		written := c.Draw(dice)
		if setup, err := newSetup(written); err == nil {
			return must(setup.With(sim.Change{Path: "name", Value: written}))
		}
	}
}

// must is for a step that only a fault of this package could make fail.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func oneOf[T any](dice *sim.Rand, values ...T) T { return values[dice.IntN(len(values))] }

func between(dice *sim.Rand, least, most int) int { return least + dice.IntN(most-least+1) }

// sometimes returns one of the changes with that chance, and otherwise none.
func sometimes(dice *sim.Rand, chance float64, changes ...string) string {
	if !dice.Chance(chance) {
		return ""
	}
	return " " + oneOf(dice, changes...)
}

// otherRules gives each ruling and house rule that has named options another of them with that chance, and takes each
// ability out with a quarter of it.
func otherRules(dice *sim.Rand, game *sim.Game, chance float64) (changes string) {
	for _, setting := range game.Settings {
		switch domain := setting.Domain.(type) {
		case sim.Choice:
			if setting.Kind != sim.Convention && dice.Chance(chance) {
				changes += fmt.Sprintf(" %s=%s", setting.Path(), oneOf(dice, domain[1:]...).Key)
			}
		case sim.Subset:
			if removed := sim.FirstSeats(len(domain)).Sample(dice, chance/4); removed != 0 {
				changes += fmt.Sprintf(" %s=%s", setting.Path(), domain.Format(sim.Value(removed)))
			}
		}
	}
	return changes
}

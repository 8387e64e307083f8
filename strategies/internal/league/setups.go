package league

import (
	"fmt"
	"strings"

	"github.com/bansha/bansha/sim"
)

// newSetup returns the game with changes written "PATH=VALUE …".
func newSetup(catalog sim.Catalog, game *sim.Game, written string) (sim.Setup, error) {
	setup, err := catalog.NewSetup(game.Key)
	if err != nil {
		return setup, err
	}
	var changes []sim.Change
	for change := range strings.FieldsSeq(written) {
		path, value, _ := strings.Cut(change, "=")
		changes = append(changes, sim.Change{Path: path, Value: value})
	}
	return setup.With(changes...)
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

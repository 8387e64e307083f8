package cli_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestChineseProseHasNoEnglishKeys(t *testing.T) {
	toType := regexp.MustCompile("`[^`]*`|docs/\\w+|(?m)^\\s*(bansha |--set ).*|  (--set |[a-z_]+$)") // the last is a table's column of keys
	word := regexp.MustCompile(`[A-Za-z][A-Za-z_]{2,}`)
	names := []string{"bansha", "NTR", "nobles", "star"}
	// Experts at defined roles are too slow for the studies here, whose sentences do not depend on who plays.
	lines := []string{"post werewolf", "replay werewolf", "run serial-killer --games 20", "rulings serial-killer --games 20 --bots random",
		"tune werewolf --games 20 --bots random", "sweep werewolf --vary define.witch.abilities.poison.only=odd,even --games 20 --bots random"}
	for _, game := range []string{"nobles", "star"} {
		for _, line := range []string{
			"run GAME --games 100", "post GAME", "replay GAME", "report GAME --games 100", "rulings GAME --games 50",
			"tune GAME --games 100", "sweep GAME --vary bots=casual,expert --games 50", "solve GAME --games 20 --budget 3000",
		} {
			lines = append(lines, strings.ReplaceAll(line, "GAME", game))
		}
	}
	for _, line := range lines {
		english := word.FindAllString(string(toType.ReplaceAll(bansha(t, line+" --lang zh"), nil)), -1)
		if english = slices.DeleteFunc(english, func(w string) bool { return slices.Contains(names, w) }); len(english) > 0 {
			t.Errorf("%s says %q", line, slices.Compact(slices.Sorted(slices.Values(english))))
		}
	}
}

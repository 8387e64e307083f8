package cli_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestChineseProseHasNoEnglishKeys(t *testing.T) {
	toType := regexp.MustCompile("`[^`]*`|docs/\\w+|(?m)^\\s*(bansha |--set ).*")
	word := regexp.MustCompile(`[A-Za-z][A-Za-z_]{2,}`)
	names := []string{"bansha", "NTR", "nobles", "star"}
	for _, game := range []string{"nobles", "star", "werewolf"} {
		for _, line := range []string{
			"run GAME --games 100", "post GAME", "replay GAME", "report GAME --games 100", "rulings GAME --games 50",
			"tune GAME --games 100", "sweep GAME --vary bots=casual,expert --games 50", "solve GAME --games 20 --budget 3000",
		} {
			line = strings.ReplaceAll(line, "GAME", game) + " --lang zh"
			english := word.FindAllString(string(toType.ReplaceAll(bansha(t, line), nil)), -1)
			if english = slices.DeleteFunc(english, func(w string) bool { return slices.Contains(names, w) }); len(english) > 0 {
				t.Errorf("%s says %q", line, slices.Compact(slices.Sorted(slices.Values(english))))
			}
		}
	}
}

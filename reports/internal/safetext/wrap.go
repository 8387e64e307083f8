package safetext

import (
	"strings"

	"github.com/rivo/uniseg"
)

// Wrap breaks s into lines that fit, where Unicode allows, which in Chinese is between most characters.
// Between backticks, where there is something to type, it breaks only at a space.
func Wrap(s string, fits func(line string) bool) (lines []string) {
	var line, word, segment string
	var ticks int
	for state := -1; s != ""; {
		segment, s, _, state = uniseg.FirstLineSegmentInString(s, state)
		word, ticks = word+segment, ticks+strings.Count(segment, "`")
		if ticks%2 == 1 && strings.Contains(s, "`") && !strings.HasSuffix(word, " ") {
			continue
		}
		if line != "" && !fits(strings.TrimRight(line+word, " ")) {
			lines, line = append(lines, strings.TrimRight(line, " ")), ""
		}
		line, word = line+word, ""
	}
	return append(lines, strings.TrimRight(line, " "))
}

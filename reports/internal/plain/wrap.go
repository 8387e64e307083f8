package plain

import (
	"strings"

	"github.com/rivo/uniseg"
)

// Wrap breaks s into lines that fit, where Unicode allows, which in Chinese is between most characters.
func Wrap(s string, fits func(line string) bool) (lines []string) {
	var line, word string
	for state := -1; s != ""; {
		word, s, _, state = uniseg.FirstLineSegmentInString(s, state)
		if line != "" && !fits(strings.TrimRight(line+word, " ")) {
			lines, line = append(lines, strings.TrimRight(line, " ")), ""
		}
		line += word
	}
	return append(lines, strings.TrimRight(line, " "))
}

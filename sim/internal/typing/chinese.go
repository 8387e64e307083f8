// Package typing reads what people write in more than one way: ranges, lists of percentages, and Chinese names.
package typing

import (
	_ "embed"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// Each line has a traditional character, a tab, and its simplified forms, the usual one first.
//
//go:embed opencc/TSCharacters.txt
var traditional string

var simplified = sync.OnceValue(func() map[rune]rune {
	table := map[rune]rune{'衞': '卫'} // Hong Kong's form, which the table lacks
	for line := range strings.Lines(traditional) {
		from, size := utf8.DecodeRuneInString(line)
		table[from], _ = utf8.DecodeRuneInString(line[size+1:])
	}
	return table
})

// Simplify returns the name in simplified characters.
func Simplify(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Han, r) && simplified()[r] != 0 {
			return simplified()[r]
		}
		return r
	}, name)
}

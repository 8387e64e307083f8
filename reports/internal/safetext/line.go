// Package safetext keeps users' text from acting on a terminal, an image or the words around it.
package safetext

import (
	"strings"
	"unicode"
)

// Acts reports whether r is a command rather than a character: a control, a change of direction or a break.
func Acts(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp, unicode.Noncharacter_Code_Point)
}

// Line returns s as one line of valid UTF-8, with a space for each rune that [Acts].
func Line(s string) string {
	return strings.Map(func(r rune) rune {
		if Acts(r) {
			return ' '
		}
		return r
	}, s)
}

package sim

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"github.com/bansha/bansha/sim/internal/typing"
)

func narrow(typed string) string { return typing.Narrow(typed) }
func fold(typed string) string   { return typing.Fold(typed) }

// Lookup returns the place of the term that was typed: by key or Chinese name, in any letter case or width, with
// "-" for "_" and in traditional characters too. If there is none, the error says that it is no such noun, and what may have been meant.
func Lookup(typed string, noun Text, terms []Term) (int, error) {
	if i := indexOf(typed, terms); i >= 0 {
		return i, nil
	}
	unknown := T("there is no %s %q", "没有%s %q").With(noun, clip(typed))
	if near, ok := nearest(fold(clip(typed)), terms); ok {
		return 0, T("%s; did you mean `%s`?", "%s；是不是想写 `%s`？").With(unknown, near)
	}
	if len(terms) == 0 {
		return 0, unknown
	}
	return 0, T("%s; choose from %s", "%s；可选：%s").With(unknown, keyList(terms))
}

func indexOf(typed string, terms []Term) int {
	return typing.Place(typed, terms, func(t Term) (key, chinese string) { return t.Key, t.In(Chinese) })
}

// nearest returns the key that is a slip of the hand away from name, if any is.
func nearest(name string, terms []Term) (key string, ok bool) {
	best := len([]rune(name))/3 + 1
	for _, term := range terms {
		if d := levenshtein.ComputeDistance(name, term.Key); d <= best && d < len(term.Key) && (!ok || d < best) {
			key, best, ok = term.Key, d, true
		}
	}
	return key, ok
}

// clip shortens a user's words to a length that a message can quote.
func clip(typed string) string {
	const most = 40
	if runes := []rune(typed); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return typed
}

// keyList lists the keys, in Chinese with the names that may be typed for them.
func keyList(terms []Term) Text {
	const longestName = 6 // a longer one is a description, which nobody would type
	keys := make([]Text, len(terms))
	for i, term := range terms {
		keys[i] = Verbatim(term.Key)
		if name := term.In(Chinese); name != "" && fold(name) != fold(term.Key) && utf8.RuneCountInString(name) <= longestName {
			keys[i] = T(term.Key, term.Key+"（"+name+"）")
		}
	}
	return List(keys...)
}

// keyTerms returns terms that have no name but their key.
func keyTerms(keys ...string) []Term {
	terms := make([]Term, len(keys))
	for i, key := range keys {
		terms[i].Key = key
	}
	return terms
}

// splitList returns the items of "a,b" or "a+b".
func splitList(typed string) []string {
	return strings.FieldsFunc(narrow(typed), func(r rune) bool { return strings.ContainsRune(",+、", r) })
}

// decimal leaves out what strconv would also take, and no host means: hexadecimal, "NaN", "Inf".
var decimal = regexp.MustCompile(`^([+-]?(?:\d+\.?\d*|\.\d+))(?:[eE]([+-]?\d{1,3}))?\s*(%?)$`)

// parseNumber reads a decimal number or a percentage.
func parseNumber(typed string) (x float64, ok bool) {
	m := decimal.FindStringSubmatch(narrow(typed))
	if m == nil {
		return 0, false
	}
	exponent, _ := strconv.Atoi(m[2])
	if m[3] == "%" {
		exponent -= 2 // not a division, so that 7% and 0.07 are the same float
	}
	x, err := strconv.ParseFloat(m[1]+"e"+strconv.Itoa(exponent), 64)
	if x == 0 {
		x = 0 // not -0
	}
	return x, err == nil
}

// formatNumber returns the shortest plain decimal that reads back as x.
func formatNumber(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

// formatPercent returns x as a percentage that reads back as x.
func formatPercent(x float64) string {
	digits, exponent, _ := strings.Cut(strconv.FormatFloat(x, 'e', -1, 64), "e")
	e, _ := strconv.Atoi(exponent)
	hundredfold, _ := strconv.ParseFloat(digits+"e"+strconv.Itoa(e+2), 64)
	percent := formatNumber(hundredfold) + "%"
	if back, _ := parseNumber(percent); back != x {
		return formatNumber(x)
	}
	return percent
}

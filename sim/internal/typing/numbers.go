package typing

import (
	"regexp"
	"strconv"
	"strings"
)

// A minus sign that opens a number or its exponent parts no range.
var dashed = regexp.MustCompile(`^(-?[\d.]+(?:[eE]-?\d+)? *%?) *[-–—~〜] *(-?[\d.].*)$`)

// CutRange returns the ends of a range that is written with "..", a dash or a tilde. The text must be of narrow width.
func CutRange(typed string) (from, to string, ok bool) {
	if from, to, ok := strings.Cut(typed, ".."); ok {
		return strings.TrimSpace(from), strings.TrimSpace(to), true
	}
	if m := dashed.FindStringSubmatch(typed); m != nil {
		return strings.TrimSpace(m[1]), m[2], true
	}
	return typed, "", false
}

// InPercentOf returns a number that is part of a list or a range, with the percent sign that any part of that has.
// A number below 1 stays a fraction.
func InPercentOf(whole, number string) string {
	if x, err := strconv.ParseFloat(strings.TrimSpace(number), 64); err == nil && x >= 1 && strings.Contains(whole, "%") {
		return strings.TrimSpace(number) + "%"
	}
	return number
}

// IsFraction reports whether the number is a bare one between 0 and 1, which a percent sign nearby does not cover.
func IsFraction(number string) bool {
	x, err := strconv.ParseFloat(number, 64)
	return err == nil && 0 < x && x < 1
}

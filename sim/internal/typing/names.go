package typing

import (
	"slices"
	"strings"

	"golang.org/x/text/width"
)

// Narrow undoes what a Chinese input method does to digits, letters and punctuation.
func Narrow(typed string) string {
	// Most names are in ASCII or common ideographs, which folding would only copy, slowly.
	if strings.ContainsFunc(typed, func(r rune) bool { return r > '~' && (r < '一' || r > '鿿') }) {
		typed = strings.ReplaceAll(width.Fold.String(typed), "。", ".")
	}
	return strings.TrimSpace(typed)
}

// Fold reduces a typed name to the spelling of a key.
func Fold(typed string) string {
	return strings.ReplaceAll(strings.ToLower(Narrow(typed)), "-", "_")
}

// Place returns the place of the item that was typed by its key or its Chinese name, or -1.
func Place[Item any](typed string, items []Item, names func(Item) (key, chinese string)) int {
	if i := slices.IndexFunc(items, func(item Item) bool { key, _ := names(item); return key == typed }); i >= 0 {
		return i
	}
	place := func(name string) int {
		return slices.IndexFunc(items, func(item Item) bool {
			key, chinese := names(item)
			return name == Fold(key) || name != "" && name == Fold(chinese)
		})
	}
	name := Fold(typed)
	if i := place(name); i >= 0 || Simplify(name) == name {
		return i
	}
	return place(Simplify(name))
}

package sim

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Lang is a language that bansha speaks.
type Lang uint8

// The languages.
const (
	English Lang = iota
	Chinese
)

// A Text is one phrase in both languages. It is also an error, so that any failure can be told in either.
type Text struct{ en, zh string }

// T pairs an English phrase with its Chinese.
func T(en, zh string) Text { return Text{en, zh} }

// Verbatim returns a text that reads the same in both languages, such as a number or a user's own words.
func Verbatim(s string) Text { return Text{s, s} }

// In returns the phrase in one language.
func (t Text) In(lang Lang) string {
	return nameSeats(t.raw(lang), func(seat Seat) string { return seat.In(lang) })
}

func (t Text) raw(lang Lang) string {
	if lang == Chinese {
		return t.zh
	}
	return t.en
}

// Error returns the English phrase.
func (t Text) Error() string { return t.In(English) }

// A seat stands in a text as this noncharacter and its number from '0', so that it can be given a name later.
const seatMark = "\uFDD0"

func nameSeats(phrase string, name func(Seat) string) string {
	before, rest, found := strings.Cut(phrase, seatMark)
	if !found {
		return phrase
	}
	var named strings.Builder
	for ; found; before, rest, found = strings.Cut(rest, seatMark) {
		if named.WriteString(before); rest != "" && Seat(rest[0]-'0') < NoSeat {
			named.WriteString(name(Seat(rest[0] - '0')))
			rest = rest[1:]
		}
	}
	return named.String() + before
}

// Naming returns the text with the players' names, which are by seat, in place of their numbers.
func (t Text) Naming(names []string) Text {
	name := func(seat Seat) string {
		if int(seat) >= len(names) {
			return seat.In(English)
		}
		return names[seat]
	}
	return Text{nameSeats(t.en, name), nameSeats(t.zh, name)}
}

// Capitalized returns the text as it opens an English sentence.
func (t Text) Capitalized() Text {
	if first, size := utf8.DecodeRuneInString(t.en); unicode.IsLower(first) {
		t.en = string(unicode.ToUpper(first)) + t.en[size:]
	}
	return t
}

// With fills in the phrase's fmt verbs. An argument with an In method, such as a [Text], a [Term] or a [Seat],
// appears in the language at hand.
func (t Text) With(args ...any) Text {
	return Text{t.fill(English, args), t.fill(Chinese, args)}
}

// bilingual is anything that can be said in either language.
type bilingual interface{ In(Lang) string }

func (t Text) fill(lang Lang, args []any) string {
	local := make([]any, len(args))
	for i, arg := range args {
		switch b := arg.(type) {
		case Text:
			arg = b.raw(lang)
		case Seat:
			if arg = seatMark + string(rune('0'+b)); b >= NoSeat {
				arg = b.In(lang)
			}
		case bilingual:
			arg = b.In(lang)
		}
		local[i] = arg
	}
	return fmt.Sprintf(t.raw(lang), local...)
}

// Join returns the parts with t between them.
func (t Text) Join(parts ...Text) Text {
	en, zh := make([]string, len(parts)), make([]string, len(parts))
	for i, part := range parts {
		en[i], zh[i] = part.en, part.zh
	}
	return Text{strings.Join(en, t.en), strings.Join(zh, t.zh)}
}

// List joins items with each language's list comma.
func List(items ...Text) Text { return T(", ", "、").Join(items...) }

// A Term is something that a game names: a key for files and flags, and what people call it.
// Input accepts the Chinese name in place of the key.
type Term struct {
	Key  string
	Name Text
}

// NewTerm returns the term with that key, English name and Chinese name.
func NewTerm(key, en, zh string) Term { return Term{key, T(en, zh)} }

// In returns the term's name.
func (t Term) In(lang Lang) string { return t.Name.In(lang) }

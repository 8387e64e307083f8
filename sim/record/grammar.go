package record

import (
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/bansha/bansha/sim"
)

// A line is a player and one or more clauses, or a clause alone if it is the host's draw. A clause is a verb with its target, if
// it takes one, in either order. Two bare names are a vote. Chinese needs no spaces, so every way of cutting the line is tried.

// fillers may stand between the words of a line.
var fillers = []string{"使用", "发动", "uses", "use", "on", "for", "with", "to", "对", "用", "给", "了", "和", "and", "I", "i", "我的", "我", "要", "是", "今天", "今晚", "今夜"}

var (
	oneself     = map[string]bool{"自己": true, "self": true, "myself": true}
	targetFirst = regexp.MustCompile(`^(我|要|今天|今晚|今夜)*[对给和]`)
)

const (
	marks       = " :：,，、;；.。!！→>-_=@+【】「」“”~～"
	mostClauses = 4
	mostTries   = 5000 // bounds the search of a line that is made to have endless readings
)

// A parser finds the readings of one line.
type parser struct {
	*dictionary
	phase       sim.Phase
	typed, line string // the line is as the dictionary spells it
	readings    [][]Entry
	tries       int
}

// parse returns the distinct readings with the fewest clauses.
func parse(d *dictionary, phase sim.Phase, typed string) [][]Entry {
	p := parser{dictionary: d, phase: phase, typed: typed, line: d.spell(typed)}
	p.clauses(sim.NoSeat, 0, nil)
	for seat, at := range p.seatsAt(0) {
		p.clauses(seat, at, nil)
	}
	if p.readings != nil {
		return p.readings
	}
	for seat, at := range p.seatsAt(0) {
		for target, end := range p.seatsAt(at) {
			if p.endsAt(end) && at < len(p.line) && strings.ContainsAny(p.line[at:end], marks) { // "12" is no vote
				p.take([]Entry{entryOf(seat, d.verbs["vote"], target)})
			}
		}
	}
	return p.readings
}

// clauses reads the rest of the line, given the entries so far.
func (p *parser) clauses(seat sim.Seat, at int, sofar []Entry) {
	if sofar != nil && p.endsAt(at) {
		p.take(sofar)
		return
	}
	if len(sofar) == mostClauses {
		return
	}
	next := func(w word, target sim.Seat, end int) {
		if w.verbs = p.fitting(w.verbs, seat, target); w.verbs != nil {
			p.clauses(seat, end, append(slices.Clip(sofar), entryOf(seat, w, target)))
		}
	}
	for w, end := range wordsAt(p, p.verbs, at) {
		switch last := len(sofar) - 1; {
		case w.owner == sim.Later && last >= 0 && p.endsAt(end):
			late := slices.Clone(sofar)
			late[last].Late = !late[last].answers()
			p.take(late)
		case Renames(w.verbs[0]) && seat != sim.NoSeat && sofar == nil:
			p.rename(seat, w.verbs[0], end)
		}
		next(w, sim.NoSeat, end)
		for target, end := range p.seatsAt(end) {
			next(w, target, end)
		}
		for _, end := range wordsAt(p, oneself, end) {
			next(w, seat, end)
		}
	}
	if rest := strings.TrimLeft(p.line[at:], marks); targetFirst.MatchString(rest) {
		for target, end := range p.seatsAt(at) {
			for w, end := range wordsAt(p, p.verbs, end) {
				next(w, target, end)
			}
		}
	}
}

// rename takes the rest of the line, as it was typed, for a name.
func (p *parser) rename(seat sim.Seat, verb *sim.Verb, at int) {
	typed := []rune(p.typed)
	name := strings.TrimLeft(string(typed[min(len(typed), utf8.RuneCountInString(p.line[:at])):]), " :：")
	// The first is the longest verb: the name in 替换为甲 is not 为甲.
	if name != "" && !slices.ContainsFunc(p.readings, func(r []Entry) bool { return r[0].Verb == verb && r[0].Seat == seat }) {
		p.take([]Entry{{Deed: sim.Deed{Seat: seat, Verb: verb, Target: sim.NoSeat}, Newcomer: parsePlayer(name)}})
	}
}

// fitting returns those of a word's verbs that go with this actor and target.
func (p *parser) fitting(verbs []*sim.Verb, seat, target sim.Seat) (fit []*sim.Verb) {
	for _, verb := range verbs {
		if verb.Names == (target != sim.NoSeat) && (verb.Kind == sim.TableLot) == (seat == sim.NoSeat) &&
			verb != sim.Later && !Renames(verb) && (p.phase == sim.TheDeal || !deals(verb)) {
			fit = append(fit, verb)
		}
	}
	return fit
}

func entryOf(seat sim.Seat, w word, target sim.Seat) Entry {
	verb := w.verbs[0]
	if verb.Mutual {
		seat, target = min(seat, target), max(seat, target)
	}
	return Entry{Deed: sim.Deed{Seat: seat, Verb: verb, Target: target}, readings: w.verbs, exact: w.owner == verb}
}

func (p *parser) take(reading []Entry) {
	same := func(other []Entry) bool {
		return slices.EqualFunc(reading, other, func(a, b Entry) bool { return a.Deed == b.Deed })
	}
	switch {
	case p.readings == nil || len(reading) < len(p.readings[0]):
		p.readings = [][]Entry{reading}
	case len(reading) == len(p.readings[0]) && !slices.ContainsFunc(p.readings, same):
		p.readings = append(p.readings, reading)
	}
}

// seatsAt yields each player whose name is the next word, and where it ends.
func (p *parser) seatsAt(at int) iter.Seq2[sim.Seat, int] {
	return func(yield func(sim.Seat, int) bool) {
		for seats, end := range wordsAt(p, p.seats, at) {
			for seat := range seats.All() {
				if !yield(seat, end) {
					return
				}
			}
		}
	}
}

// wordsAt yields the meaning of each word that comes next, the longest first, and where it ends. It may begin anywhere among the
// marks and fillers, since a name may begin with one.
func wordsAt[Meaning any](p *parser, words map[string]Meaning, at int) iter.Seq2[Meaning, int] {
	return func(yield func(Meaning, int) bool) {
		for from := at; from >= 0 && p.tries < mostTries; from = p.skip(from) {
			p.tries++
			for end := len(p.line); end > from; end-- {
				if meaning, found := words[p.line[from:end]]; found && p.isBreak(end) && !yield(meaning, end) {
					return
				}
			}
		}
	}
}

// skip returns the end of the mark or filler that stands at a place, or -1.
func (p *parser) skip(at int) int {
	if r, size := utf8.DecodeRuneInString(p.line[at:]); size > 0 && strings.ContainsRune(marks, r) {
		return at + size
	}
	for _, filler := range fillers {
		if strings.HasPrefix(p.line[at:], filler) && p.isBreak(at+len(filler)) {
			return at + len(filler)
		}
	}
	return -1
}

func (p *parser) endsAt(at int) bool {
	return strings.Trim(strings.Replace(p.line[at:], "一票", "", 1), marks+"了吧啦呀") == ""
}

// isBreak reports whether a word may end at a place: not between two Latin letters, or two digits.
func (p *parser) isBreak(at int) bool {
	before, _ := utf8.DecodeLastRuneInString(p.line[:at])
	after, _ := utf8.DecodeRuneInString(p.line[at:])
	return !(unicode.Is(unicode.Latin, before) && unicode.Is(unicode.Latin, after) || unicode.IsDigit(before) && unicode.IsDigit(after))
}

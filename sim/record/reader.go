package record

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/bansha/bansha/sim"
)

// A Reader turns lines, as people type them, into entries, and entries back into lines. It learns of new names as it goes.
type Reader struct {
	table        []Player
	exact, loose *dictionary
}

// NewReader returns a reader for what follows the record's entries.
func (r Record) NewReader() *Reader {
	verbs := r.verbs()
	reader := &Reader{exact: newDictionary(exactly, verbs), loose: newDictionary(loosely, verbs)}
	reader.seat(r.Table())
	return reader
}

func (r *Reader) seat(table []Player) {
	r.table = table
	r.exact.seat(table, false)
	r.loose.seat(table, true)
}

// Seat returns that of the player with this name, alias or seat number.
func (r *Reader) Seat(name string) (sim.Seat, error) {
	name = clean(name)
	if seats := cmp.Or(r.exact.seats[name], r.loose.seats[loosely(name)]); seats.Len() == 1 {
		return seats.First(), nil
	}
	return sim.NoSeat, r.loose.whoIs(name).Naming(namesOf(r.table))
}

// Read returns the entries of some lines of one phase, the first of which has that number. Those of a paragraph are joined.
func (r *Reader) Read(phase sim.Phase, text string, firstLine int) (entries []Entry, mistakes Mistakes) {
	for _, line := range linesOf(text) {
		read, err := r.readLine(phase, line.text)
		if err != nil {
			if mistakes = append(mistakes, Mistake{firstLine - 1 + line.number, sim.Explain(err)}); len(mistakes) == MaxMistakes {
				break
			}
		}
		for i, e := range read {
			e.Phase, e.Line, e.Joined = phase, firstLine-1+line.number, i > 0 || !line.opens
			entries = append(entries, e)
			r.hear(&e)
		}
	}
	return entries, mistakes
}

func (r *Reader) hear(e *Entry) {
	if Renames(e.Verb) {
		r.seat(renamed(r.table, e))
	}
}

const longestLine = 4 * longestName

func (r *Reader) readLine(phase sim.Phase, typed string) ([]Entry, error) {
	if len([]rune(typed)) > longestLine {
		return nil, sim.T("the line is too long for an order; put each on a line of its own", "这一行太长，不像一条指令；请每行写一条")
	}
	bare := clean(trappings.ReplaceAllString(typed, "$1"))
	readings := r.readings(phase, typed)
	if readings == nil && bare != typed {
		readings = r.readings(phase, bare)
	}
	switch {
	case readings == nil:
		return nil, r.puzzle(cmp.Or(bare, typed)).Naming(namesOf(r.table))
	case len(readings) > 1:
		var spelt []sim.Text
		for _, entries := range readings[:2] {
			spelt = append(spelt, sim.T("`"+r.spell(&entries[0], sim.English)+"`", "`"+r.spell(&entries[0], sim.Chinese)+"`"))
		}
		return nil, sim.T("which is meant, %s or %s? Type the names exactly, with spaces round them", "是指 %s，还是 %s？请写出准确的名字，前后加空格").With(spelt[0], spelt[1])
	}
	if e := readings[0][0]; Renames(e.Verb) {
		return readings[0], checkNames(e.Newcomer, e.Seat, r.table)
	}
	return readings[0], nil
}

// trappings are what comes with a line from a forum: the post's number, tags for type, and a remark at the end.
var trappings = regexp.MustCompile(`(?i)^(?:#\d+|\d+(?:#|L|楼)) +(\S)|\[/?(?:b|i|u|color|size|font)(?:=[^\]]*)?\]|[(（][^()（）]*[)）][。.!！]?$`)

func (r *Reader) readings(phase sim.Phase, typed string) [][]Entry {
	if readings := parse(r.exact, phase, typed); readings != nil {
		return readings
	}
	return parse(r.loose, phase, typed)
}

// puzzle says what is wrong with a line that has no reading.
func (r *Reader) puzzle(typed string) sim.Text {
	words := strings.FieldsFunc(typed, func(c rune) bool { return strings.ContainsRune(" :：,，→", c) })
	words = slices.DeleteFunc(words, func(word string) bool { return slices.Contains(fillers, word) })
	var unknown []string
	var verb *sim.Verb
	for i := 0; i < len(words); i++ {
		n := len(words) - i
		for ; n > 0; n-- {
			phrase := loosely(strings.Join(words[i:i+n], " "))
			if verbs := r.loose.verbs[phrase].verbs; verbs != nil {
				verb = verbs[0]
				break
			} else if r.loose.seats[phrase] != 0 {
				break
			}
		}
		if n == 0 {
			unknown = append(unknown, words[i])
		}
		i += max(n-1, 0)
	}
	switch {
	case unknown != nil && verb == nil && len(words) == 1:
	case unknown != nil && verb == nil && unknown[0] == words[1] && (len(words) != 2 || r.loose.near(unknown[0]) == 0):
		return sim.T("%q is no order in this game, and no player's name", "本局没有 %q 这种指令，也没有玩家叫这个名字").With(unknown[0])
	case unknown != nil:
		return r.loose.whoIs(unknown[0])
	case verb != nil && verb.Names:
		return sim.T("write who does it, then `%s`, then whom it names", "请依次写：谁、`%s`、目标是谁").With(sim.T(spaced(verb.Key), verb.In(sim.Chinese)))
	case verb != nil:
		return sim.T("write who it is, then `%s`, and no target", "请依次写：谁、`%s`，不用写目标").With(sim.T(spaced(verb.Key), verb.In(sim.Chinese)))
	}
	return sim.T("%q cannot be read; write who, what and on whom, with spaces between", "看不懂 %q；请依次写谁、做什么、目标是谁，中间加空格").With(typed)
}

// Spell returns the next entry as a line.
func (r *Reader) Spell(e *Entry, lang sim.Lang) string {
	defer r.hear(e)
	return r.spell(e, lang)
}

func (r *Reader) spell(e *Entry, lang sim.Lang) string {
	var words []string
	if e.Seat != sim.NoSeat {
		words = append(words, r.table[e.Seat].Name)
	}
	switch words = append(words, r.Word(e.Verb, lang)); {
	case Renames(e.Verb):
		words = append(words, e.Newcomer.String())
	case e.Verb.Names:
		words = append(words, r.table[e.Target].Name)
	}
	if e.Late {
		words = append(words, r.Word(sim.Later, lang))
	}
	return strings.Join(words, " ")
}

// Word returns the one that reads back as the verb.
func (r *Reader) Word(verb *sim.Verb, lang sim.Lang) string {
	spelling := sim.T(spaced(verb.Key), verb.In(sim.Chinese)).In(lang)
	if owner := r.exact.verbs[spelling].owner; owner == nil || owner.Key != verb.Key {
		return verb.Key
	}
	return spelling
}

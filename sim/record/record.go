package record

import (
	"crypto/rand"
	"encoding/binary"
	"slices"
	"strings"

	"github.com/bansha/bansha/sim"
)

// A Record is a real game so far. Its methods leave it as it is, and return the game that comes of the change.
type Record struct {
	Setup     sim.Setup
	Players   []Player // by seat, as they began
	ByHand    bool     // the host makes the deal and the draws, which are awaited like any answer
	Dice      uint64   // the secret from which the draws after the deal come, so that to undo one does not change it
	Entries   []Entry  // in the order of entering
	Announced []Announcement
}

// An Entry is one thing that was done, drawn or ruled in a phase. Of two answers to one question, the later counts.
type Entry struct {
	Phase sim.Phase
	sim.Deed
	Newcomer Player // the replacement, or the new aliases
	Late     bool   // an incident that waits for its phase to end, or a claim in last words
	Joined   bool   // it came with the entry before it, and is undone with it
	Line     int    // where it was typed, from 1; 0 if it was not

	readings []*sim.Verb // all that its word may mean, until a question settles which
	exact    bool        // the word is its verb's own key or name
	live     bool        // it is being entered now, and so must answer what is asked now
}

// An Announcement is a line that the host was given to post or send, in the words that it had then.
type Announcement struct {
	Phase sim.Phase
	Words string
}

// IsDrawn reports whether the entry is a part of the deal, or another of the host's draws.
func (e *Entry) IsDrawn() bool { return isLot(e.Verb) }

func isLot(verb *sim.Verb) bool { return verb.Kind == sim.Lot || verb.Kind == sim.TableLot }

func (e *Entry) answers() bool { return e.Verb.Kind == sim.Act || e.IsDrawn() }

// New returns the record of a game that is not yet dealt.
func New(setup sim.Setup, players []Player, byHand bool) (Record, error) {
	if setup.Game().Verbs == nil {
		return Record{}, sim.T("%s cannot be refereed", "%s不支持主持实战").With(setup.Game())
	}
	if seats := setup.Players(); len(players) != seats {
		return Record{}, sim.T("the scenario has %d seats, and the list has %d; change the list, or the number of players",
			"方案有 %d 个座位，名单上却有 %d 人；请修改名单，或修改方案的人数").With(seats, len(players))
	}
	return Record{Setup: setup, Players: players, ByHand: byHand, Dice: secret()}, nil
}

// secret returns a number that nobody can foresee.
func secret() uint64 {
	var bits [8]byte
	_, _ = rand.Read(bits[:]) // it never fails
	return binary.LittleEndian.Uint64(bits[:])
}

func (r Record) with(entries ...Entry) Record {
	r.Entries = slices.Concat(r.Entries, entries)
	return r
}

func (r Record) without(drop func(Entry) bool) Record {
	r.Entries = slices.DeleteFunc(slices.Clone(r.Entries), drop)
	return r
}

// A Mistake is a line that cannot stand.
type Mistake struct {
	Line  int // from 1; 0 if there is none
	Cause sim.Text
}

// Mistakes is the error that lists them.
type Mistakes []Mistake

// MaxMistakes is where reading stops.
const MaxMistakes = 20

// In tells the mistakes, one to a line.
func (ms Mistakes) In(lang sim.Lang) string {
	lines := make([]string, len(ms))
	for i, m := range ms {
		if lines[i] = m.Cause.In(lang); m.Line > 0 {
			lines[i] = sim.T("line %d: %s", "第 %d 行：%s").With(m.Line, m.Cause).In(lang)
		}
	}
	return strings.Join(lines, "\n")
}

func (ms Mistakes) Error() string { return ms.In(sim.English) }

func (ms Mistakes) orNil() error {
	if len(ms) == 0 {
		return nil
	}
	return ms[:min(len(ms), MaxMistakes)]
}

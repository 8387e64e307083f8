// Package records turns the file of a real game into its record, and back.
//
// The file is a YAML mapping whose values are blocks of plain lines, so that no nickname needs quotes, and a phase's block reads
// like the orders that people send. It is a stored format: see docs/records.md.
package records

import (
	"regexp"
	"slices"
	"strings"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/record"
)

// format is the newest that is read, and the one that is written.
const format = 1

// A File is a record, with what else its file holds.
type File struct {
	record.Record
	Origin string // what messages call it

	scenario        string   // as it was written
	scenarioWasRead bool     // from those very words
	comments        []string // the host's own
}

// New returns the file of a record that has had none.
func New(origin string, r record.Record) File {
	return File{Record: r, Origin: origin, scenario: string(scenarios.Bare(r.Setup))}
}

var stamp = regexp.MustCompile(`(?i)(^|[\r\n])["']?record["']?[ \t]*[:：]`)

// Is reports whether a file's contents are meant as a record, whole or not.
func Is(data []byte) bool {
	text, err := scenarios.UTF8(data)
	return stamp.Match(text) || err != nil && stamp.Match(data)
}

// Locate puts the file's name before each of the mistakes, if err is those.
func (f File) Locate(err error) error {
	mistakes, ok := err.(record.Mistakes)
	if !ok {
		return err
	}
	var lines []sim.Text
	for _, m := range slices.SortedStableFunc(slices.Values(mistakes), func(a, b record.Mistake) int { return a.Line - b.Line }) {
		place := sim.Verbatim(f.Origin)
		if m.Line > 0 {
			place = sim.T("%s:%d", "%s 第 %d 行").With(f.Origin, m.Line)
		}
		lines = append(lines, sim.T("%s: %s", "%s：%s").With(place, m.Cause))
	}
	return sim.Verbatim("\n").Join(lines...)
}

// Referee is the record's, with any mistakes located.
func (f File) Referee() (*record.Game, error) {
	g, err := f.Record.Referee()
	return g, f.Locate(err)
}

// Position is the record's, likewise.
func (f File) Position() (*record.Position, error) {
	p, err := f.Record.Position()
	return p, f.Locate(err)
}

// Lacks reports whether the game has anything that the file does not: an entry more or fewer, or an announcement.
func (f File) Lacks(g *record.Game) bool { return len(g.Entries) != len(f.Entries) || !g.IsKept() }

// The keys that are no phase.
var (
	stampKey     = sim.Term{Key: "record"}
	drawsKey     = sim.NewTerm("draws", "draws", "抽签")
	diceKey      = sim.NewTerm("dice", "dice", "骰子")
	scenarioKey  = sim.NewTerm("scenario", "scenario", "方案")
	playersKey   = sim.NewTerm("players", "players", "玩家")
	announcedKey = sim.NewTerm("announced", "announced", "已公布")
	keys         = []sim.Term{stampKey, drawsKey, diceKey, scenarioKey, playersKey, announcedKey}

	drawers = []sim.Term{sim.NewTerm("program", "program", "程序"), sim.NewTerm("host", "host", "导演")}
)

func isComment(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "# ") }

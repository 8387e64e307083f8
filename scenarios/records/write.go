package records

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/record"
)

// divider stands between the phase and the words of an announcement.
const divider = "|"

var preface = sim.T("# The record of a game. It is secret until the game is over.", "# 对局记录。本局结束前请保密。")

// YAML returns the file with the game in it, and all that the game has told kept as announced. It fails rather than return what
// would not read back the same.
func (f File) YAML(catalog sim.Catalog, g *record.Game, lang sim.Lang) ([]byte, error) {
	f.Record = g.Keep(lang)
	data := f.spell(g, lang)
	given := &f.Setup
	if !f.scenarioWasRead {
		given = nil
	}
	back, err := parse(catalog, f.Origin, data, given)
	if err != nil {
		return nil, sim.T("the record is left as it was, since it could not be read back:\n%s", "记录写出后无法读回，因此没有改动：\n%s").With(sim.Explain(err))
	}
	same := func(a, b record.Entry) bool {
		return a.Seat == b.Seat && a.Verb.Key == b.Verb.Key && a.Target == b.Target
	}
	if !slices.Equal(back.Names(), f.Names()) || !slices.EqualFunc(back.Entries, f.Entries, same) {
		return nil, sim.T("the record is left as it was, since a player's name would be misread; give them a plainer one",
			"有玩家的名字写进记录后会被读错，因此没有改动；请换一个普通些的名字")
	}
	return data, nil
}

func (f File) spell(g *record.Game, lang sim.Lang) []byte {
	var out bytes.Buffer
	name := func(key sim.Term) string { return sim.T(key.Key, key.In(sim.Chinese)).In(lang) }
	fmt.Fprintln(&out, preface.In(lang))
	for _, comment := range f.comments {
		if comment != preface.In(sim.English) && comment != preface.In(sim.Chinese) {
			fmt.Fprintln(&out, comment)
		}
	}
	fmt.Fprintf(&out, "%s: %d\n", stampKey.Key, format)
	fmt.Fprintf(&out, "%s: %q\n", name(diceKey), strconv.FormatUint(f.Dice, 36))
	if f.ByHand {
		fmt.Fprintf(&out, "%s: %s\n", name(drawsKey), name(drawers[1]))
	}
	writeBlock(&out, name(scenarioKey), strings.Split(strings.Trim(f.scenario, "\n"), "\n"))
	var players, announced []string
	for _, player := range f.Players {
		players = append(players, player.String())
	}
	writeBlock(&out, name(playersKey), players)
	f.spellPhases(&out, g, lang)
	for _, a := range f.Announced {
		announced = append(announced, phaseKey(a.Phase, lang)+" "+divider+" "+a.Words)
	}
	writeBlock(&out, name(announcedKey), announced)
	return out.Bytes()
}

// spellPhases gives a block to each that has begun, and a paragraph to the entries that were made together.
func (f File) spellPhases(out *bytes.Buffer, g *record.Game, lang sim.Lang) {
	phases, pages := slices.Clone(g.Phases), map[sim.Phase][]string{}
	reader := record.Record{Setup: f.Setup, Players: f.Players}.NewReader()
	for _, e := range f.Entries {
		if !slices.Contains(phases, e.Phase) {
			phases = append(phases, e.Phase)
		}
		if !e.Joined && pages[e.Phase] != nil {
			pages[e.Phase] = append(pages[e.Phase], "")
		}
		pages[e.Phase] = append(pages[e.Phase], reader.Spell(&e, lang))
	}
	for _, phase := range phases {
		writeBlock(out, phaseKey(phase, lang), pages[phase])
	}
}

func phaseKey(phase sim.Phase, lang sim.Lang) string {
	return strings.TrimPrefix(phase.In(lang), "the ")
}

func writeBlock(out *bytes.Buffer, key string, lines []string) {
	fmt.Fprintf(out, "\n%s: |\n", key)
	for _, line := range lines {
		fmt.Fprintln(out, strings.TrimRight("  "+line, " "))
	}
}

package gametest

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/record"
)

// TestHosting hosts random setups of the game at random, with the bots that the catalog has for it.
func TestHosting(t *testing.T, game *sim.Game, all sim.Catalog) {
	catalog := Catalog(game, slices.DeleteFunc(all.BotsFor(game), func(b sim.Bot) bool { return b.Profile().Factions != 0 })...)
	forSome(t, catalog, 8, func(t *rapid.T, c Case) { HostAtRandom(t, catalog, c.Setup, c.ID.Seed) })
}

// HostAtRandom hosts a game in which people type any legal answer, however foolish, miss deadlines, claim anything, and are
// removed and replaced. It checks that each step can be kept and undone, and that the scenario's bots can play on from it.
func HostAtRandom(t rapid.TB, catalog sim.Catalog, setup sim.Setup, seed uint64) {
	t.Helper()
	const mostSteps = 40
	dice, setup := sim.NewRand(seed), setup.WithHabits(sim.NoHabits)
	players, err := record.ParsePlayers(strings.ReplaceAll("⑨baka\n[路人]甲\n007\nMary Ann\n=w=\n#1 fan"+Numbered("p", sim.MaxPlayers-6), " p", "\np"))
	must(t, err)
	r, err := record.New(setup, players[:setup.Players()], true)
	must(t, err)
	g := referee(t, r)
	for step := 0; step < mostSteps && !g.Over; {
		before, lang := g, sim.Lang(dice.IntN(2))
		if before.Record = g.Keep(lang); dice.IntN(8) == 0 {
			before = Reread(t, catalog, g, lang)
		}
		text := randomLines(before, &dice, lang)
		if text == "" {
			g, err = before.Deadline()
		} else {
			g, err = before.Enter(text)
		}
		if err != nil {
			t.Fatalf("in %s, %q is refused: %v", before.Phase().In(sim.English), text, err)
		}
		if undone, err := g.Undo(); err != nil || len(undone.Entries) != len(before.Entries) {
			t.Fatalf("%q cannot be undone: %v", text, err)
		}
		if asked, err := g.Suppose(nil, ""); err == nil {
			step++
			_, err = sim.Runner{Workers: 1}.Run(context.Background(), asked.Jobs(sim.Job{Setup: setup, Games: sim.Span{Seed: seed, To: 3}})...)
			must(t, err)
		}
	}
}

// randomLines returns answers to most of what is awaited, or something that nobody asked for, or nothing.
func randomLines(g *record.Game, dice *sim.Rand, lang sim.Lang) string {
	reader, awaited := g.NewReader(), g.Awaited()
	spell := func(seat sim.Seat, option sim.Option) string {
		e := record.Entry{Deed: sim.Deed{Seat: seat, Verb: option.Verb, Target: option.TargetsFor(seat).Pick(dice)}}
		e.Newcomer.Name = fmt.Sprint("替补", len(g.Entries))
		return reader.Spell(&e, lang) + "\n"
	}
	unasked := slices.DeleteFunc(g.Rulings(), func(v *sim.Verb) bool { return v == sim.Absent || v.OfTheOut })
	moves := slices.DeleteFunc(slices.Clone(g.Asks), func(a record.Ask) bool { return a.Silence != sim.Waives })
	switch roll := dice.IntN(10); {
	case awaited[0].IsDraw():
		return spell(awaited[0].Seat, awaited[0].Options[dice.IntN(len(awaited[0].Options))])
	case roll == 0:
		return ""
	case roll <= 2:
		return spell(g.Alive.Pick(dice), sim.Option{Verb: unasked[dice.IntN(len(unasked))], Targets: g.Listed})
	case roll == 3 && len(moves) > 0:
		move := moves[dice.IntN(len(moves))]
		return spell(move.Seat, move.Options[dice.IntN(len(move.Options))])
	case !awaited[0].Public: // one order may bar another
		awaited = awaited[:1]
	}
	var text string
	for i, ask := range awaited {
		if i == 0 || ask.Public && dice.Chance(0.9) {
			text += spell(ask.Seat, ask.Options[dice.IntN(len(ask.Options))])
		}
	}
	return text
}

package gametest

import (
	"context"
	"fmt"
	"hash/crc32"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/bansha/bansha/scenarios/records"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/record"
)

// WantSameRecord checks that a bot game, written out and read back, is refereed to the same events, and that each player is sent
// only what their own replay of the bot game has.
func WantSameRecord(t rapid.TB, catalog sim.Catalog, setup sim.Setup, id sim.GameID) {
	t.Helper()
	id.Number %= sim.MaxGames
	lang := sim.Lang(id.Number % 2)
	r, err := record.OfBots(context.Background(), setup, id, lang)
	must(t, err)
	g := Reread(t, catalog, referee(t, r), lang)
	if len(g.Entries) != len(r.Entries) || !g.Over {
		t.Fatalf("%d entries became %d, and the game is over: %v", len(r.Entries), len(g.Entries), g.Over)
	}
	engine := setup.Game().NewEngine(sim.Runner{}.WarmUp(context.Background(), setup))
	played := func(viewer sim.Seat) (story sim.Story) {
		story.Outcome = engine.Narrate(id, viewer, &story)
		return story
	}
	want, got := played(sim.NoSeat), g.Story(sim.NoSeat)
	if a, b := events(want, g.Names()), events(got, g.Names()); want.Outcome != got.Outcome || !slices.Equal(a, b) {
		t.Fatalf("game %v was\n%s\nand is refereed as\n%s", id, strings.Join(a, "\n"), strings.Join(b, "\n"))
	}
	viewer := sim.Seat(id.Number % int64(setup.Players()))
	known := events(played(viewer), g.Names())
	for _, card := range setup.Game().Rulebook(setup).Cards {
		for _, line := range card {
			known = append(known, line.Error())
		}
	}
	for _, line := range sentTo(g, viewer) {
		if !slices.Contains(known, line.Error()) {
			t.Fatalf("in game %v, %s reads what their seat never knew: %s", id, g.Names()[viewer], line)
		}
	}
}

// sentTo returns all that a player reads: the posts, and their own messages.
func sentTo(g *record.Game, seat sim.Seat) (lines []sim.Text) {
	for _, b := range g.Bulletins {
		for _, line := range b.Public {
			lines = append(lines, line.Text)
		}
		if i := slices.IndexFunc(b.Messages, func(m record.Message) bool { return m.To == seat }); i >= 0 {
			lines = append(lines, b.Messages[i].Lines...)
		}
	}
	return lines
}

// ofBots matches the lines that only a table of bots has, and who holds each role, which the bots' names break into several lines.
var ofBots = regexp.MustCompile(`thinks: “|in the chat: “|scummiest posts|, played by |^[^:(]*: (P\d+|\d+号)(, (P\d+|\d+号))*\.$`)

// events returns a story's lines but for the talk.
func events(story sim.Story, names []string) (lines []string) {
	for _, line := range story.Lines {
		text := line.Text.Naming(names).Error()
		if line.Style != sim.Speech && !strings.HasPrefix(text, "The roles are") && (line.Style == sim.Announcement && !strings.Contains(text, "scummiest") || line.Sent || !ofBots.MatchString(text)) {
			lines = append(lines, text)
		}
	}
	return lines
}

func must(t rapid.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func referee(t rapid.TB, r record.Record) *record.Game {
	t.Helper()
	g, err := r.Referee()
	must(t, err)
	return g
}

// Reread writes a game out and referees what is read back, in which nothing may be new or changed.
func Reread(t rapid.TB, catalog sim.Catalog, g *record.Game, lang sim.Lang) *record.Game {
	t.Helper()
	data, err := records.New("game.yaml", g.Record).YAML(catalog, g, lang)
	must(t, err)
	file, err := records.Parse(catalog, "game.yaml", data)
	must(t, err)
	g, err = file.Referee()
	must(t, err)
	if file.Lacks(g) || g.Ahead != nil {
		t.Fatalf("it reads back with the changes %v, news, or %d entries ahead:\n%s", g.Changes, len(g.Ahead), data)
	}
	return g
}

// TestHosting hosts random setups of the game at random, with the bots that the catalog has for it.
func TestHosting(t *testing.T, game *sim.Game, all sim.Catalog) {
	catalog := Catalog(game, slices.DeleteFunc(all.BotsFor(game), func(b sim.Bot) bool { return b.Profile().Factions != 0 })...)
	forSome(t, catalog, 8, func(t *rapid.T, c Case) { HostAtRandom(t, catalog, c.Setup, c.ID.Seed) })
}

// TestRecords checks [WantSameRecord] on random setups of the catalog's game.
func TestRecords(t *testing.T, catalog sim.Catalog) {
	forSome(t, catalog, 3, func(t *rapid.T, c Case) { WantSameRecord(t, catalog, c.Setup, c.ID) })
}

// forSome is [ForAll] for a slow property, on one case in so many. -rapid.checks asks for more.
func forSome(t *testing.T, catalog sim.Catalog, oneIn uint32, property func(*rapid.T, Case)) {
	ForAll(t, catalog, SmallTable, func(t *rapid.T, c Case) {
		if crc32.ChecksumIEEE([]byte(c.Spec))%oneIn == 0 {
			property(t, c)
		}
	})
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
		if option.Verb.NotSelf {
			option.Targets = option.Targets.Without(seat)
		}
		e := record.Entry{Deed: sim.Deed{Seat: seat, Verb: option.Verb, Target: option.Targets.Pick(dice)}}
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

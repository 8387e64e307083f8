package gametest

import (
	"context"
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

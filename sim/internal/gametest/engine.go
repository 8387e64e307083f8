package gametest

import (
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/bansha/bansha/sim"
)

// SmallTable is the most players for a property that tells stories, which cost far more than games.
const SmallTable = 14

// TestEngine checks what [sim.Engine] promises, on random setups. The catalog needs two bots or more, which must
// not allocate.
func TestEngine(t *testing.T, catalog sim.Catalog) {
	for name, test := range map[string]struct {
		players  int
		property func(*rapid.T, Case)
	}{
		"NarrateTellsTheGameThatPlayPlays":  {SmallTable, narratesWhatItPlays},
		"EveryViewerHearsTheSamePublicGame": {SmallTable, tellsOnePublicStory},
		"AGameDoesNotDependOnEarlierOnes":   {SmallTable, forgetsEarlierGames},
		"SurveyCountsTheGameThatPlayPlays":  {sim.MaxPlayers, surveysWhatItPlays},
		"PlayDoesNotAllocate":               {sim.MaxPlayers, doesNotAllocate},
	} {
		t.Run(name, func(t *testing.T) { ForAll(t, catalog, test.players, test.property) })
	}
}

// QuotesChat reports whether the viewer's story of the game has a post from a team's chat.
func QuotesChat(engine sim.Engine, id sim.GameID, viewer sim.Seat) bool {
	return slices.ContainsFunc(narrate(engine, id, viewer).Lines, func(l sim.Line) bool {
		return strings.Contains(l.Text.In(sim.English), "in the chat")
	})
}

// narrate returns what the viewer knew of the game, and its outcome.
func narrate(engine sim.Engine, id sim.GameID, viewer sim.Seat) (story sim.Story) {
	story.Outcome = engine.Narrate(id, viewer, &story)
	return story
}

func (c Case) drawViewer(t *rapid.T) sim.Seat {
	return sim.Seat(rapid.IntRange(0, c.Setup.Players()-1).Draw(t, "viewer"))
}

func narratesWhatItPlays(t *rapid.T, c Case) {
	engine := c.Engine()
	played := engine.Play(c.ID)
	for _, viewer := range []sim.Seat{sim.NoSeat, c.drawViewer(t)} {
		story := narrate(engine, c.ID, viewer)
		if story.Outcome != played {
			t.Fatalf("narrated %+v, played %+v", story.Outcome, played)
		}
		for _, line := range story.Lines {
			if garbled(line.Text) || line.Text.In(sim.Chinese) == "" {
				t.Fatalf("garbled line %#v", line.Text)
			}
		}
	}
}

func surveysWhatItPlays(t *rapid.T, c Case) {
	var census sim.Census
	engine := c.Engine().(sim.Surveyor)
	played := engine.Play(c.ID)
	if surveyed := engine.Survey(c.ID, &census); surveyed != played {
		t.Fatalf("surveyed %+v, played %+v", surveyed, played)
	}
	drawn := c.Setup.Dealt() // what the census has beyond these
	for role := range drawn {
		drawn[role] = int(census.Fates[role].Dealt) - drawn[role]
	}
	oneOf := c.Setup.Game().OneOf
	if oneOf == nil {
		oneOf = [][]int{make([]int, len(drawn))}
	}
	if !slices.ContainsFunc(oneOf, func(counts []int) bool { return slices.Equal(counts, drawn) }) {
		t.Fatalf("the census has %v beyond the role counts, want one of %v", drawn, oneOf)
	}
	for role := range drawn {
		fate := &census.Fates[role]
		left := fate.Survival(int(played.Days))
		if left != fate.Survival(sim.MaxDays) || left.Count < 0 || fate.IdleOut > fate.Dealt-left.Count {
			t.Fatalf("role %d, in a game of %d days: %+v", role, played.Days, fate)
		}
	}
	for i, skill := range c.Setup.Game().Skills {
		u := census.Skills[i]
		if u.Games != min(1, u.Worked.Of) || u.Worked.Count > u.Worked.Of || skill.Key == "" && u.Games > 0 {
			t.Fatalf("skill %d: %+v", i, u)
		}
	}
}

func tellsOnePublicStory(t *rapid.T, c Case) {
	engine := c.Engine()
	public := func(viewer sim.Seat) []sim.Line {
		return slices.DeleteFunc(narrate(engine, c.ID, viewer).Lines, func(l sim.Line) bool { return l.Style == sim.Secret })
	}
	a := c.drawViewer(t)
	if b := (a + 1) % sim.Seat(c.Setup.Players()); !slices.Equal(public(a), public(b)) {
		t.Fatalf("seats %d and %d hear different public lines", a, b)
	}
}

func forgetsEarlierGames(t *rapid.T, c Case) {
	used := c.Engine()
	for number := range int64(20) {
		used.Play(sim.GameID{Seed: c.ID.Seed + 1, Number: number})
	}
	if !reflect.DeepEqual(narrate(used, c.ID, sim.NoSeat), narrate(c.Engine(), c.ID, sim.NoSeat)) {
		t.Fatal("a used engine tells another game than a new one")
	}
}

// doesNotAllocate counts from a new engine's first game, so that what is built late or grows is seen too.
func doesNotAllocate(t *rapid.T, c Case) {
	count := func() float64 {
		engine, games := c.Engine(), int64(0) // AllocsPerRun does not count its first call, which plays nothing
		return testing.AllocsPerRun(1, func() {
			for number := range games {
				engine.Play(sim.GameID{Seed: c.ID.Seed, Number: number})
			}
			games = 3
		})
	}
	// The runtime's own allocations are counted as well, but do not come twice.
	if allocations := count(); allocations != 0 && count() != 0 {
		t.Fatalf("%v allocations in the first 3 games", allocations)
	}
}

// TestDeal checks that the bots have no effect on the deal, which dealt plays a game and returns.
func TestDeal(t *testing.T, catalog sim.Catalog, dealt func(Case) any) {
	ForAll(t, catalog, sim.MaxPlayers, func(t *rapid.T, c Case) {
		other := c
		other.Setup = Changed(t, c.Setup, "bots="+catalog.DefaultBot)
		if a, b := dealt(c), dealt(other); !reflect.DeepEqual(a, b) {
			t.Fatalf("dealt %v with these bots, and %v with others", a, b)
		}
	})
}

// TestPage checks that the game's page in docs/ has every key that a user can type or read.
func TestPage(t *testing.T, game *sim.Game) {
	content, err := os.ReadFile("../../docs/" + game.Key + ".md")
	if err != nil {
		t.Fatal(err)
	}
	page := string(content)
	wantKeys := func(where, text string, terms []sim.Term) {
		for _, term := range terms {
			if !strings.Contains(text, "`"+term.Key+"`") {
				t.Errorf("%s lacks `%s`", where, term.Key)
			}
		}
	}
	wantKeys("the page", page, slices.Concat(game.Factions, game.Endings))
	_, settings, _ := strings.Cut(page, "\n## Settings\n") // an ending may share its key with a setting
	for _, setting := range game.Settings {
		part := settings
		if setting.Kind == sim.RoleCount {
			part = page
		}
		_, row, found := strings.Cut(part, "\n| `"+setting.Key+"` ")
		if !found {
			t.Errorf("no table has a row for `%s`", setting.Key)
		}
		row, _, _ = strings.Cut(row, "\n")
		if setting.Kind.Section() == "plans" { // whose values are those of every game
			continue
		}
		switch options := setting.Domain.(type) {
		case sim.Choice:
			wantKeys("the row of "+setting.Key, row, options)
		case sim.Subset:
			wantKeys("the row of "+setting.Key, row, options)
		}
	}
}

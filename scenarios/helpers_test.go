package scenarios_test

import (
	"strings"
	"testing"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies"
)

// A profileBot can be named and adjusted, but never plays.
type profileBot sim.Profile

func (b profileBot) Profile() sim.Profile { return sim.Profile(b) }

// catalog has the real games, and bots of its own so that no test here depends on how the real ones are tuned.
var catalog = sim.Catalog{
	Games:      strategies.Catalog().Games,
	DefaultBot: "plain",
	Bots: []sim.Bot{
		profileBot{Game: "nobles", Name: "plain"},
		profileBot{Game: "star", Name: "plain"},
		profileBot{Game: "mafia", Name: "plain"},
		profileBot{Game: "star", Name: "sly", Dials: []sim.Dial{
			{Key: "nerve", Help: sim.T("How bold\nit is", "胆量"), Range: sim.Range{Min: -1, Max: 1}, Default: 0.25},
			{Key: "bluff", Help: sim.T("How often it lies", "说谎频率"), Range: sim.Range{Max: 1}, Factions: sim.SetOf(star.Killers)},
		}},
	},
}

// small is a playable scenario of two lines.
const small = "game: star\nroles: {killer: 1, townie: 4}\n"

// parse reads the text as "my.yaml", with changes written PATH=VALUE.
func parse(text string, sets ...string) (sim.Setup, error) {
	var changes []sim.Change
	for _, set := range sets {
		path, value, _ := strings.Cut(set, "=")
		changes = append(changes, sim.Change{Path: path, Value: value})
	}
	return scenarios.Parse(catalog, "my.yaml", []byte(text), changes...)
}

func mustParse(t testing.TB, text string, sets ...string) sim.Setup {
	t.Helper()
	setup, err := parse(text, sets...)
	if err != nil {
		t.Fatalf("%v\nin:\n%s", err, text)
	}
	return setup
}

func asJSON(setup sim.Setup) string { return string(scenarios.JSON(setup)) }

// wantMistakes checks that err has one line for each pattern, in order. A pattern is how the line starts, then
// any number of "…" and something that it holds.
func wantMistakes(t *testing.T, err error, patterns ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("accepted; want %q", patterns)
	}
	english, chinese := sim.Explain(err).In(sim.English), sim.Explain(err).In(sim.Chinese)
	lines := strings.Split(english, "\n")
	if len(lines) != len(patterns) {
		t.Fatalf("got:\n%s\nwant %q", english, patterns)
	}
	for i, pattern := range patterns {
		for j, part := range strings.Split(pattern, "…") {
			if at := strings.Index(lines[i], part); at < 0 || j == 0 && at > 0 {
				t.Errorf("got %s\nwant %s", lines[i], pattern)
			}
		}
	}
	if chinese == english || strings.Contains(english+chinese, "%!") {
		t.Errorf("badly worded:\n%s\n%s", english, chinese)
	}
}

package cli_test

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/bansha/bansha/cmd/cli"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies"
)

// bansha returns the output of a command line that must succeed.
func bansha(t *testing.T, line string) []byte {
	t.Helper()
	var stdout, stderr bytes.Buffer
	if status := cli.Run(t.Context(), strategies.Catalog(), &stdout, &stderr, strings.Fields(line)); status != 0 {
		t.Fatalf("bansha %s: exit status %d: %s", line, status, &stderr)
	}
	return stdout.Bytes()
}

func decode[V any](t *testing.T, data []byte) (v V) {
	t.Helper()
	if err := json.Unmarshal(data, &v); err != nil {
		t.Fatal(err)
	}
	return v
}

// TestGolden pins whole outputs. After a change that is meant, run: go test ./cmd/cli -update
func TestGolden(t *testing.T) {
	for file, line := range map[string]string{
		"run.txt":           "run nobles --games 2k --lang en",
		"run-several.txt":   "run star classic nobles --games 2k --lang zh",
		"run.md":            "run star --games 2k --lang en --format markdown",
		"run.bbcode":        "run star --games 2k --lang zh --format bbcode",
		"run.csv":           "run classic --games 2k --format csv",
		"run.json":          "run classic --games 2k --format json",
		"rulings.txt":       "rulings nobles --games 2k --lang en",
		"rulings.md":        "rulings classic --games 2k --lang zh --format markdown",
		"sweep.txt":         "sweep star --players 13 --vary roles.killer=0..3 --games 1k --lang en",
		"sweep.md":          "sweep nobles --vary roles.renegade=0..2 --vary rules.lost_love=stuck,repick --games 1k --lang zh --format markdown",
		"tune.txt":          "tune nobles --vary rules.lost_love=stuck,repick --games 2k --lang en",
		"tune.md":           "tune star --players 2,9,10 --vary rules.killer_actions=each,team --target town=45% --days 3..6 --games 2k --lang zh --format markdown",
		"replay-star.txt":   "replay star --lang en",
		"replay-nobles.txt": "replay nobles --lang zh",
	} {
		wantGolden(t, file, bansha(t, line+" --bots random"))
	}
}

func wantGolden(t *testing.T, file string, got []byte) {
	t.Helper()
	path := filepath.Join("testdata", "golden", file)
	if *update {
		if err := os.WriteFile(path, got, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if want, err := os.ReadFile(path); err != nil || !bytes.Equal(got, want) {
		t.Errorf("the output differs from %s (%v); if it should, run go test ./cmd/cli -update\n%s", path, err, got)
	}
}

type result struct {
	Setups []struct {
		Endings  map[string]int
		Days     map[string][]int
		Factions map[string]struct{ Rate, Low, High float64 }
	}
}

func TestReplayTellsTheGamesThatRunCounted(t *testing.T) {
	const games = 60
	for _, scenario := range []string{"star --seed 9", "nobles --seed 0"} {
		counted := decode[result](t, bansha(t, "run --format json --games "+strconv.Itoa(games)+" "+scenario)).Setups[0]
		for number := range games {
			told := decode[struct {
				Winner, Ending string
				Days           int
			}](t, bansha(t, "replay --format json --game "+strconv.Itoa(number)+" "+scenario))
			counted.Endings[told.Ending]--
			counted.Days[told.Winner][told.Days]--
		}
		left := slices.Concat(append(slices.Collect(maps.Values(counted.Days)), slices.Collect(maps.Values(counted.Endings)))...)
		if slices.Min(left) != 0 || slices.Max(left) != 0 {
			t.Errorf("%s: run less replay leaves %v and %v", scenario, counted.Endings, counted.Days)
		}
	}
}

func TestPrecisionIsReached(t *testing.T) {
	widest := 0.0
	for _, f := range decode[result](t, bansha(t, "run nobles --bots random --precision 0.7% --format json")).Setups[0].Factions {
		widest = max(widest, f.High-f.Rate, f.Rate-f.Low)
	}
	if widest > 0.007 || widest < 0.0065 {
		t.Errorf("the widest margin is %v, want just under 0.007", widest)
	}
}

// commandNames returns the commands that the help lists.
func commandNames(t *testing.T) (names []string) {
	_, rest, _ := strings.Cut(string(bansha(t, "--help --lang en")), "Commands:\n")
	list, _, _ := strings.Cut(rest, "\n\n")
	for line := range strings.Lines(list) {
		names = append(names, strings.Fields(line)[0])
	}
	if !slices.Contains(names, "replay") {
		t.Fatalf("found no commands in %q", list)
	}
	return names
}

func TestEveryCommandHasHelpWithAnExample(t *testing.T) {
	for _, name := range commandNames(t) {
		help := bansha(t, name+" --help --lang zh")
		if !regexp.MustCompile(`示例：\n.*bansha ` + name).Match(help) {
			t.Errorf("no example in:\n%s", help)
		}
		if english := regexp.MustCompile(`(?m)^ +(-\w, )?--[^\p{Han}\n]*$`).Find(help); english != nil {
			t.Errorf("%s: no Chinese in %q", name, english)
		}
	}
}

func TestTheCommandInABotsFailureTellsTheStorySoFar(t *testing.T) {
	run := func(line string) (stdout, stderr string) {
		var out, err bytes.Buffer
		if status := cli.Run(t.Context(), strategies.Catalog().With(illegalBot), &out, &err, strings.Fields(line+" --lang en")); status != 2 {
			t.Fatalf("bansha %s: exit status %d", line, status)
		}
		return out.String(), err.String()
	}
	_, message := run("run star --bots illegal --seed 5")
	failure, command, _ := strings.Cut(message, "To see that game:\n  bansha ")
	if story, again := run(command); again != failure || !strings.Contains(story, "The deal") || strings.Contains(story, "The result") {
		t.Errorf("after %q, replay says %q and tells:\n%s", message, again, story)
	}
}

// A stalled engine gives up every fourth game, which real play almost never does.
type stalled struct {
	sim.Engine
	unfinished sim.Ending
}

func (s stalled) Play(id sim.GameID) sim.Outcome {
	if id.Number%4 == 0 {
		return sim.Outcome{Winner: sim.NoWinner, Ending: s.unfinished, Days: sim.MaxDays}
	}
	return s.Engine.Play(id)
}

func TestUnfinishedGamesAreWarnedOf(t *testing.T) {
	game := *star.Game()
	unfinished := slices.IndexFunc(game.Endings, func(e sim.Term) bool { return e.Key == "unfinished" })
	game.NewEngine = func(s sim.Setup) sim.Engine { return stalled{star.Game().NewEngine(s), sim.Ending(unfinished)} }
	catalog := strategies.Catalog()
	catalog.Games = []*sim.Game{&game}

	var stdout, stderr bytes.Buffer
	status := cli.Run(t.Context(), catalog, &stdout, &stderr, strings.Fields("run star --bots random --games 20 --format json --lang en"))
	if status != 0 || !strings.Contains(stderr.String(), "warning: 5 of 20 games did not finish in 64 days") {
		t.Errorf("exit status %d: %s", status, &stderr)
	}
}

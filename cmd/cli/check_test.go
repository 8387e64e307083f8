package cli_test

import (
	"bytes"
	"encoding/xml"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/bansha/bansha/cmd/cli"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies"
)

// exiting returns the output of a command that must end with the status.
func exiting(t *testing.T, want int, catalog sim.Catalog, args ...string) []byte {
	t.Helper()
	var stdout, stderr bytes.Buffer
	if status := cli.Run(t.Context(), catalog, &stdout, &stderr, args); status != want {
		t.Fatalf("bansha %q: exit status %d, want %d: %s%s", args, status, want, &stdout, &stderr)
	}
	return stdout.Bytes()
}

func TestCheckCatchesARuleChangedInTheEngine(t *testing.T) {
	file := filepath.Join(t.TempDir(), "mine.yaml")
	if err := os.WriteFile(file, []byte("{game: star, roles: {killer: 2, townie: 9}, bots: random}"), 0o666); err != nil {
		t.Fatal(err)
	}
	catalog := strategies.Catalog()
	exiting(t, 0, catalog, "check", file, "--update", "--games", "20k")
	exiting(t, 0, catalog, "check", file)

	planted := *star.Game()
	planted.NewEngine = func(s sim.Setup) sim.Engine {
		s, _ = s.With(sim.Change{Path: "rules.killer_actions", Value: "team"})
		return star.Game().NewEngine(s)
	}
	catalog.Games = []*sim.Game{&planted}
	exiting(t, 1, catalog, "check", file)
}

// verdictsFile has a band for each verdict within 2,500 games, and a name that is markup in every format.
const verdictsFile = "testdata/verdicts.yaml"

func TestCheckGolden(t *testing.T) {
	for file, flags := range map[string]string{
		"check.txt": "--lang en",
		"check.md":  "--lang zh --format markdown",
		"check.xml": "--lang en --format junit",
	} {
		got := exiting(t, 1, strategies.Catalog(), strings.Fields("check --games 2500 "+verdictsFile+" "+flags)...)
		wantGolden(t, file, got)
	}
}

func TestJUnitKeepsANameAsText(t *testing.T) {
	var report struct {
		Suite struct {
			Name string `xml:"name,attr"`
		} `xml:"testsuite"`
	}
	out := exiting(t, 1, strategies.Catalog(), "check", verdictsFile, "--games=2500", "--format=junit", "--set=name=\"]]><a>&\x1b\uFFFE\xff")
	if err := xml.Unmarshal(out, &report); err != nil || !strings.HasSuffix(report.Suite.Name, "(\"]]><a>&  \uFFFD)") {
		t.Errorf("%v in:\n%s", err, out)
	}
}

func TestTheCommandInAFailureReproducesIt(t *testing.T) {
	type check struct {
		Verdict string
		Setups  []struct {
			Reproduce string
			Bands     []struct{ Measure, Verdict string }
		}
	}
	run := func(line string) check {
		return decode[check](t, exiting(t, 1, strategies.Catalog(), strings.Fields(line + " --format json")[1:]...))
	}
	first := run("bansha check " + verdictsFile + " --games 2500 --seed 8 --set bands.killers=0..0.1")
	again := run(first.Setups[0].Reproduce)
	if band := again.Setups[0].Bands[3]; again.Verdict != "outside" || band.Measure != "killers" || band.Verdict != "outside" {
		t.Errorf("%v, and then %v", first, again)
	}
}

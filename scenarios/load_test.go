package scenarios_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
)

func TestEveryBuiltinFileIsListedAndPlayable(t *testing.T) {
	if files, err := os.ReadDir("builtin"); err != nil || len(files) != len(scenarios.Builtins()) {
		t.Errorf("%d files (%v) for %d built-in scenarios", len(files), err, len(scenarios.Builtins()))
	}
	for _, builtin := range scenarios.Builtins() {
		if setup, err := scenarios.Load(catalog, strings.ToUpper(builtin.Name)); err != nil || setup.Name() != builtin.Name {
			t.Errorf("%s is named %q, with error %v", builtin.Name, setup.Name(), err)
		}
	}
}

func TestBuiltinDeals(t *testing.T) {
	for name, want := range map[string][]int{
		"nobles": {5, 5, 1}, "star": {2, 1, 1, 9}, "classic": {2, 0, 0, 9}, "classic-cop": {2, 1, 0, 6},
	} {
		if setup, err := scenarios.Load(catalog, name); err != nil || !slices.Equal(setup.Dealt(), want) {
			t.Errorf("%s does not deal %v; error %v", name, want, err)
		}
	}
}

func TestLoadFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"star", "周末.v2.yaml"} {
		if err := os.WriteFile(name, []byte(small), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for path, want := range map[string]struct {
		name    string
		players int
	}{"star": {"star", 13}, "./star": {"star", 5}, "./周末.v2.yaml": {"周末.v2", 5}} {
		if setup, err := scenarios.Load(catalog, path); err != nil {
			t.Error(err)
		} else if setup.Name() != want.name || setup.Players() != want.players {
			t.Errorf("%s is %q for %d, want %v", path, setup.Name(), setup.Players(), want)
		}
	}
	for path, want := range map[string]string{
		"clasic":    "there is no file or built-in…did you mean `classic`",
		"avalon":    "there is no file or built-in…nobles, star",
		"gone.yaml": "gone.yaml: there is no such file…nobles, star",
		".":         ".: this is a folder",
	} {
		_, err := scenarios.Load(catalog, path)
		wantMistakes(t, err, want)
	}
}

func TestChangesOverrideTheFile(t *testing.T) {
	const file = small + "rules: {without: [seal]}\nbots: {town: {bot: sly, dials: {nerve: 1}}}\n"
	for _, c := range []struct {
		sets   []string
		sameAs string
	}{
		{[]string{"bots=plain", "rules.without=none"}, small},
		{[]string{"rules.without=pray,heal", "bots=sly"}, small + "rules: {without: [heal, pray]}\nbots: sly"},
		{[]string{"bots=sly", "bots.town=plain"}, small + "rules: {without: seal}\nbots: {killers: sly}"},
		{[]string{"bots.killers.dials.bluff=1", "bots=sly"}, small + "rules: {without: seal}\nbots: {town: sly, killers: {bot: sly, dials: {bluff: 1}}}"},
	} {
		if got, want := asJSON(mustParse(t, file, c.sets...)), asJSON(mustParse(t, c.sameAs)); got != want {
			t.Errorf("%q gives\n%s, want\n%s", c.sets, got, want)
		}
	}
	if got := mustParse(t, "game: star", "roles.killer=9", "roles.townie=10").Players(); got != 19 {
		t.Errorf("changes that make a file playable deal %d", got)
	}
}

func TestAMembersDialsOverrideItsTeams(t *testing.T) {
	setup := mustParse(t, small+"bots:\n  town:\n    dials: {nerve: 1}\n    draw: game\n    mix: [{dials: {nerve: 0.5}, bot: sly}, sly, plain]")
	team := setup.Team(star.Town)
	if len(team.Mix) != 3 || team.Draw != sim.PerGame || team.Mix[0].Dials["nerve"] != 0.5 || team.Mix[1].Dials["nerve"] != 1 {
		t.Errorf("got %s", asJSON(setup))
	}
}

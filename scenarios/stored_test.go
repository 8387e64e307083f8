package scenarios_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/strategies"
)

// Each folder under testdata holds what a release's show printed, with every setting and dial, less the comments.
// Users keep such files, so these are never written afresh.
func TestStoredScenariosOpenWhole(t *testing.T) {
	paths, _ := filepath.Glob("testdata/v*/*.yaml")
	if len(paths) == 0 {
		t.Fatal("found no stored scenarios")
	}
	for _, path := range paths {
		stored, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		setup, err := scenarios.Load(strategies.Catalog(), path)
		if err != nil {
			t.Fatal(err)
		}
		rest := "\n" + string(scenarios.YAML(setup, sim.English))
		for line := range strings.Lines(string(stored)) {
			var found bool
			if _, rest, found = strings.Cut(rest, "\n"+strings.TrimRight(line, "\r\n")); !found {
				t.Fatalf("%s has lost the line %q", path, line)
			}
		}
	}
}

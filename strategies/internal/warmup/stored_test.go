package warmup

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/strategies/internal/mafiabots"
	"github.com/bansha/bansha/strategies/internal/sparring"
)

var update = flag.Bool("update", false, "let the built-in boards practise, and store their habits")

var (
	expert  = sparring.MafiaExpert
	catalog = sim.Catalog{Games: []*sim.Game{mafia.Game()}, Bots: mafiabots.All(), DefaultBot: "expert"}
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestTheBuiltInBoardsAndNoOthersHaveStoredHabits(t *testing.T) {
	var wanted []string
	for _, builtin := range scenarios.Builtins() {
		setup, err := scenarios.Load(catalog, builtin.Name)
		if err != nil { // it is of another game
			continue
		}
		name := filepath.FromSlash(must(fileName(t.Context(), sim.Runner{}, expert, setup, builtin.Name)))
		if wanted = append(wanted, name); *update {
			if err := os.WriteFile(name, must(practise(t.Context(), sim.Runner{}, expert, setup, long)).Encode(), 0o666); err != nil {
				t.Fatal(err)
			}
		}
	}
	found := must(filepath.Glob("habits/*"))
	found = slices.DeleteFunc(found, func(name string) bool { return *update && !slices.Contains(wanted, name) && os.Remove(name) == nil })
	if slices.Sort(wanted); !slices.Equal(found, wanted) {
		t.Errorf("the stored habits are\n%v\nand should be\n%v\nrun this test with -update", found, wanted)
	}
}

package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/bansha/bansha/scenarios/records"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/strategies"
)

func TestAKilledProgramLeavesAWholeRecord(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	path := filepath.Join(folder, "game.yaml")
	if err := os.WriteFile(filepath.Join(folder, "names"), []byte(strings.ReplaceAll("a b c d e f g h i j k", " ", "\n")), 0o666); err != nil {
		t.Fatal(err)
	}
	// next starts the game, or makes a change that can be made again and again.
	next := func(n int) *exec.Cmd {
		args := []string{"host", path, "--enter", "a blue"}
		if _, err := os.Stat(path); err != nil {
			args = []string{"deal", "nobles", "--names", "names", "-o", path}
		} else if n%10 == 0 {
			os.Remove(path)
		}
		command := exec.Command("bansha", args...)
		command.Dir = folder
		return command
	}
	began := time.Now()
	if out, err := next(1).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	life, dice := time.Since(began), sim.NewRand(1)
	for n := range 60 {
		command := next(n)
		if err := command.Start(); err != nil {
			t.Fatal(err)
		}
		time.Sleep(time.Duration(dice.Float64() * float64(min(life, 50*time.Millisecond))))
		_, _ = command.Process.Kill(), command.Wait() // it may have ended by itself
		data, err := os.ReadFile(path)
		if err != nil {
			continue // it was not yet dealt
		}
		file, err := records.Parse(strategies.Catalog(), path, data)
		if err != nil {
			t.Fatal(err)
		}
		if g, err := file.Referee(); err != nil || file.Lacks(g) {
			t.Fatalf("%v in what is left:\n%s", err, data)
		}
	}
}

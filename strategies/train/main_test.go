package main

import (
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/bansha/bansha/strategies/internal/noblesbots"
)

func TestItWritesWeightsThatTheExpertCanRead(t *testing.T) {
	path := filepath.Join(t.TempDir(), "weights.csv")
	if err := run(t.Context(), []string{"--steps", "5", "nobles", path}, io.Discard); err != nil {
		t.Fatal(err)
	}
	written, _ := os.ReadFile(path)
	if _, err := noblesbots.Model.Decode(written); err != nil || len(written) <= len(noblesbots.Model.Untrained().Encode()) {
		t.Errorf("%d bytes: %v", len(written), err)
	}
}

func TestMistakesAreFoundBeforeTraining(t *testing.T) {
	path := filepath.Join(t.TempDir(), "weights.csv")
	for _, args := range [][]string{{"star"}, {"chess", path}, {"--steps", "-1", "star", path}, {"star", filepath.Join(path, "below")}} {
		if err := run(t.Context(), args, io.Discard); err == nil {
			t.Errorf("%q was accepted", args)
		}
	}
}

package cli_test

import (
	"path/filepath"
	"reflect"
	"testing"
)

func TestSolveSavesTheEquilibriumThatItMeasured(t *testing.T) {
	type answer struct {
		Setups         []map[string]any
		Exploitability map[string]struct{ Gain, Low, High float64 }
	}
	saved := filepath.Join(t.TempDir(), "saved.yaml")
	solved := decode[answer](t, bansha(t, "solve nobles --games 500 --budget 8k --seed 5 --format json --save "+saved))
	rerun := decode[answer](t, bansha(t, "run "+saved+" --games 500 --seed 5 --format json"))
	if !reflect.DeepEqual(solved.Setups[0], rerun.Setups[0]) {
		t.Errorf("solve measured\n%v\nand the saved file gives\n%v", solved.Setups[0], rerun.Setups[0])
	}
	for _, faction := range []string{"renegades", "guardians", "nobles"} {
		if e := solved.Exploitability[faction]; !(e.Low < e.Gain && e.Gain < e.High) {
			t.Errorf("the exploitability of the %s is %+v", faction, e)
		}
	}
}

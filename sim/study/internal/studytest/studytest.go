// Package studytest holds what the tests of several studies share.
package studytest

import (
	"flag"
	"strings"
	"testing"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/strategies"
)

// RandomSetup returns a built-in scenario for random bots, with changes written as PATH=VALUE.
func RandomSetup(t *testing.T, scenario string, sets ...string) sim.Setup {
	t.Helper()
	changes := []sim.Change{{Path: "bots", Value: "random"}}
	for _, set := range sets {
		path, value, _ := strings.Cut(set, "=")
		changes = append(changes, sim.Change{Path: path, Value: value})
	}
	setup, err := scenarios.Load(strategies.Catalog(), scenario, changes...)
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

var Thorough = flag.Bool("thorough", false, "measure at length what the tests check in brief")

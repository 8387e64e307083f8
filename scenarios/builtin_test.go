package scenarios_test

import (
	"testing"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/strategies"
)

// check only warns of a scenario without bands, so CI would let one drift.
func TestEveryBuiltinHasBands(t *testing.T) {
	for _, builtin := range scenarios.Builtins() {
		if setup, err := scenarios.Load(strategies.Catalog(), builtin.Name); err != nil || len(setup.Bands()) == 0 {
			t.Errorf("%s has no bands (%v); run: go run ./cmd/bansha check --update scenarios/builtin", builtin.Name, err)
		}
	}
}

package table

import (
	"math"
	"strings"
	"testing"

	"github.com/bansha/bansha/sim"
)

// wantChance fails if the count is more than four standard errors from what the chance predicts.
func wantChance(t *testing.T, what string, count, trials int, chance float64) {
	t.Helper()
	if mean := float64(trials) * chance; math.Abs(float64(count)-mean) > 4*math.Sqrt(mean*(1-chance)) {
		t.Errorf("%s: %d of %d, want a chance of %v", what, count, trials, chance)
	}
}

// wantFoul checks that the act is a foul, told with the phrase.
func wantFoul(t *testing.T, phrase string, act func()) {
	t.Helper()
	defer func() {
		t.Helper()
		recovered := recover()
		foul, _ := recovered.(sim.Text)
		if !strings.Contains(foul.In(sim.English), phrase) || strings.Contains(foul.In(sim.Chinese), "%!") {
			t.Errorf("got %#v, want a foul with %q", recovered, phrase)
		}
	}()
	act()
}

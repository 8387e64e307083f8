package solve

import (
	"strings"
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/solve"
	"github.com/bansha/bansha/sim/study/stats"
	"github.com/bansha/bansha/strategies"
)

func TestSolveSaysHowFarItSettled(t *testing.T) {
	setup, err := strategies.Catalog().NewSetup("star")
	if err != nil {
		t.Fatal(err)
	}
	for phrase, c := range map[string]struct {
		settled bool
		gain    stats.Difference
		drift   float64
	}{
		"settled: no change of bot or dial that it tried gains any faction more than 0.7 points": {true, stats.Difference{Value: 0.002, Low: -0.002, High: 0.0061}, 0},
		"not settle: the killers could still gain 4.0 points (+3.0 to +5.0)":                     {false, stats.Difference{Value: 0.04, Low: 0.03, High: 0.05}, 0},
		"not settle: it played too few games to be sure, and a gain of 9.0":                      {false, stats.Difference{Value: 0.04, Low: -0.01, High: 0.0895}, 0},
		"would still move a win rate by about 4.5 points":                                        {false, stats.Difference{Value: 0.005, Low: 0.002, High: 0.008}, 0.045},
	} {
		s := Solution{&solve.Solution{Setup: setup, Settled: c.settled, Answer: &solve.Round{
			Deviations: []solve.Deviation{{Faction: 0}, {Faction: 1, Gain: c.gain}}, Drift: c.drift,
		}}, 1}
		s.Tolerance = 0.01
		if got := s.stability().In(sim.English); !strings.Contains(got, phrase) {
			t.Errorf("got %q, want %q", got, phrase)
		}
	}
}

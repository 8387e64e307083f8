package stats

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/internal/studytest"
)

// tallied makes up a result of classic, in which the town wins on day 3 and the killers on day 5.
func tallied(t *testing.T, seed uint64, town, killers int64) *sim.Result {
	r := &sim.Result{Setup: studytest.RandomSetup(t, "classic"), Played: []sim.Span{{Seed: seed, To: town + killers}}}
	r.Tally.Games, r.Tally.Days[0][3], r.Tally.Days[1][5] = town+killers, town, killers
	return r
}

// TestShareDifferenceCovers adds up, over every pair of counts, the chance that the interval holds the truth.
func TestShareDifferenceCovers(t *testing.T) {
	const games = 150
	for _, rates := range [][2]float64{{0.5, 0.5}, {0.3, 0.6}, {0.01, 0.05}, {0.001, 0.5}, {0.999, 0.9}} {
		covered := 0.0
		for a := range int64(games + 1) {
			for b := range int64(games + 1) {
				d := ShareDifference(sim.Share{Count: a, Of: games}, sim.Share{Count: b, Of: games}, 0.025)
				if truth := rates[1] - rates[0]; d.Low <= truth && truth <= d.High {
					covered += distuv.Binomial{N: games, P: rates[0]}.Prob(float64(a)) * distuv.Binomial{N: games, P: rates[1]}.Prob(float64(b))
				}
			}
		}
		if covered < 0.94 || covered > 0.985 {
			t.Errorf("rates %v: the interval holds with chance %.4f, want about 0.95", rates, covered)
		}
	}
}

func TestFindings(t *testing.T) {
	base := tallied(t, 1, 500, 500)
	for name, c := range map[string]struct {
		other       *sim.Result
		comparisons int
		want        Finding
	}{
		"six points, asked once":       {tallied(t, 1, 560, 440), 1, Detected},
		"six points, among thirty":     {tallied(t, 1, 560, 440), 30, Undetected},
		"the same games":               {tallied(t, 1, 500, 500), 1, Identical},
		"the same counts by accident":  {tallied(t, 2, 500, 500), 1, Undetected},
		"a single game proves nothing": {tallied(t, 1, 1, 0), 1, Undetected},
		"no games":                     {tallied(t, 1, 0, 0), 1, Unplayed},
	} {
		got := Compare(base, c.other, c.comparisons)
		if got.Finding != c.want || math.IsNaN(got.MeanDays.Margin()+got.Wins[0].Margin()) {
			t.Errorf("%s: got %+v, want finding %d", name, got, c.want)
		}
	}
}

func TestMeanDaysDifference(t *testing.T) {
	// The variances of a game's length are 1 and 0.64, so the standard error is √(1.64/10000).
	got := meanDaysDifference(&tallied(t, 1, 5000, 5000).Tally, &tallied(t, 1, 2000, 8000).Tally, 0.025)
	if math.Abs(got.Value-0.6) > 1e-9 || math.Abs(got.Margin()-1.96*math.Sqrt(1.64e-4)) > 1e-4 {
		t.Errorf("got %+v", got)
	}
}

func TestLargestPrefersWhatIsNotLuck(t *testing.T) {
	c := Comparison{Wins: []Difference{{0.02, -0.01, 0.05}, {-0.01, -0.015, -0.005}, {0.005, 0.001, 0.009}}}
	if faction, _ := c.Largest(); faction != 1 {
		t.Errorf("got faction %d", faction)
	}
}

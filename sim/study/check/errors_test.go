package check_test

import (
	"flag"
	"fmt"
	"math"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/check"
)

var flipTrials = flag.Uint64("trials", 400, "how many seeds measure each error rate")

// The truth lies on an edge of each band, or a hair beyond it, where wrong verdicts are likeliest.
func TestWrongVerdictsAreAsRareAsPromised(t *testing.T) {
	const budget = 8000
	for _, c := range []struct {
		name  string
		spec  string
		wrong check.Verdict
	}{
		{"on the edge", "table.heads=35% bands.heads=35%..45%", check.Outside},
		{"beyond the edge", "table.heads=35% bands.heads=35.0001%..45%", check.Inside},
		{"both edges", "table.heads=35% bands.heads=35%..35%", check.Outside},
		{"rare", "table.heads=0.2% bands.heads=0%..0.19999%", check.Inside},
		{"two bands", "table.long=20% bands.heads=50%..50% bands.long=20%..20%", check.Outside},
		{"mean", "table.long=50% bands.mean_days=33..33", check.Outside},
		{"skewed mean", "table.long=0.05% bands.mean_days=2..3.0299", check.Inside},
	} {
		setups := flipSetups(t, c.spec)
		for _, confidence := range []float64{0.9, 0.999} {
			t.Run(fmt.Sprint(c.name, " at ", confidence), func(t *testing.T) {
				wrong, trials := 0.0, float64(*flipTrials)
				for seed := range *flipTrials {
					if check.Worst(mustCheck(t, 1, setups, sim.Span{Seed: seed, To: budget}, confidence)...) == c.wrong {
						wrong++
					}
				}
				t.Logf("%v of %v wrong (%.3f%%)", wrong, trials, 100*wrong/trials)
				// The count of errors is itself a sample, which a promise just kept would exceed once in 1,000 times.
				if (distuv.Binomial{N: trials, P: 1 - confidence}).Survival(wrong-1) < 0.001 {
					t.Error("that is more than was promised")
				}
			})
		}
	}
}

// Each end is the rate at which a count as extreme as that seen has just the chance allotted to it.
func TestBoundsAreExactAndShareTheRisk(t *testing.T) {
	const budget, looks, bands = 3500, 3, 3
	setups := flipSetups(t, "bands.heads=50%..50%", "table.heads=0.1% bands.heads=0.1%..0.1% bands.tails=0..1")
	for _, checked := range mustCheck(t, 1, setups, sim.Span{Seed: 2, To: budget}, 0.999) {
		c, wins, games := checked.Bands[0], int(checked.Tally.Wins(0).Count), int(checked.Tally.Games)
		var atLeast, atMost float64
		for n := range games + 1 {
			if n >= wins {
				atLeast += distuv.Binomial{N: float64(games), P: c.Low}.Prob(float64(n))
			}
			if n <= wins {
				atMost += distuv.Binomial{N: float64(games), P: c.High}.Prob(float64(n))
			}
		}
		const risk = 0.001 / (2 * looks * bands)
		if !(math.Abs(atLeast/risk-1) < 1e-6 && math.Abs(atMost/risk-1) < 1e-6) {
			t.Errorf("%d wins, %v: the tails are %v and %v, want %v", wins, c, atLeast, atMost, risk)
		}
	}
}

func TestRunsIntervalsCoverTheTruth95TimesIn100(t *testing.T) {
	trials := 3 * *flipTrials
	for _, truth := range []float64{0.05, 0.35} {
		setup := flipSetups(t, fmt.Sprint("table.heads=", truth))[0]
		for name, job := range map[string]sim.Job{
			"2,000 games":    {Setup: setup, Games: sim.Span{To: 2000}},
			"precision 1.2%": {Setup: setup, Games: sim.Span{To: sim.MaxGames}, Need: sim.Precision(0.012)},
		} {
			covered := 0.0
			for job.Games.Seed = range trials {
				results, err := sim.Runner{Workers: 1}.Run(t.Context(), job)
				if err != nil {
					t.Fatal(err)
				}
				if low, high := results[0].Tally.Wins(0).Interval(); low <= truth && truth <= high {
					covered++
				}
			}
			coverage := covered / float64(trials)
			t.Logf("%s at a rate of %v: %.2f%% of %d covered", name, truth, 100*coverage, trials)
			if math.Abs(coverage-0.95) > 0.02 {
				t.Errorf("%s: a rate of %v is covered with chance %v", name, truth, coverage)
			}
		}
	}
}

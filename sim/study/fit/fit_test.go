package fit

import (
	"context"
	"errors"
	"math"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/internal/studytest"
)

// A coin is a game whose first faction wins by a known chance.
type coin float64

func (c coin) Play(id sim.GameID) sim.Outcome {
	mixer := sim.NewRand(id.Seed<<32 ^ uint64(id.Number))
	dice := sim.NewRand(mixer.Uint64())
	if dice.Chance(float64(c)) {
		return sim.Outcome{Winner: 0}
	}
	return sim.Outcome{Winner: 1}
}

func (c coin) Narrate(id sim.GameID, _ sim.Seat, _ *sim.Story) sim.Outcome { return c.Play(id) }
func (coin) Asked() (sim.Seat, string)                                     { return 0, "" }

type caller struct{}

func (caller) Profile() sim.Profile { return sim.Profile{Game: "coin", Name: "caller"} }

// rising returns a chance that starts at base, and closes most of the way to 1 as the reads grow.
func rising(base float64) func(reads float64) float64 {
	return func(reads float64) float64 { return 1 - (1-base)*math.Exp(-4*(reads-sim.NoReads)) }
}

func coinSetup(t *testing.T, chance func(reads float64) float64) sim.Setup {
	t.Helper()
	game := &sim.Game{
		Term:      sim.Term{Key: "coin"},
		Factions:  []sim.Term{{Key: "heads"}, {Key: "tails"}},
		Roles:     []sim.Role{{Term: sim.Term{Key: "head"}}, {Term: sim.Term{Key: "tail"}, Faction: 1}},
		Settings:  []sim.Setting{{Key: "head", Domain: sim.Count{Max: 9}, Default: 1}, {Key: "tail", Domain: sim.Count{Max: 9}, Default: 1}, sim.ReadsSetting},
		Validate:  func(sim.Setup) sim.Problems { return nil },
		NewEngine: func(s sim.Setup) sim.Engine { return coin(chance(s.Reads())) },
	}
	setup, err := sim.Catalog{Games: []*sim.Game{game}, Bots: []sim.Bot{caller{}}, DefaultBot: "caller"}.NewSetup("coin")
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

// planted returns games that were played at those reads, on a seed that no fit uses.
func planted(t *testing.T, setup sim.Setup, reads float64, games int64, seed uint64) Sample {
	t.Helper()
	played, err := setup.With(ReadsChange(reads))
	results, errRun := sim.Runner{Workers: 1}.Run(t.Context(), sim.Job{Setup: played, Games: sim.Span{Seed: 1<<20 + seed, To: games}})
	if err = errors.Join(err, errRun); err != nil {
		t.Fatal(err)
	}
	return Sample{setup, [sim.NoWinner]int64{results[0].Tally.Wins(0).Count, results[0].Tally.Wins(1).Count}}
}

func fitted(t *testing.T, seed uint64, samples ...Sample) Estimate {
	t.Helper()
	e, err := Reads(t.Context(), sim.Runner{Workers: 1}, samples, sim.Span{Seed: seed, To: 40_000})
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func TestTheIntervalHoldsAPlantedValue95TimesIn100(t *testing.T) {
	const forums, reads = 400, 0.62
	hard, easy := coinSetup(t, rising(0.2)), coinSetup(t, rising(0.45))
	var held, refused, mean float64
	for seed := range uint64(forums) {
		e := fitted(t, seed, planted(t, hard, reads, 80, 2*seed), planted(t, easy, reads, 40, 2*seed+1))
		if mean += e.Reads / forums; e.Low <= reads && reads <= e.High {
			held++
		}
		if !e.Fits {
			refused++
		}
	}
	t.Logf("held %v times in %d, refused %v, mean %.4f", held, forums, refused, mean)
	if p := (distuv.Binomial{N: forums, P: 0.95}).CDF(held); p < 0.005 || p > 0.995 {
		t.Errorf("the interval held the value %v times in %d", held, forums)
	}
	if math.Abs(mean-reads) > 0.005 || refused > 0.03*forums {
		t.Errorf("the estimates average %.3f, and %v found that nothing fits", mean, refused)
	}
}

func TestARealGameGivesBackItsReads(t *testing.T) {
	setup := studytest.RandomSetup(t, "classic", "bots=casual")
	for _, reads := range []float64{0.55, 0.7} {
		e, err := Reads(t.Context(), sim.Runner{}, []Sample{planted(t, setup, reads, 1000, 1)}, sim.Span{Seed: 1, To: 3000})
		if err != nil || e.Low > reads || e.High < reads || e.High-e.Low > 0.08 || e.Forecasts[0].Setup.Reads() != e.Reads {
			t.Errorf("%v: planted %v, found %v to %v", err, reads, e.Low, e.High)
		}
	}
}

func TestSoManyMoreGamesHalveTheInterval(t *testing.T) {
	setup := coinSetup(t, rising(0.2))
	for _, games := range []int64{10, 200} {
		first := fitted(t, 1, Sample{setup, [sim.NoWinner]int64{games / 2, games / 2}})
		half := (games + first.ToHalve) / 2
		then := fitted(t, 1, Sample{setup, [sim.NoWinner]int64{half, half}})
		if ratio := (then.High - then.Low) / (first.High - first.Low); math.Abs(ratio-0.5) > 0.07 {
			t.Errorf("%d games and %d more leave %.2f of the interval", games, first.ToHalve, ratio)
		}
	}
}

func TestResultsThatNoValueExplains(t *testing.T) {
	hard, easy, deaf := coinSetup(t, rising(0.2)), coinSetup(t, rising(0.6)), coinSetup(t, func(float64) float64 { return 0.3 })
	won := func(setup sim.Setup, heads, tails int64) Sample {
		return Sample{setup, [sim.NoWinner]int64{heads, tails}}
	}
	var singles []Sample
	for range 30 {
		singles = append(singles, won(easy, 0, 1))
	}
	for name, c := range map[string]struct {
		samples  []Sample
		fits     bool
		standing Standing
	}{
		"as forecast":               {[]Sample{won(hard, 35, 65), won(easy, 67, 33)}, true, BetterThanGuessing},
		"an even game":              {[]Sample{won(hard, 50, 50)}, true, LikeGuessing},
		"below no reads":            {[]Sample{won(easy, 30, 70)}, false, WorseThanGuessing},
		"the same, a game each":     {singles, false, WorseThanGuessing},
		"above the most":            {[]Sample{won(hard, 100, 0)}, false, BetterThanGuessing},
		"two that disagree":         {[]Sample{won(hard, 70, 30), won(easy, 45, 55)}, false, WorseThanGuessing},
		"where reads change little": {[]Sample{won(deaf, 60, 40)}, false, WorseThanGuessing},
	} {
		if e := fitted(t, 1, c.samples...); e.Fits != c.fits || e.Standing != c.standing {
			t.Errorf("%s: fits %t at %v, standing %d", name, e.Fits, e.Reads, e.Standing)
		}
	}
	if e := fitted(t, 1, won(deaf, 30, 70)); !e.Fits || e.Low != sim.NoReads || e.High != sim.MostReads || e.ToHalve != 0 {
		t.Errorf("a game in which reads change nothing gives %v to %v, halved by %d games", e.Low, e.High, e.ToHalve)
	}
}

func TestAnInterruptedFitHasNoEstimate(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	e, err := Reads(ctx, sim.Runner{}, []Sample{planted(t, coinSetup(t, rising(0.2)), 0.6, 10, 1)}, sim.Span{To: 1000})
	if !errors.Is(err, context.Canceled) || e.Reads != 0 {
		t.Errorf("%v, with reads of %v", err, e.Reads)
	}
}

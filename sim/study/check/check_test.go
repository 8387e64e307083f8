package check_test

import (
	"context"
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
	"github.com/bansha/bansha/sim/study/check"
)

// In the game of flips, heads wins with the chance table.heads. A game lasts 3 days, or 63 with the chance table.long.

var (
	headsChance = sim.Setting{Key: "heads", Kind: sim.TableChance, Domain: sim.Chance{}, Default: 0.5}
	longChance  = sim.Setting{Key: "long", Kind: sim.TableChance, Domain: sim.Chance{}}

	flips = &sim.Game{
		Term:     sim.Term{Key: "flips"},
		Factions: []sim.Term{{Key: "heads"}, {Key: "tails"}},
		Endings:  []sim.Term{{Key: "short"}, {Key: "long"}},
		Settings: []sim.Setting{headsChance, longChance},
		Validate: func(sim.Setup) sim.Problems { return nil },
		NewEngine: func(s sim.Setup) sim.Engine {
			return &flipper{heads: float64(s.Value(headsChance)), long: float64(s.Value(longChance))}
		},
	}
)

type flipper struct {
	sim.Engine
	dice        table.Dice
	heads, long float64
}

func (f *flipper) Play(id sim.GameID) sim.Outcome {
	f.dice.Seed(id, 0)
	outcome := sim.Outcome{Winner: 1, Days: 3}
	if f.dice.Host.Chance(f.heads) {
		outcome.Winner = 0
	}
	if f.dice.Host.Chance(f.long) {
		outcome.Ending, outcome.Days = 1, 63
	}
	return outcome
}

type flipBot struct{}

func (flipBot) Profile() sim.Profile { return sim.Profile{Game: "flips", Name: "thumb"} }

// flipSetups returns a setup for each "PATH=VALUE PATH=VALUE".
func flipSetups(t *testing.T, specs ...string) (setups []sim.Setup) {
	t.Helper()
	for _, spec := range specs {
		setup, err := sim.Catalog{Games: []*sim.Game{flips}, Bots: []sim.Bot{flipBot{}}, DefaultBot: "thumb"}.NewSetup("flips")
		for word := range strings.FieldsSeq(spec) {
			if path, value, _ := strings.Cut(word, "="); err == nil {
				setup, err = setup.With(sim.Change{Path: path, Value: value})
			}
		}
		if err != nil {
			t.Fatal(err)
		}
		setups = append(setups, setup)
	}
	return setups
}

func mustCheck(t *testing.T, workers int, setups []sim.Setup, budget sim.Span, confidence float64) []check.Checked {
	t.Helper()
	checked, err := check.Run(t.Context(), sim.Runner{Workers: workers}, setups, budget, confidence)
	if err != nil {
		t.Fatal(err)
	}
	return checked
}

func TestCheckStopsAtTheFirstLookThatDecides(t *testing.T) {
	for _, c := range []struct {
		spec          string
		budget, games int64
		verdict       check.Verdict
	}{
		{"bands.heads=40%..60%", 1e6, 1000, check.Inside},
		{"bands.heads=60%..70%", 1e6, 1000, check.Outside},
		{"table.heads=20% bands.tails=10%..30%", 1e6, 1000, check.Outside},
		{"bands.heads=50%..60%", 12_345, 12_345, check.Undecided},
		{"bands.heads=40%..60%", 7, 7, check.Undecided},
		{"bands.heads=0%..100% bands.mean_days=0..64", 1, 1, check.Inside},
		{"bands.heads=60%..70% bands.tails=50%..60%", 5000, 5000, check.Outside}, // a failure does not cut the rest short
		{"table.long=10% bands.long=5%..15% bands.short=85%..95%", 1e6, 1000, check.Inside},

		// What never happens in n games is below 1 − risk^(1/n), and the risk here is 0.001 ÷ 22: 10 ÷ n.
		{"bands.no_winner=0%..0.1%", 1e6, 16_000, check.Inside},
		{"table.heads=100% bands.heads=99.9%..100%", 1e6, 16_000, check.Inside},
		{"table.heads=100% bands.heads=0%..99.9%", 1e6, 16_000, check.Outside},
		{"bands.no_winner=0%..0%", 3000, 3000, check.Undecided},
		{"table.heads=1% bands.heads=0%..0%", 1e6, 1000, check.Outside},
		{"table.heads=99% bands.heads=100%..100%", 1e6, 1000, check.Outside},

		// A constant length is trusted to within 61 days × 10 ÷ n.
		{"bands.mean_days=2.9..3.1", 1e6, 8000, check.Inside},
		{"bands.mean_days=3..3", 3000, 3000, check.Undecided},
		{"table.long=50% bands.mean_days=3..20", 1e6, 1000, check.Outside},
	} {
		got := mustCheck(t, 1, flipSetups(t, c.spec), sim.Span{Seed: 1, To: c.budget}, 0.999)[0]
		if verdict := check.Worst(got); verdict != c.verdict || got.Tally.Games != c.games {
			t.Errorf("%s: verdict %d after %d games, want %d after %d: %v", c.spec, verdict, got.Tally.Games, c.verdict, c.games, got.Bands)
		}
	}
}

func TestCheckIsTheSameForAnyWorkers(t *testing.T) {
	setups := flipSetups(t, "bands.heads=49%..51%", "bands.heads=0%..10%", "bands.heads=50%..51%")
	budget := sim.Span{Seed: 3, To: 150_500}
	one, many := mustCheck(t, 1, setups, budget, 0.999), mustCheck(t, 7, setups, budget, 0.999)
	for i := range one {
		if one[i].Tally != many[i].Tally || !reflect.DeepEqual(one[i].Bands, many[i].Bands) {
			t.Errorf("setup %d: %v with one worker, %v with seven", i, one[i].Bands, many[i].Bands)
		}
	}
}

func TestCheckJudgesTheGamesBeforeAnInterruption(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	runner := sim.Runner{Workers: 1, Progress: func(int64, int64) { cancel() }}
	setups := flipSetups(t, "bands.heads=50%..50% bands.tails=0%..10%", "bands.heads=0%..90% bands.mean_days=1..9")
	checked, err := check.Run(ctx, runner, setups, sim.Span{To: sim.MaxGames}, 0.999)
	if !errors.Is(err, context.Canceled) || check.Worst(checked[0]) != check.Outside || check.Worst(checked[1]) != check.Undecided {
		t.Errorf("%v: %v and %v", err, checked[0].Bands, checked[1].Bands)
	}
}

func TestCheckRefusesWhatCouldOnlyPass(t *testing.T) {
	for spec, confidence := range map[string]float64{"": 0.999, "bands.heads=0..1": 1, "bands.tails=0..1": 0} {
		if _, err := check.Run(t.Context(), sim.Runner{}, flipSetups(t, spec), sim.Span{To: 10}, confidence); err == nil {
			t.Errorf("%q at a confidence of %v was accepted", spec, confidence)
		}
	}
}

func TestCentredBandsAreRoundedClippedAndPass(t *testing.T) {
	budget := sim.Span{Seed: 1, To: 1e7}
	for _, c := range []struct {
		spec   string
		margin float64
		want   []string
	}{
		{"table.heads=100%", 0.02, []string{"heads 98%..100%", "tails 0%..2%", "no_winner 0%..2%", "mean_days 2.85..3.15"}},
		{"table.long=100% bands.mean_days=1..2 bands.short=50%..60%", 0.0125, []string{"mean_days 59.85..64", "short 0%..1.3%"}},
		{"table.heads=100% bands.tails=0..0", 0.0075, []string{"tails 0%..0.75%"}},
	} {
		centred, err := check.CentreBands(t.Context(), sim.Runner{}, flipSetups(t, c.spec), budget, c.margin)
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, band := range centred[0].Bands() {
			got = append(got, band.Measure.Key+" "+band.String())
		}
		if verdict := check.Worst(mustCheck(t, 1, centred, budget, 0.999)...); !slices.Equal(got, c.want) || verdict != check.Inside {
			t.Errorf("%s: %q with verdict %d, want %q", c.spec, got, verdict, c.want)
		}
	}
}

func TestCentredBandsLieAroundTheTruth(t *testing.T) {
	centred, err := check.CentreBands(t.Context(), sim.Runner{}, flipSetups(t, "table.heads=30%"), sim.Span{To: sim.MaxGames}, 0.02)
	if err != nil {
		t.Fatal(err)
	}
	if band := centred[0].Bands()[0]; math.Abs(band.Low-0.28) > 0.005 || math.Abs(band.High-band.Low-0.04) > 1e-9 {
		t.Errorf("a rate of 30%% got the band %s", band)
	}
}

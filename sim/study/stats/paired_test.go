package stats

import (
	"flag"
	"math"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/bansha/bansha/sim"
)

var trials = flag.Uint64("trials", 100, "how many seeds measure each error rate")

// A coupling is two setups whose truth is known. In the first, heads wins with one chance. In the second a share of the games
// are played afresh with another, and the rest are the same. A game that heads wins lasts three days longer.
type coupling struct{ heads, afresh, headsAfresh float64 }

func (c coupling) gain() float64 { return c.afresh * (c.headsAfresh - c.heads) }

var coin = func() sim.Setup {
	game := &sim.Game{Term: sim.Term{Key: "coin"}, Factions: []sim.Term{{Key: "heads"}, {Key: "tails"}}}
	setup, err := sim.Catalog{Games: []*sim.Game{game}, Bots: []sim.Bot{thumb{}}, DefaultBot: "thumb"}.NewSetup("coin")
	if err != nil {
		panic(err)
	}
	return setup
}()

type thumb struct{}

func (thumb) Profile() sim.Profile { return sim.Profile{Game: "coin", Name: "thumb"} }

func (c coupling) flip(seed uint64, games int) (first, second []sim.Outcome) {
	mixer := sim.NewRand(seed)
	r := sim.NewRand(mixer.Uint64())
	flip := func(heads float64) sim.Outcome {
		if r.Chance(heads) {
			return sim.Outcome{Winner: 0, Days: 5}
		}
		return sim.Outcome{Winner: 1, Days: 2}
	}
	for range games {
		o := flip(c.heads)
		if first = append(first, o); r.Chance(c.afresh) {
			o = flip(c.headsAfresh)
		}
		second = append(second, o)
	}
	return first, second
}

func recorded(outcomes []sim.Outcome) *sim.Result {
	r := &sim.Result{Setup: coin, Played: []sim.Span{{To: int64(len(outcomes))}}, Outcomes: outcomes}
	for _, o := range outcomes {
		r.Tally.Games++
		r.Tally.Days[o.Winner][o.Days]++
	}
	return r
}

func (d Difference) holds(truth float64) bool { return d.Low <= truth && truth <= d.High }

// wantRare fails if the errors are more than a promise just kept would give once in 1,000 times.
func wantRare(t *testing.T, what string, errors, promised float64) {
	t.Helper()
	t.Logf("%s: %v of %d (%.2f%%)", what, errors, *trials, 100*errors/float64(*trials))
	if (distuv.Binomial{N: float64(*trials), P: promised}).Survival(errors-1) < 0.001 {
		t.Errorf("%s: more than the %v that was promised", what, promised)
	}
}

var couplings = map[string]coupling{
	"independent":       {0.5, 1, 0.5},
	"half shared":       {0.3, 0.5, 0.36},
	"seldom differs":    {0.5, 0.01, 0.5},
	"a few, one way":    {0.5, 0.006, 1},
	"a rare winner":     {0.004, 0.5, 0.008},
	"a large effect":    {0.2, 0.9, 0.6},
	"on the stop's rim": {0.5, 1, 0.56},
}

func TestPairedIntervalsHoldTheTruth95TimesIn100(t *testing.T) {
	for name, c := range couplings {
		misses := map[string]float64{}
		for seed := range *trials {
			first, second := c.flip(seed, 3000)
			partly := recorded(second[:2000])
			partly.Outcomes = partly.Outcomes[:1000]
			for design, gain := range map[string]Difference{
				"equal games":     GainAmong(1, 0, recorded(first[:1000]), recorded(second[:1000])),
				"a larger base":   GainAmong(1, 0, recorded(first), recorded(second[:1000])),
				"a smaller base":  GainAmong(1, 0, recorded(first[:1000]), recorded(second)),
				"partly recorded": GainAmong(1, 0, recorded(first), partly),
			} {
				if !gain.holds(c.gain()) {
					misses[design]++
				}
			}
		}
		for design, missed := range misses {
			wantRare(t, name+", "+design, missed, 0.05)
		}
	}
}

func TestPairsNarrowAnIntervalByTheLuckThatTheyShare(t *testing.T) {
	for afresh, want := range map[float64]float64{1: 1, 0.25: 0.5, 0.04: 0.2} {
		first, second := coupling{0.5, afresh, 0.5}.flip(1, 20_000)
		a, b := recorded(first), recorded(second)
		paired, apart := GainAmong(1, 0, a, b), ShareDifference(a.Tally.Wins(0), b.Tally.Wins(0), 0.025)
		if got := paired.Margin() / apart.Margin(); math.Abs(got-want) > 0.02 || math.Abs(paired.Value-apart.Value) > 1e-12 {
			t.Errorf("with %v afresh the margin is %.2f of the unpaired one, want %v; %v beside %v", afresh, got, want, paired, apart)
		}
		if b.Played[0].Seed++; GainAmong(1, 0, a, b) != apart {
			t.Error("games of two seeds were paired")
		}
	}
}

// screen stops at the first look that settles the comparison.
func screen(d Design, first, second []sim.Outcome) (c Comparison, games int64) {
	base := recorded(first)
	for _, games = range d.Looks {
		other := recorded(second[:games])
		if c = d.Compare(base, other); d.Settles(base, other) {
			break
		}
	}
	return c, games
}

// With one comparison there is no slack from Bonferroni's correction over many.
func TestIntervalsHoldWhereverAComparisonStops(t *testing.T) {
	design := Design{Looks: LooksUpTo(6000), Comparisons: 1, Worth: 8000}
	for name, c := range couplings {
		var misses float64
		for seed := range *trials {
			first, second := c.flip(seed, 10_000)
			found, _ := screen(design, first, second)
			if !found.Wins[0].holds(c.gain()) || !found.Wins[1].holds(-c.gain()) || !found.MeanDays.holds(3*c.gain()) {
				misses++
			}
		}
		wantRare(t, name, misses, 0.05)
	}
}

// The effects are about the smallest that the fixed design finds, and no luck is shared, which is the worst case.
func TestStoppingEarlyFindsAsMuchAsTheFixedDesign(t *testing.T) {
	const worth, comparisons = 8000, 30
	design := Design{Looks: LooksUpTo(worth * 3 / 4), Comparisons: comparisons, Worth: worth}
	for _, effect := range []float64{0.025, 0.035} {
		var early, fixed, played float64
		for seed := range *trials {
			first, second := coupling{0.5, 1, 0.5 + effect}.flip(seed, worth*5/2)
			found, games := screen(design, first, second)
			if played += float64(games); found.Finding == Detected {
				early++
			}
			if ShareDifference(recorded(first[:worth]).Tally.Wins(0), recorded(second[:worth]).Tally.Wins(0), tailAmong(comparisons, 2)).Detected() {
				fixed++
			}
		}
		t.Logf("%v: found %v times in %.0f games, and %v times by the fixed design", effect, early, played/float64(*trials), fixed)
		if early < fixed-math.Sqrt(float64(*trials)) { // two standard errors of a count
			t.Errorf("%v is found less often", effect)
		}
	}
}

func TestAChangeThatTouchesNoGameIsSoonIdentical(t *testing.T) {
	first, second := coupling{0.5, 0, 0}.flip(1, 100_000)
	design := Design{Looks: LooksUpTo(30_000), Comparisons: 30, Worth: 40_000}
	if found, games := screen(design, first, second); found.Finding != Identical || games != design.Looks[0] {
		t.Errorf("finding %d after %d games", found.Finding, games)
	}
}

func TestTheLooksShareOneRisk(t *testing.T) {
	for _, budget := range []int64{1, 1499, 1500, 30_000, sim.MaxGames} {
		looks, risk := LooksUpTo(budget), 0.0
		for _, games := range looks {
			risk += 1 / float64(looks.Split(games))
		}
		if looks.Last() != budget || math.Abs(risk-1) > 1e-12 {
			t.Errorf("%v take %v of the risk", looks, risk)
		}
	}
}

package report

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/internal/studytest"
	"github.com/bansha/bansha/sim/study/solve"
	"github.com/bansha/bansha/sim/study/stats"
	"github.com/bansha/bansha/strategies"
)

// unskilled is a catalog that keeps a report to the random bot.
func unskilled() sim.Catalog {
	catalog := strategies.Catalog()
	catalog.Levels = nil
	return catalog
}

func TestCensusAgreesWithTheOddsForAnyWorkers(t *testing.T) {
	job := sim.Job{Setup: studytest.RandomSetup(t, "nobles"), Games: sim.Span{Seed: 1, To: 10_500}, Census: true}
	one, errOne := sim.Runner{Workers: 1}.Run(t.Context(), job, sim.Job{Setup: job.Setup, Games: job.Games})
	many, errMany := sim.Runner{Workers: 5}.Run(t.Context(), job)
	if err := errors.Join(errOne, errMany); err != nil {
		t.Fatal(err)
	}
	census, tally := one[0].Census, &one[0].Tally
	if *census != *many[0].Census || *tally != one[1].Tally || one[1].Census != nil {
		t.Error("the census depends on the workers, changes the games, or is taken unasked")
	}
	// A night of this game has the number of the day before it.
	if want := tally.Lasted(0).Count + tally.Lasted(1).Count + tally.Lasted(2).Count; one[0].OverEarly().Count != want {
		t.Errorf("over by the second night: %v, want %d", one[0].OverEarly(), want)
	}
	// Each of five renegades names one of ten others, of whom one is a noble, and one their partner.
	for key, want := range map[string]float64{"doomed_renegades": 0.1, "lucky_renegades": 0.1, "doomed_games": 1 - 0.9*0.9*0.9*0.9*0.9} {
		got := census.Measures[slices.IndexFunc(job.Setup.Game().Measures, func(m sim.Measure) bool { return m.Key == key })]
		if low, high := got.IntervalAt(4); want < low || want > high {
			t.Errorf("%s: %.4f, want %.4f", key, got.Rate(), want)
		}
	}
}

func TestReportFindsTheFixAndTypicalGames(t *testing.T) {
	var last, total int64
	runner := sim.Runner{Progress: func(played, expected int64) {
		if played < last || played > expected {
			t.Errorf("progress went from %d to %d of %d", last, played, expected)
		}
		last, total = played, expected
	}}
	games := sim.Span{Seed: 1, To: 5000}
	d, err := Run(t.Context(), runner, unskilled(), studytest.RandomSetup(t, "classic", "roles.killer=4", "roles.townie=7"), Options{Games: games})
	if err != nil {
		t.Fatal(err)
	}
	if d.Played != last || last != total {
		t.Errorf("played %d; progress ended at %d of %d", d.Played, last, total)
	}
	if fix := d.Fix; fix == nil || fix.Setup.Players() != 11 || fix.Played[0].From != games.From {
		t.Fatalf("the fix is %+v", fix)
	}
	for _, cell := range d.Nearby.Results {
		if tweaked := equalMiss(&cell); tweaked.Gap < d.Fix.Imbalance.Gap && !tweaked.WithinLuckOf(d.Fix.Imbalance) {
			t.Errorf("%v beats the fix", cell.Setup.Dealt())
		}
	}
	if d.Judged.Fair() || d.Advice == nil {
		t.Fatalf("a miss of %v got no advice", d.Judged.Imbalance)
	}
	if !d.Advice.Fair() {
		t.Errorf("the advice misses by %v", d.Advice.Imbalance)
	}
	if len(d.Typical) != 2 {
		t.Fatalf("%d typical games", len(d.Typical))
	}
	for faction, example := range d.Typical {
		lengths := d.Headline.Tally.Days[faction][:]
		if o := example.Outcome; int(o.Winner) != faction || lengths[o.Days] != slices.Max(lengths) {
			t.Errorf("faction %d: %+v is not typical of %v", faction, o, lengths)
		}
	}
}

func equalMiss(r *sim.Result) stats.Imbalance { return stats.Target{0.5, 0.5}.Imbalance(&r.Tally) }

func TestReportKeepsOnlyThePartsThatFinished(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	const games = 20_000
	runner := sim.Runner{Workers: 1, Progress: func(played, _ int64) {
		if played > games*2 { // past the headline, its plans and the other crowds
			stop()
		}
	}}
	d, err := Run(ctx, runner, unskilled(), studytest.RandomSetup(t, "classic"), Options{Games: sim.Span{To: games}})
	if !errors.Is(err, context.Canceled) || d.Judged == nil || d.Nearby != nil || d.Rulings != nil || d.Tuning != nil {
		t.Errorf("%v, with the verdict %p and the nearby grid %p", err, d.Judged, d.Nearby)
	}
}

// The values are exact: 64.8% for killers who always kill, and 73.1% for those who may rest.
func TestReportFindsThatHoldingFireBreaksClassicMafia(t *testing.T) {
	r := reporter{catalog: strategies.Catalog(), setup: studytest.RandomSetup(t, "classic", "rules.idle_killers=rest")}
	r.Games = sim.Span{Seed: 1, To: 15_000}
	if err := r.tryPlans(t.Context()); err != nil {
		t.Fatal(err)
	}
	for _, trial := range r.Plans {
		if bot, _ := solve.SoleBot(trial.On.Setup); bot != "expert" || trial.Breaks() != (trial.Key == "hold_fire") {
			t.Errorf("%s, played by %s, gains %+v", trial.Key, bot, trial.Gain)
		}
	}
	if hold := r.Plans[2]; !stats.GainAmong(1, hold.Faction, hold.Ruled, &hold.On).Detected() || stats.GainAmong(3, hold.Faction, hold.Ruled, &hold.Off).Detected() {
		t.Errorf("the ruling leaves the killers %v", hold.Ruled.Tally.Wins(hold.Faction))
	}
}

func TestAFairSetupGetsNoAdvice(t *testing.T) {
	setup := studytest.RandomSetup(t, "classic", "roles.killer=1", "roles.townie=7") // the town win 45.7%
	d, err := Run(t.Context(), sim.Runner{}, unskilled(), setup, Options{Games: sim.Span{Seed: 1, To: 5000}})
	if err != nil || !d.Judged.Fair() || d.Advice != nil || d.Fix != nil {
		t.Errorf("%v: a miss of %v got the advice %v and the fix %v", err, d.Judged.Imbalance, d.Advice, d.Fix)
	}
}

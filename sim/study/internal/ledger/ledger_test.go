package ledger

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/internal/studytest"
	"github.com/bansha/bansha/sim/study/stats"
)

func TestALedgerGivesTheRunnersResultsAndPlaysNoGameTwice(t *testing.T) {
	const beyondRecord = sim.MaxRecorded + 500
	var l Ledger
	for _, c := range []struct {
		name   string
		sets   []string
		games  sim.Span
		record bool
		played int64
	}{
		{"the first", nil, sim.Span{To: 1500}, true, 1500},
		{"again, by another name", []string{"name=other", "roles.killer=2"}, sim.Span{To: 1500}, true, 0},
		{"more", nil, sim.Span{To: 2600}, true, 1100},
		{"fewer", nil, sim.Span{To: 700}, true, 0},
		{"beyond the record", nil, sim.Span{To: beyondRecord}, true, beyondRecord - 2600},
		{"fewer, but beyond the record", nil, sim.Span{To: beyondRecord - 100}, true, 400},
		{"another seed", nil, sim.Span{Seed: 1, To: 300}, false, 300},
		{"a record of those", nil, sim.Span{Seed: 1, To: 400}, true, 400},
		{"later games", nil, sim.Span{From: 100, To: 300}, true, 200},
		{"another rule", []string{"rules.first_phase=night"}, sim.Span{To: 100}, true, 100},
		{"another bot", []string{"bots.town=expert"}, sim.Span{To: 100}, true, 100},
		{"another dial", []string{"bots.town=expert", "bots.town.dials.cop_claims=0.3"}, sim.Span{To: 100}, true, 100},
	} {
		job, before := sim.Job{Setup: studytest.RandomSetup(t, "classic", c.sets...), Games: c.games, Record: c.record}, l.Played
		got, err := l.Run(t.Context(), sim.Runner{Workers: 3}, job)
		want, errWant := sim.Runner{Workers: 1}.Run(t.Context(), job)
		if err = errors.Join(err, errWant); err != nil {
			t.Fatal(err)
		}
		if got[0].Tally != want[0].Tally || !slices.Equal(got[0].Outcomes, want[0].Outcomes) || !slices.Equal(got[0].Played, want[0].Played) ||
			got[0].Setup.Name() != job.Setup.Name() {
			t.Errorf("%s: the result is not the runner's", c.name)
		}
		if played := l.Played - before; played != c.played {
			t.Errorf("%s: played %d games, want %d", c.name, played, c.played)
		}
	}
}

func TestACensusAddsUpAndLeavesEarlierResultsAlone(t *testing.T) {
	var l Ledger
	job := sim.Job{Setup: studytest.RandomSetup(t, "nobles"), Games: sim.Span{To: 300}}
	run := func(games int64, census bool) sim.Result {
		job.Games.To, job.Census = games, census
		results, err := l.Run(t.Context(), sim.Runner{}, job)
		if err != nil {
			t.Fatal(err)
		}
		return results[0]
	}
	run(300, false)
	first, second := run(300, true), run(800, true)
	whole, err := sim.Runner{}.Run(t.Context(), job)
	if err != nil || *second.Census != *whole[0].Census || first.Census.Fates[0].Dealt != 5*300 || first.Played[0].To != 300 {
		t.Errorf("%v: a census of %d renegades, and then of %d", err, first.Census.Fates[0].Dealt, second.Census.Fates[0].Dealt)
	}
}

func TestSettleStopsEachJobAtItsOwnLook(t *testing.T) {
	const budget = 5000
	looks := stats.LooksUpTo(budget)
	stops := []int64{looks[0], looks[2], budget}
	var jobs []sim.Job
	for _, townies := range []string{"5", "6", "7"} {
		jobs = append(jobs, sim.Job{Setup: studytest.RandomSetup(t, "classic", "roles.townie="+townies), Games: sim.Span{From: 9, To: 9 + budget}})
	}
	settle := func(ctx context.Context, runner sim.Runner) ([]sim.Result, error) {
		return new(Ledger).Settle(ctx, runner, jobs, func(job int, results []sim.Result) bool { return results[job].Tally.Games >= stops[job] })
	}
	var shown int64
	results, err := settle(t.Context(), sim.Runner{Workers: 4, Progress: func(played, _ int64) { shown = played }})
	alone, errAlone := settle(t.Context(), sim.Runner{Workers: 1})
	if err = errors.Join(err, errAlone); err != nil {
		t.Fatal(err)
	}
	for i := range results {
		if results[i].Tally.Games != stops[i] || !reflect.DeepEqual(results[i].Tally, alone[i].Tally) {
			t.Errorf("job %d played %d games, and %d on one worker; want %d", i, results[i].Tally.Games, alone[i].Tally.Games, stops[i])
		}
		shown -= stops[i]
	}
	if shown != 0 {
		t.Errorf("the progress is off by %d games", shown)
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, err := settle(stopped, sim.Runner{}); !errors.Is(err, context.Canceled) {
		t.Errorf("an interruption gave %v", err)
	}
}

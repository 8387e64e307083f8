package sim_test

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"testing"

	"github.com/bansha/bansha/sim"
)

var workerCounts = []int{1, 2, 7}

// playPlainly is what the runner must agree with: one engine and one loop.
func playPlainly(setup sim.Setup, games sim.Span) (tally sim.Tally) {
	engine := setup.Game().NewEngine(setup)
	for n := games.From; n < games.To; n++ {
		outcome := engine.Play(sim.GameID{Seed: games.Seed, Number: n})
		tally.Games++
		tally.Endings[outcome.Ending]++
		tally.Days[outcome.Winner][outcome.Days]++
	}
	return tally
}

func mustRun(t *testing.T, runner sim.Runner, jobs ...sim.Job) []sim.Result {
	t.Helper()
	results, err := runner.Run(t.Context(), jobs...)
	if err != nil {
		t.Fatal(err)
	}
	return results
}

// wantPrefix checks that the result counts exactly the first games of its job.
func wantPrefix(t *testing.T, result *sim.Result, job sim.Job, games int64) {
	t.Helper()
	span := sim.Span{Seed: job.Games.Seed, From: job.Games.From, To: job.Games.From + games}
	if !slices.Equal(result.Played, []sim.Span{span}) || result.Tally != playPlainly(job.Setup, span) {
		t.Errorf("a tally of %d games, said to be %v, is not that of %v", result.Tally.Games, result.Played, span)
	}
}

func TestAnyNumberOfWorkersCountsExactlyTheJobs(t *testing.T) {
	jobs := []sim.Job{
		{Setup: toySetup(t, ""), Games: sim.Span{Seed: 1, To: 70_001}},
		{Setup: toySetup(t, ""), Games: sim.Span{Seed: 1, From: 5, To: 5}},
		{Setup: toySetup(t, "table.luck=90%"), Games: sim.Span{From: 777, To: 3333}},
		{Setup: toySetup(t, "table.luck=0"), Games: sim.Span{Seed: 1<<64 - 1, From: sim.MaxGames - 1, To: sim.MaxGames}},
	}
	for _, workers := range workerCounts {
		results := mustRun(t, sim.Runner{Workers: workers}, jobs...)
		for i, job := range jobs {
			wantPrefix(t, &results[i], job, job.Games.Len())
		}
	}
}

func TestPrecisionStopsAtTheSameGameForAnyWorkers(t *testing.T) {
	const margin = 0.004
	endless := sim.Span{Seed: 3, To: sim.MaxGames}
	jobs := []sim.Job{
		{Setup: toySetup(t, ""), Games: endless, Need: sim.Precision(margin)},
		{Setup: toySetup(t, "table.luck=0"), Games: endless, Need: sim.Precision(margin)},
		{Setup: toySetup(t, ""), Games: sim.Span{To: 2500}, Need: sim.Precision(margin)},
	}
	alone := mustRun(t, sim.Runner{Workers: 1}, jobs...)
	// 1.96² × 0.3 × 0.7 / 0.004² is 50,421. A rate of 0% needs under 1,000 games.
	for i, want := range [][2]int64{{49_000, 52_000}, {1000, 2000}, {2500, 2500}} {
		tally := &alone[i].Tally
		if tally.Games < want[0] || tally.Games > want[1] || i < 2 && tally.Wins(cats).Margin() > margin {
			t.Errorf("job %d stopped at %d games, margin %v; want %v", i, tally.Games, tally.Wins(cats).Margin(), want)
		}
	}
	for _, workers := range workerCounts {
		results := mustRun(t, sim.Runner{Workers: workers}, jobs...)
		for i, job := range jobs {
			wantPrefix(t, &results[i], job, alone[i].Tally.Games)
		}
	}
}

func TestProgressRisesToTheGamesPlayed(t *testing.T) {
	var last, goal int64
	runner := sim.Runner{Workers: 7, Progress: func(played, expected int64) {
		if played <= last || played > expected {
			t.Errorf("%d of %d after %d", played, expected, last)
		}
		last, goal = played, expected
	}}
	results := mustRun(t, runner,
		sim.Job{Setup: toySetup(t, ""), Games: sim.Span{To: sim.MaxGames}, Need: sim.Precision(0.01)},
		sim.Job{Setup: toySetup(t, ""), Games: sim.Span{To: 4321}})
	if total := results[0].Tally.Games + 4321; last != total || goal != total {
		t.Errorf("ended at %d of %d, want %d", last, goal, total)
	}
}

func TestCancellingKeepsAnExactPrefix(t *testing.T) {
	for _, workers := range workerCounts {
		ctx, cancel := context.WithCancel(t.Context())
		quitter := calling("quitter", func(id sim.GameID) sim.Seat {
			if id.Number == 80_500 {
				cancel()
				runtime.Gosched()
			}
			return 0
		})
		job := sim.Job{Setup: toySetup(t, "bots=quitter", quitter), Games: sim.Span{Seed: 2, From: 10, To: sim.MaxGames}}
		results, err := sim.Runner{Workers: workers}.Run(ctx, job, job)
		if !errors.Is(err, context.Canceled) || results[0].Tally.Games == 0 {
			t.Fatalf("%d workers: error %v, or no games", workers, err)
		}
		wantPrefix(t, &results[0], job, results[0].Tally.Games)
		wantPrefix(t, &results[1], job, 0)

		if results, err = (sim.Runner{Workers: workers}).Run(ctx, job); err == nil || results[0].Tally.Games != 0 {
			t.Errorf("a run that was cancelled beforehand played games, or gave the error %v", err)
		}
	}
}

func TestAllocationsDoNotGrowWithTheGames(t *testing.T) {
	setup := toySetup(t, "")
	allocations := func(games int64) float64 {
		return testing.AllocsPerRun(3, func() {
			mustRun(t, sim.Runner{Workers: 1}, sim.Job{Setup: setup, Games: sim.Span{To: games}, Need: sim.Precision(1e-5)})
		})
	}
	const noise = 5 // the runtime's own; one allocation a chunk would add 300
	if few, many := allocations(1), allocations(300_000); many > few+noise {
		t.Errorf("%v allocations for one game, but %v for many", few, many)
	}
}

func TestRunRefuses(t *testing.T) {
	_, err := sim.Runner{}.Run(t.Context(), sim.Job{Setup: toySetup(t, "roles.cat=0")})
	wantError(t, err, "no cat")
	for _, workers := range []int{-1, sim.MaxWorkers + 1} {
		_, err = sim.Runner{Workers: workers}.Run(t.Context())
		wantError(t, err, "from 1 to 1024")
	}
}

func TestTallyArithmetic(t *testing.T) {
	var a, b sim.Tally
	if a.MeanDays() != 0 || a.Wins(cats).Rate() != 0 {
		t.Error("an empty tally has a mean or a rate")
	}
	a.Games, a.Endings[usualEnding], a.Days[cats][2], a.Days[dogs][2] = 3, 3, 1, 2
	b.Games, b.Endings[rareEnding], b.Days[sim.NoWinner][sim.MaxDays] = 1, 1, 1
	a.Add(&b)
	got := []sim.Share{a.Wins(dogs), a.Wins(sim.NoWinner), a.Ended(rareEnding), a.Lasted(2)}
	if want := []sim.Share{{2, 4}, {1, 4}, {1, 4}, {3, 4}}; !slices.Equal(got, want) || a.MeanDays() != 17.5 {
		t.Errorf("got %v and %v days, want %v and 17.5", got, a.MeanDays(), want)
	}
}

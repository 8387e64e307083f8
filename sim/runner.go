package sim

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// The limits of a run.
const (
	MaxGames   = 1_000_000_000_000
	MaxWorkers = 1024
)

// A Span is the games numbered From up to, but not including, To under one seed.
type Span struct {
	Seed     uint64
	From, To int64
}

// Len returns the number of games.
func (s Span) Len() int64 { return s.To - s.From }

// A Job asks for games of one setup.
type Job struct {
	Setup Setup
	Games Span
	// Need, if set, can end the job early. Given the games so far, it estimates how many are needed in all; the
	// job ends once it has that many. It sees only whole prefixes of chunks, so workers never change its answer.
	Need func(*Tally) int64
	// Census asks for a [Census] beside the tally, which makes the games slower.
	Census bool
	// Record asks for the outcomes of the first games, by which two results can be compared game by game.
	Record bool
	// Script, if set, returns a script for one worker's games to follow.
	Script func() Script
}

// A Result is the games that were played of one setup.
type Result struct {
	Setup  Setup
	Played []Span
	Tally  Tally
	Census *Census // nil unless the job asked for it
	// Outcomes is those of the first games, at most [MaxRecorded], if the job asked for a record.
	Outcomes []Outcome
}

// A Runner plays jobs. Its zero value uses every core.
type Runner struct {
	Workers int
	// Progress, if set, is told after each chunk how many games of all the jobs are played, and how many are
	// expected. Calls never overlap.
	Progress func(played, expected int64)
}

// Cumulative returns a runner whose progress goes on from each finished run to the next.
func (r Runner) Cumulative() Runner {
	if report := r.Progress; report != nil {
		var before int64
		r.Progress = func(played, expected int64) {
			report(before+played, before+expected)
			if played == expected { // the run is over
				before += played
			}
		}
	}
	return r
}

// Run plays the jobs and returns a result for each. If ctx ends first, it returns the games finished so far, an
// unbroken run from the start of each job, and the context's error. If a bot fails, the error is the [BotError]
// of the first such game.
func (r Runner) Run(ctx context.Context, jobs ...Job) ([]Result, error) {
	for _, job := range jobs {
		if err := job.Setup.Validate(); err != nil {
			return nil, err
		}
	}
	workers := cmp.Or(r.Workers, runtime.GOMAXPROCS(0))
	if workers < 1 || workers > MaxWorkers {
		return nil, T("the number of workers must be from 1 to %d", "工作线程数须在 1 到 %d 之间").With(MaxWorkers)
	}

	q := newQueue(jobs, workers, r.Progress)
	q.halted.Store(ctx.Err() != nil)
	defer context.AfterFunc(ctx, func() { q.halted.Store(true) })()
	var pool sync.WaitGroup
	for range workers {
		pool.Go(func() { r.work(ctx, q) })
	}
	pool.Wait()

	switch {
	case q.failure != nil:
		return nil, q.failure
	case !q.complete():
		return q.results, ctx.Err()
	}
	return q.results, nil
}

// work plays chunks until none is left, and builds an engine only when the setup changes.
func (r Runner) work(ctx context.Context, q *queue) {
	var engine Engine
	job := -1
	for c := q.swap(nil); c != nil; c = q.swap(c) {
		if c.job != job || engine == nil {
			job = c.job
			setup := r.WarmUp(ctx, q.jobs[job].Setup)
			if ctx.Err() != nil { // the warm-up may have been cut short
				q.halted.Store(true)
			}
			if engine, c.failure = newEngine(setup); c.failure != nil {
				continue
			}
			if script := q.jobs[job].Script; script != nil {
				engine.(Follower).Follow(script())
			}
		}
		c.failure = play(q.jobs[job].Setup.game, surveying(engine, c.census), c.games, &c.tally, c.outcomes, &q.halted)
	}
}

// play counts the games of span, in order, until it is halted. It records as many as there is room for.
func play(game *Game, engine Engine, span Span, tally *Tally, record []Outcome, halted *atomic.Bool) (err error) {
	id := GameID{span.Seed, span.From}
	defer blame(engine, &id, &err)
	for ; id.Number < span.To && !halted.Load(); id.Number++ {
		outcome := engine.Play(id)
		if !game.declares(outcome) {
			return undeclared(id, outcome)
		}
		if tally.Games < int64(len(record)) {
			record[tally.Games] = outcome
		}
		tally.count(outcome)
	}
	return nil
}

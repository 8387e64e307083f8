package sim

import (
	"slices"
	"sync"
	"sync/atomic"
)

const (
	// chunkGames is how many games a worker takes at a time. Early stops fall on its multiples, so changing it
	// changes results.
	chunkGames = 1000
	// chunksAhead is how many chunks for each worker may be out at once. It keeps memory flat.
	chunksAhead = 8
)

// A chunk is a few games of one job, and what came of them.
type chunk struct {
	job      int
	games    Span
	tally    Tally
	census   *Census   // nil unless the job asks for one
	outcomes []Outcome // of the games that the job records
	failure  error
	returned bool
}

// A queue hands chunks to workers, and counts them in the order in which they went out, however they come back.
// Each result is therefore always a prefix of its job, the same for any number of workers.
type queue struct {
	jobs     []Job
	progress func(played, expected int64)
	halted   atomic.Bool // read before every game, so that Ctrl-C is answered at once

	mu              sync.Mutex
	room            sync.Cond // signals a free place in ring
	ring            []chunk
	issued, counted int   // chunks
	job             int   // the job being handed out
	offset          int64 // how much of it is out

	results          []Result
	targets          []int64 // by job, the games expected
	done             []bool  // by job
	played, expected int64
	failure          error
}

func newQueue(jobs []Job, workers int, progress func(played, expected int64)) *queue {
	q := &queue{
		jobs:     jobs,
		progress: progress,
		ring:     make([]chunk, workers*chunksAhead),
		results:  make([]Result, len(jobs)),
		targets:  make([]int64, len(jobs)),
		done:     make([]bool, len(jobs)),
	}
	q.room.L = &q.mu
	for i, job := range jobs {
		nothingYet := Span{job.Games.Seed, job.Games.From, job.Games.From}
		q.results[i] = Result{Setup: job.Setup, Played: []Span{nothingYet}, Census: job.newCensus()}
		q.retarget(i)
	}
	return q
}

// swap takes back a played chunk, if any, and returns the next, or nil when there is no more to do.
func (q *queue) swap(played *chunk) *chunk {
	q.mu.Lock()
	defer q.mu.Unlock()
	if played != nil {
		played.returned = true
		for q.counted < q.issued && q.ring[q.counted%len(q.ring)].returned {
			q.count(&q.ring[q.counted%len(q.ring)])
			q.counted++
			q.room.Broadcast()
		}
	}
	for q.issued-q.counted == len(q.ring) {
		q.room.Wait()
	}
	return q.issue()
}

func (q *queue) issue() *chunk {
	for q.job < len(q.jobs) && (q.offset >= q.jobs[q.job].Games.Len() || q.done[q.job]) {
		q.job, q.offset = q.job+1, 0
	}
	if q.job == len(q.jobs) || q.halted.Load() {
		return nil
	}
	games := q.jobs[q.job].Games
	games.From += q.offset
	games.To = min(games.To, games.From+chunkGames)
	q.offset += games.Len()

	c := &q.ring[q.issued%len(q.ring)]
	q.issued++
	*c = chunk{job: q.job, games: games, census: q.jobs[q.job].newCensus(), outcomes: q.jobs[q.job].newRecord(games)}
	return c
}

func (q *queue) count(c *chunk) {
	result := &q.results[c.job]
	// A chunk is surplus if it was played ahead of an early stop, or behind one that a halt cut short.
	if q.failure != nil || q.done[c.job] || c.games.From != result.Played[0].To {
		return
	}
	if c.failure != nil {
		if failure, ok := c.failure.(*BotError); ok {
			failure.Job = c.job
		}
		q.failure = c.failure
		q.halted.Store(true)
		return
	}
	result.Tally.Add(&c.tally)
	if c.census != nil {
		result.Census.add(c.census)
	}
	result.Outcomes = append(result.Outcomes, c.outcomes[:min(int64(len(c.outcomes)), c.tally.Games)]...)
	result.Played[0].To += c.tally.Games
	q.played += c.tally.Games
	if c.tally.Games == c.games.Len() {
		q.retarget(c.job)
	}
	if q.progress != nil {
		q.progress(q.played, max(q.played, q.expected))
	}
}

// retarget updates the number of games that the job is expected to take.
func (q *queue) retarget(job int) {
	target, tally := q.jobs[job].Games.Len(), &q.results[job].Tally
	if need := q.jobs[job].Need; need != nil {
		target = min(target, max(need(tally), tally.Games))
	}
	q.expected += target - q.targets[job]
	q.targets[job], q.done[job] = target, tally.Games >= target
}

func (q *queue) complete() bool { return !slices.Contains(q.done, false) }

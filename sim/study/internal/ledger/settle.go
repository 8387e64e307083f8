package ledger

import (
	"context"
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/stats"
)

// Settle plays the jobs in rounds, each up to its next look, and ends those whose question is settled. That is asked
// after each round, with every job's result so far. Unlike a [sim.Job.Need], it can compare results, and has no game
// played in vain ahead of a stop.
func (l *Ledger) Settle(ctx context.Context, runner sim.Runner, jobs []sim.Job, settled func(job int, results []sim.Result) bool) ([]sim.Result, error) {
	looks, round := make([]stats.Looks, len(jobs)), slices.Clone(jobs)
	for i, job := range jobs {
		looks[i] = stats.LooksUpTo(job.Games.Len())
		round[i].Games.To = job.Games.From + looks[i][0]
	}
	for before := l.Played; ; {
		results, err := l.Run(ctx, asPart(runner, l.Played-before, likelyRest(looks)), round...)
		if err != nil {
			return results, err
		}
		over := true
		for i := range jobs {
			if len(looks[i]) == 1 || settled(i, results) {
				looks[i] = looks[i][:1]
				continue
			}
			looks[i], over = looks[i][1:], false
			round[i].Games.To = jobs[i].Games.From + looks[i][0]
		}
		if over {
			return results, nil
		}
	}
}

// likelyRest guesses at the games after the coming round, given the looks that each job has left.
func likelyRest(looks []stats.Looks) (games int64) {
	const usualShare = 4 // one in so many of those that could be played
	for _, left := range looks {
		games += (left.Last() - left[0]) / usualShare
	}
	return games
}

// asPart returns a runner whose progress counts so many games before its own, and so many after.
func asPart(whole sim.Runner, before, after int64) sim.Runner {
	part := whole
	if whole.Progress != nil {
		part.Progress = func(played, expected int64) { whole.Progress(before+played, before+expected+after) }
	}
	return part
}

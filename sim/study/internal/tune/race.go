package tune

import (
	"context"
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/internal/tweaks"
)

// A racer runs races by successive halving, and shows them all as one job.
type racer struct {
	TuneOptions
	runner           sim.Runner
	played, expected int64
}

// A heat plays more games of each candidate, at each level, and keeps the best.
type heat struct {
	games   sim.Span
	keeping int
}

// firstHeat is a finalist's games over those of the first heat.
const firstHeat = 50

// heats halves the field until few are left. The survivors' games double each time, up to a finalist's number.
func (r *racer) heats(field, few int) (heats []heat) {
	start, sofar := r.Games.To, int64(0)
	for total := max(1, r.Games.Len()/firstHeat); field > few; total = min(2*total, r.Games.Len()) {
		field = max(few, (field+1)/2)
		heats = append(heats, heat{sim.Span{Seed: r.Games.Seed, From: start + sofar, To: start + total}, field})
		sofar = total
	}
	return heats
}

// cost returns the games that it takes to narrow a field to so few.
func (r *racer) cost(field, few int) (games int64) {
	for _, h := range r.heats(field, few) {
		games += int64(field) * h.games.Len()
		field = h.keeping
	}
	return games * int64(len(r.seatings()))
}

// race returns all the setups, by how long they lasted and then by rank. So far a mean length is given the benefit of
// three standard errors. If it is interrupted, it returns those that have games.
func (r *racer) race(ctx context.Context, setups []sim.Setup, heats []heat, seatings [][]sim.Change) (field []Candidate, err error) {
	const worthACensus = 16 // candidates; among more, merit alone decides
	for _, setup := range setups {
		field = append(field, Candidate{Setup: setup})
	}
	var dropped []Candidate
	for _, h := range heats {
		var results [][]sim.Result
		results, err = r.play(ctx, field, seatings, sim.Job{Games: h.games, Census: len(field) <= worthACensus})
		for i := range results {
			field[i].add(results[i])
		}
		if field = r.rank(field, 3); err != nil {
			break
		}
		field, dropped = field[:h.keeping], slices.Concat(field[h.keeping:], dropped)
	}
	return append(field, dropped...), err
}

// final ranks the candidates on games that had no part in choosing them. If it is interrupted, each has the most
// games that it has played.
func (r *racer) final(ctx context.Context, field []Candidate, games sim.Span) ([]Candidate, error) {
	results, err := r.play(ctx, field, r.seatings(), sim.Job{Games: games, Census: true})
	for i, fresh := range results {
		if err == nil || fewestGames(fresh) >= fewestGames(field[i].Results) {
			field[i].Results, field[i].Plan = fresh, nil
		}
	}
	if field = r.rank(field, 0); err == nil {
		err = r.tryPlans(ctx, field)
	}
	return r.rank(field, 0), err
}

// play returns the results of a job by candidate and level.
func (r *racer) play(ctx context.Context, field []Candidate, seatings [][]sim.Change, job sim.Job) (_ [][]sim.Result, err error) {
	var jobs []sim.Job
	for _, c := range field {
		for _, bots := range seatings {
			if job.Setup, err = c.Setup.With(bots...); err != nil {
				return nil, err
			}
			jobs = append(jobs, job)
		}
	}
	results, err := r.run(ctx, jobs)
	return slices.Collect(slices.Chunk(results, len(seatings))), tweaks.Traced(err, func(job int) []sim.Change {
		return slices.Concat(seatings[job%len(seatings)], tweaks.Changes(r.Start, jobs[job].Setup))
	})
}

// run plays jobs as a part of the whole search.
func (r *racer) run(ctx context.Context, jobs []sim.Job) ([]sim.Result, error) {
	runner := r.runner
	if runner.Progress != nil {
		runner.Progress = func(played, _ int64) { r.runner.Progress(r.played+played, max(r.played+played, r.expected)) }
	}
	results, err := runner.Run(ctx, jobs...)
	for i := range results {
		r.played += results[i].Tally.Games
	}
	return results, err
}

// runUnforeseen is run for jobs that are not among the games expected.
func (r *racer) runUnforeseen(ctx context.Context, jobs []sim.Job) ([]sim.Result, error) {
	before := r.played
	defer func() { r.expected += r.played - before }()
	return r.run(ctx, jobs)
}

// seatings returns what seats the bots of each level.
func (o TuneOptions) seatings() (changes [][]sim.Change) {
	for _, bot := range o.Levels {
		changes = append(changes, []sim.Change{{Path: "bots", Value: bot}})
	}
	if changes == nil {
		return [][]sim.Change{nil}
	}
	return changes
}

// add counts games that follow on from the candidate's.
func (c *Candidate) add(more []sim.Result) {
	if c.Results == nil {
		c.Results = more
		return
	}
	for level := range more {
		c.Results[level].Tally.Add(&more[level].Tally)
		c.Results[level].Played[0].To = more[level].Played[0].To
		c.Results[level].Census = more[level].Census // of the latest games alone
	}
}

func fewestGames(results []sim.Result) (fewest int64) {
	for i := range results {
		if games := results[i].Tally.Games; i == 0 || games < fewest {
			fewest = games
		}
	}
	return fewest
}

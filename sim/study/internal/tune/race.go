package tune

import (
	"context"
	"math"
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/internal/stats"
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

// A final is the fresh games on which the last few are ranked.
type final struct {
	games sim.Span
	few   int
}

// cost returns the games that a race takes.
func (r *racer) cost(field int, last final) (games int64) {
	for _, h := range r.heats(field, last.few) {
		games += int64(field) * h.games.Len()
		field = h.keeping
	}
	return (games + int64(field)*last.games.Len()) * int64(max(1, len(r.Levels)))
}

// race returns the best few of the setups, ranked on games that had no part in choosing them. If it is interrupted,
// it returns the leaders so far, each with the most games that it has.
func (r *racer) race(ctx context.Context, setups []sim.Setup, last final) (field []Candidate, err error) {
	for _, setup := range setups {
		field = append(field, Candidate{Setup: setup})
	}
	for _, h := range r.heats(len(field), last.few) {
		var results [][]sim.Result
		results, err = r.play(ctx, field, h.games)
		for i := range results {
			field[i].add(results[i])
		}
		// So far a mean length is given the benefit of three standard errors.
		if field = r.rank(field, 3); err != nil {
			return field[:min(last.few, len(field))], err
		}
		field = field[:h.keeping]
	}
	results, err := r.play(ctx, field, last.games)
	for i, fresh := range results {
		if err == nil || fewestGames(fresh) >= fewestGames(field[i].Results) {
			field[i].Results = fresh
		}
	}
	return r.rank(field, 0), err
}

// play returns the results by candidate and level.
func (r *racer) play(ctx context.Context, field []Candidate, games sim.Span) ([][]sim.Result, error) {
	var jobs []sim.Job
	for _, c := range field {
		for _, bots := range r.seatings() {
			setup, err := c.Setup.With(bots...)
			if err != nil {
				return nil, err
			}
			jobs = append(jobs, sim.Job{Setup: setup, Games: games})
		}
	}
	runner := r.runner
	if runner.Progress != nil {
		runner.Progress = func(played, _ int64) { r.runner.Progress(r.played+played, r.expected) }
	}
	results, err := runner.Run(ctx, jobs...)
	for i := range results {
		r.played += results[i].Tally.Games
	}
	return slices.Collect(slices.Chunk(results, len(r.seatings()))), tweaks.Traced(err, func(job int) []sim.Change {
		return append(r.seatings()[job%len(r.seatings())], tweaks.Changes(r.Start, jobs[job].Setup)...)
	})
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

// rank sorts the candidates that have games by merit, and then brings to the front the one nearest the start among
// those tied with the best. A mean length may be so many standard errors outside its limits.
func (o TuneOptions) rank(field []Candidate, leeway float64) []Candidate {
	field = slices.DeleteFunc(field, func(c Candidate) bool { return fewestGames(c.Results) == 0 })
	for i := range field {
		o.judge(&field[i], leeway)
	}
	slices.SortStableFunc(field, byMerit)
	nearest := 0
	for i := range field {
		field[i].Tied = !field[0].Beats(field[i])
		if field[i].Tied && field[i].Near() == field[0].Near() && o.distance(field[i].Setup) < o.distance(field[nearest].Setup) {
			nearest = i
		}
	}
	for ; nearest > 0; nearest-- {
		field[nearest-1], field[nearest] = field[nearest], field[nearest-1]
	}
	return field
}

func (o TuneOptions) judge(c *Candidate, leeway float64) {
	c.Overrun = 0
	for level := range c.Results {
		tally := &c.Results[level].Tally
		if miss := o.Target.Miss(tally); level == 0 || miss.By > c.Miss.By {
			c.Miss, c.Level = miss, level
		}
		if o.Days != nil {
			mean, slack := tally.MeanDays(), leeway*math.Sqrt(stats.VarianceOfMeanDays(tally))
			c.Overrun = max(c.Overrun, o.Days.Min-mean-slack, mean-o.Days.Max-slack)
		}
	}
}

// distance counts the cards that are added to or taken from the start, other than plain ones, and the other
// settings that differ.
func (o TuneOptions) distance(setup sim.Setup) (steps float64) {
	for _, tweak := range tweaks.Between(o.Start, setup) {
		if tweak.Setting.Kind != sim.RoleCount {
			steps++
		} else if tweak.Setting.Key != tweaks.PlainSetting(setup.Game()).Key {
			steps += math.Abs(float64(tweak.To - tweak.From))
		}
	}
	return steps
}

package fit

import (
	"context"
	"errors"
	"math"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/tweaks"
)

// knots is how many values of the reads are played, evenly spaced from none to the most.
const knots = 9

// chances is each faction's share of the games that have a winner.
type chances [sim.NoWinner]float64

// A curve is a sample, and how its setup's chances move with the reads.
type curve struct {
	Sample
	knots  [knots]chances
	played int64 // at each knot
}

// readsAt returns the value at so many of the steps from none to the most, as a user would type it.
func readsAt(step, steps int) float64 {
	return math.Round(1000*(sim.NoReads+(sim.MostReads-sim.NoReads)*float64(step)/float64(steps))) / 1000
}

func trace(ctx context.Context, runner sim.Runner, samples []Sample, most sim.Span) ([]curve, error) {
	values := make([]float64, knots)
	for k := range values {
		values[k] = readsAt(k, knots-1)
	}
	results, err := play(ctx, runner, samples, most, values...)
	if err != nil {
		return nil, err
	}
	curves := make([]curve, len(samples))
	for i, sample := range samples {
		curves[i] = curve{Sample: sample, played: results[i].Tally.Games}
		for k := range values {
			curves[i].knots[k] = chancesOf(&results[k*len(samples)+i])
		}
	}
	return curves, nil
}

// play returns the results of all the samples' setups at the first value, then at the second, and so on.
func play(ctx context.Context, runner sim.Runner, samples []Sample, most sim.Span, values ...float64) ([]sim.Result, error) {
	// Twenty bot games to each counted one add a twentieth to the variance.
	const perCounted, fewest = 20, 1000
	var jobs []sim.Job
	for _, reads := range values {
		for _, sample := range samples {
			setup, err := sample.Setup.With(ReadsChange(reads))
			if err != nil {
				return nil, err
			}
			games := most
			games.To = games.From + min(max(perCounted*sample.Games(), fewest), most.Len())
			jobs = append(jobs, sim.Job{Setup: setup, Games: games})
		}
	}
	results, err := runner.Run(ctx, jobs...)
	if failure, ok := errors.AsType[*sim.BotError](err); ok {
		err = tweaks.Traced(err, func(job int) []sim.Change { return []sim.Change{ReadsChange(values[job/len(samples)])} })
		failure.Job %= len(samples)
	}
	return results, err
}

// ReadsChange returns the change that gives a setup those reads.
func ReadsChange(reads float64) sim.Change {
	return sim.Change{Path: sim.ReadsSetting.Path(), Value: sim.ReadsSetting.Domain.Format(sim.Value(reads))}
}

// chancesOf gives each side half a win more, since one that the bots never win may still be won by people.
func chancesOf(r *sim.Result) (c chances) {
	sides := r.Setup.Contenders()
	decided := float64(r.Tally.Games-r.Tally.Wins(sim.NoWinner).Count) + float64(len(sides))/2
	for _, faction := range sides {
		c[faction] = (float64(r.Tally.Wins(faction).Count) + 0.5) / decided
	}
	return c
}

func (c *curve) at(reads float64) (between chances) {
	place := (reads - sim.NoReads) / (sim.MostReads - sim.NoReads) * (knots - 1)
	k := min(int(place), knots-2)
	for faction, from := range c.knots[k] {
		between[faction] = from + (place-float64(k))*(c.knots[k+1][faction]-from)
	}
	return between
}

func (c *curve) logLikelihood(reads float64) (sum float64) {
	for faction, chance := range c.at(reads) {
		if wins := c.Wins[faction]; wins > 0 {
			sum += float64(wins) * math.Log(chance)
		}
	}
	return sum
}

// weight is what a counted game is worth, given that the bots' games had luck in them too.
func (c *curve) weight() float64 { return 1 / (1 + float64(c.Games())/float64(c.played)) }

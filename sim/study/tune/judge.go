package tune

import (
	"context"
	"math"
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/plans"
	"github.com/bansha/bansha/sim/study/stats"
	"github.com/bansha/bansha/sim/study/tweaks"
)

// This file is the one meaning of fair: near the target for the setup's own crowd, also if a faction follows an honest plan
// that pays.

// A Candidate is a setup, and how it did.
type Candidate struct {
	sim.Result
	Imbalance stats.Imbalance // the worst, with or without a plan
	Plan      *PlanResult     // the plan under which that miss is found, if any
	Overrun   float64         // the days by which the mean length is outside its limits
	Defects   []Defect
	Tied      bool // whether luck could be all that parts it from the best

	// OtherCrowds is a few games with each crowd that is not playing. Only a setup that a host is offered has them.
	OtherCrowds []sim.Result

	plansTried bool
}

// A PlanResult is games in all of which a faction follows a plan.
type PlanResult struct {
	sim.Plan
	Result sim.Result
}

// Fair reports whether the candidate has the win rates and the length that were asked for.
func (c Candidate) Fair() bool { return c.Imbalance.Gap <= stats.FairWithin && c.Overrun == 0 }

// Good reports whether the game can be opened: it is near, and has no defect.
func (c Candidate) Good() bool { return c.Fair() && c.Defects == nil }

// Borderline reports whether other games could well put the candidate on the other side of the limit of fairness.
func (c Candidate) Borderline() bool {
	return math.Abs(c.Imbalance.Gap-stats.FairWithin) < c.Imbalance.Margin
}

// nearALimit reports whether the miss, or a share that could be a defect, is within so many of its margins of its limit.
func (c Candidate) nearALimit(margins float64) bool {
	return math.Abs(c.Imbalance.Gap-stats.FairWithin) < margins*c.Imbalance.Margin || slices.ContainsFunc(c.limits(), func(l limit) bool {
		return l.share.Count > 0 && math.Abs(l.share.Rate()-l.most) < margins*l.share.Margin()
	})
}

func (c Candidate) mayBeGood() bool {
	return (c.Fair() || c.Borderline()) && !slices.ContainsFunc(c.Defects, func(d Defect) bool { return d.excess > c.Imbalance.Margin })
}

// inDoubt reports whether other games could well change whether the candidate is good.
func (c Candidate) inDoubt() bool    { return c.mayBeGood() && c.nearALimit(1) }
func (c Candidate) surelyGood() bool { return c.Good() && !c.inDoubt() }

// Worst returns the games in which the miss was found.
func (c Candidate) Worst() *sim.Result {
	if c.Plan != nil {
		return &c.Plan.Result
	}
	return &c.Result
}

// Judge returns the judgement of the options' start, given its result. It plays only the plans.
func Judge(ctx context.Context, runner sim.Runner, options Options, result sim.Result) (Candidate, error) {
	r, field := newRacer(options, runner), []Candidate{{Result: result}}
	r.judge(&field[0], 0)
	err := r.tryPlans(ctx, field)
	return field[0], err
}

// judge works out the miss, the defects and the overrun. A mean length may be so many standard errors outside its limits.
func (o Options) judge(c *Candidate, leeway float64) {
	c.Imbalance, c.Defects, c.Overrun = o.Target.Imbalance(&c.Worst().Tally), c.findDefects(), 0
	if o.Days != nil {
		mean, slack := c.Tally.MeanDays(), leeway*math.Sqrt(stats.VarianceOfMeanDays(&c.Tally))
		c.Overrun = max(0, o.Days.Min-mean-slack, mean-o.Days.Max-slack)
	}
}

// Improves reports whether a host should be told to change from old to c. It must be surely good, or else better by more
// than luck, also if nobody follows a plan.
func (o Options) Improves(c, old Candidate) bool {
	unplanned := func(c Candidate) Candidate {
		c.Imbalance = o.Target.Imbalance(&c.Tally)
		return c
	}
	return c.surelyGood() || c.Beats(old) && (c.Good() || unplanned(c).Beats(unplanned(old)))
}

// tryPlans plays each judged candidate under each open plan, and judges it again. A plan counts only if it surely pays,
// since no faction keeps to one that does not.
func (r *racer) tryPlans(ctx context.Context, field []Candidate) error {
	var jobs []sim.Job
	var owners []*Candidate
	var trials []PlanResult
	for i := range field {
		c := &field[i]
		c.plansTried = true
		for _, plan := range plans.Open(c.Setup) {
			if job, ok := planJob(&c.Result, plan); ok {
				jobs, owners, trials = append(jobs, job), append(owners, c), append(trials, PlanResult{Plan: plan})
			}
		}
	}
	runner, done := r.part(0)
	defer done()
	results, err := r.ledger.Settle(ctx, runner, jobs, func(job int, results []sim.Result) bool {
		return r.cannotCount(owners[job], trials[job].Faction, &results[job])
	})
	if err != nil {
		return tweaks.Traced(err, func(job int) []sim.Change { return tweaks.Changes(r.Start, jobs[job].Setup) })
	}
	for i, c := range owners {
		trial := &trials[i]
		trial.Result = results[i]
		pays := stats.GainAmong(1, trial.Faction, &c.Result, &trial.Result).Low > 0
		if miss := r.Target.Imbalance(&trial.Result.Tally); pays && trial.Result.Tally.Games == jobs[i].Games.Len() && miss.Gap > c.Imbalance.Gap {
			c.Plan, c.Imbalance = trial, miss
		}
	}
	return nil
}

// planJob asks for two fifths of the base's games.
func planJob(base *sim.Result, plan sim.Plan) (job sim.Job, ok bool) {
	setup, err := base.Setup.With(tweaks.Tweak{Setting: plan.Setting(), To: sim.Value(sim.PlanOn)}.Change())
	return sim.Job{Setup: setup, Games: fraction(base.Played[0], 2, 5), Record: true}, err == nil && slices.Contains(setup.Contenders(), plan.Faction)
}

// cannotCount reports whether the games so far show that a faction's plan leaves the candidate's miss no worse, or gains less
// than the whole trial could tell from luck. One that the bots ignore is known for that at once, since every pair of games is alike.
func (r *racer) cannotCount(c *Candidate, faction sim.Faction, sofar *sim.Result) bool {
	const sure, tail = 3, 0.00135              // standard errors, and the chance beyond them
	luck := 2 * c.Tally.Wins(faction).Margin() // about the margin of a gain, over two fifths of the games
	return stats.Gain(faction, &c.Result, sofar, tail).High < luck || r.Target.MaxGap(&sofar.Tally, sure) < c.Imbalance.Gap
}

// fraction returns so many parts of the games, and at least one game.
func fraction(games sim.Span, parts, of int64) sim.Span {
	games.To = games.From + max(1, games.Len()*parts/of)
	return games
}

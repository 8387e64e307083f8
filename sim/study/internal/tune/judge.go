package tune

import (
	"context"
	"math"
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/internal/plans"
	"github.com/bansha/bansha/sim/study/internal/stats"
	"github.com/bansha/bansha/sim/study/internal/tweaks"
)

// This file is the one meaning of fair: near the target at every level of skill, also if a faction follows an honest
// plan that pays.

// A Candidate is a setup, and how it did.
type Candidate struct {
	Setup   sim.Setup    // with the start's bots
	Results []sim.Result // by level
	Miss    stats.Miss   // the worst of any level, with or without a plan
	Level   int          // the level of that miss
	Overrun float64      // the days by which the mean length is outside its limits, at worst
	Tied    bool         // whether luck could be all that parts it from the best
	Plan    *PlanResult  // the plan under which that miss is found, if any

	plansTried bool
}

// A PlanResult is the games of one level, in all of which a faction follows a plan.
type PlanResult struct {
	sim.Plan
	Level  int
	Result sim.Result
}

// Near reports whether the candidate does what was asked.
func (c Candidate) Near() bool { return c.Miss.By <= stats.NearEnough && c.Overrun == 0 }

// Borderline reports whether other games could well put the candidate on the other side of the limit.
func (c Candidate) Borderline() bool { return math.Abs(c.Miss.By-stats.NearEnough) < c.Miss.Margin }

func (c Candidate) mayBeFair() bool  { return c.Near() || c.Borderline() }
func (c Candidate) surelyFair() bool { return c.Near() && !c.Borderline() }

// Worst returns the games in which the miss was found.
func (c Candidate) Worst() *sim.Result {
	if c.Plan != nil {
		return &c.Plan.Result
	}
	return &c.Results[c.Level]
}

// Judge returns the judgement of the options' start, given its results at each level. It plays only the plans.
func Judge(ctx context.Context, runner sim.Runner, options TuneOptions, results []sim.Result) (Candidate, error) {
	r, field := newRacer(options, runner), []Candidate{{Setup: options.Start, Results: results}}
	r.judge(&field[0], 0)
	err := r.tryPlans(ctx, field)
	return field[0], err
}

// judge works out the miss and the overrun. A mean length may be so many standard errors outside its limits.
func (o TuneOptions) judge(c *Candidate, leeway float64) {
	c.Miss, c.Level = o.worstLevel(*c)
	if c.Plan != nil {
		c.Miss, c.Level = o.Target.Miss(&c.Plan.Result.Tally), c.Plan.Level
	}
	c.Overrun = 0
	for level := 0; o.Days != nil && level < len(c.Results); level++ {
		tally := &c.Results[level].Tally
		mean, slack := tally.MeanDays(), leeway*math.Sqrt(stats.VarianceOfMeanDays(tally))
		c.Overrun = max(c.Overrun, o.Days.Min-mean-slack, mean-o.Days.Max-slack)
	}
}

// worstLevel leaves the plans to the bots.
func (o TuneOptions) worstLevel(c Candidate) (worst stats.Miss, at int) {
	for level := range c.Results {
		if miss := o.Target.Miss(&c.Results[level].Tally); level == 0 || miss.By > worst.By {
			worst, at = miss, level
		}
	}
	return worst, at
}

// Improves reports whether a host should be told to change from old to c: it is better by more than luck, and its
// worst level is no worse.
func (o TuneOptions) Improves(c, old Candidate) bool {
	after, _ := o.worstLevel(c)
	before, _ := o.worstLevel(old)
	return c.Beats(old) && after.By < before.By && !after.Like(before)
}

// tryPlans plays each level of each judged candidate under each open plan, and judges it again. A plan counts only if
// it surely pays, since no faction keeps to one that does not.
func (r *racer) tryPlans(ctx context.Context, field []Candidate) error {
	var jobs []sim.Job
	var owners []*Candidate
	var trials []PlanResult
	for i := range field {
		c := &field[i]
		c.plansTried = true
		for level := range c.Results {
			for _, plan := range plans.Open(c.Setup) {
				if job, ok := planJob(&c.Results[level], plan); ok {
					jobs, owners, trials = append(jobs, job), append(owners, c), append(trials, PlanResult{Plan: plan, Level: level})
				}
			}
		}
	}
	runner, done := r.part(0)
	defer done()
	results, err := r.ledger.Settle(ctx, runner, jobs, func(job int, results []sim.Result) bool {
		return r.cannotCount(owners[job], trials[job], &results[job])
	})
	if err != nil {
		return tweaks.Traced(err, func(job int) []sim.Change {
			return slices.Concat(r.seatings()[trials[job].Level], tweaks.Changes(r.Start, jobs[job].Setup))
		})
	}
	for i, c := range owners {
		trial := &trials[i]
		trial.Result = results[i]
		pays := stats.GainAmong(1, trial.Faction, &c.Results[trial.Level], &trial.Result).Low > 0
		if miss := r.Target.Miss(&trial.Result.Tally); pays && trial.Result.Tally.Games == jobs[i].Games.Len() && miss.By > c.Miss.By {
			c.Plan, c.Miss, c.Level = trial, miss, trial.Level
		}
	}
	return nil
}

// planJob asks for two fifths of a level's games.
func planJob(base *sim.Result, plan sim.Plan) (job sim.Job, ok bool) {
	setup, err := base.Setup.With(tweaks.Tweak{Setting: plan.Setting(), To: sim.Value(sim.PlanOn)}.Change())
	return sim.Job{Setup: setup, Games: fraction(base.Played[0], 2, 5), Record: true}, err == nil && slices.Contains(setup.Contenders(), plan.Faction)
}

// cannotCount reports whether the games so far show that a plan leaves the candidate's miss no worse, or gains less than
// the whole trial could tell from luck. One that the bots ignore is known for that at once, since every pair of games is alike.
func (r *racer) cannotCount(c *Candidate, trial PlanResult, sofar *sim.Result) bool {
	const sure, tail = 3, 0.00135 // standard errors, and the chance beyond them
	base := &c.Results[trial.Level]
	luck := 2 * base.Tally.Wins(trial.Faction).Margin() // about the margin of a gain, over two fifths of the games
	return stats.Gain(trial.Faction, base, sofar, tail).High < luck || r.Target.Furthest(&sofar.Tally, sure) < c.Miss.By
}

// fraction returns so many parts of the games, and at least one game.
func fraction(games sim.Span, parts, of int64) sim.Span {
	games.To = games.From + max(1, games.Len()*parts/of)
	return games
}

// A Flaw is the share of games, or of players, that something other than the odds spoils.
type Flaw struct {
	sim.Term
	sim.Share
}

// Flaws returns those of the games at one level, always the same ones for a game. Without a census they are of nothing.
func (c Candidate) Flaws(level int) []Flaw {
	game, census := c.Setup.Game(), c.Results[level].Census
	if census == nil {
		census = new(sim.Census)
	}
	var idle sim.Share
	for role := range game.Roles {
		if census.Acts(game, role) {
			idle.Count, idle.Of = idle.Count+census.Fates[role].IdleOut, idle.Of+census.Fates[role].Dealt
		}
	}
	flaws := []Flaw{
		{sim.NewTerm("over_by_second_night", "over early", "两夜内结束"), census.Early},
		{sim.NewTerm("out_before_acting", "never act", "未行动出局"), idle},
	}
	for i, measure := range game.Measures {
		if measure.Flaw != (sim.Text{}) {
			flaws = append(flaws, Flaw{sim.Term{Key: measure.Key, Name: measure.Flaw}, census.Measures[i]})
		}
	}
	return flaws
}

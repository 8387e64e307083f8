package tune

import (
	"context"
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/tweaks"
)

// CompareCrowds fills in the candidate's OtherCrowds.
func CompareCrowds(ctx context.Context, runner sim.Runner, options Options, c *Candidate) error {
	return newRacer(options, runner).compareCrowds(ctx, c)
}

// otherCrowds returns those who are not playing the setup.
func otherCrowds(setup sim.Setup) []sim.Crowd {
	return slices.DeleteFunc(setup.Crowds(), func(crowd sim.Crowd) bool { return crowd == setup.Crowd() && setup.IsCrowds() })
}

// crowdGames are few, since a forecast's own doubt is far wider than their luck.
func (o Options) crowdGames() sim.Span {
	const enough = 4000
	games := o.Games
	games.To = games.From + min(games.Len(), enough)
	return games
}

// crowdsCost is none in a report, which compares the crowds itself.
func (o Options) crowdsCost() int64 {
	if o.report != nil {
		return 0
	}
	return int64(len(otherCrowds(o.Start))) * o.crowdGames().Len()
}

func (r *racer) compareCrowds(ctx context.Context, c *Candidate) error {
	var jobs []sim.Job
	for _, crowd := range otherCrowds(c.Setup) {
		setup, err := c.Setup.PlayedBy(crowd)
		if err != nil {
			return err
		}
		jobs = append(jobs, sim.Job{Setup: setup, Games: r.crowdGames(), Census: true})
	}
	runner, done := r.part(r.crowdsCost())
	defer done()
	results, err := r.ledger.Run(ctx, runner, jobs...)
	if err == nil {
		c.OtherCrowds = results
	}
	return tweaks.Traced(err, func(job int) []sim.Change {
		return append(tweaks.Changes(r.Start, jobs[job].Setup), sim.Change{Path: sim.CrowdPath, Value: jobs[job].Setup.Crowd().Key})
	})
}

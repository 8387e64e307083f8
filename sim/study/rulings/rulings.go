// Package rulings finds the changes, made one at a time, that move a setup's result.
package rulings

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/internal/ledger"
	"github.com/bansha/bansha/sim/study/stats"
	"github.com/bansha/bansha/sim/study/tweaks"
)

// A Sensitivity is how a setup's result moves when one thing at a time is changed.
type Sensitivity struct {
	Base    sim.Result // the setup as it is
	Effects []Effect   // by finding, and then the largest first
	Skipped []Unplayable
}

// An Effect is what came of one tweak.
type Effect struct {
	tweaks.Tweak
	Result sim.Result
	stats.Comparison
}

// An Unplayable is a tweak that leaves no game to play.
type Unplayable struct {
	tweaks.Tweak
	Reason sim.Text
}

// Run plays the same games of the setup and of each of its tweaks, and ranks the tweaks by effect. If ctx
// ends first, it returns what was finished, and the context's error. A bot's failure is a [tweaks.SetupError].
func Run(ctx context.Context, runner sim.Runner, setup sim.Setup, games sim.Span) (Sensitivity, error) {
	setup = runner.WarmUp(ctx, setup)
	s, jobs := lay(setup, games)
	results, err := runner.Run(ctx, append([]sim.Job{{Setup: setup, Games: games, Record: true}}, jobs...)...)
	if results == nil {
		return Sensitivity{}, tweaks.Traced(err, func(job int) []sim.Change {
			if job == 0 {
				return nil
			}
			return tweaks.Changes(setup, jobs[job-1].Setup)
		})
	}
	s.Base = results[0]
	s.rank(results[1:], stats.Design{Looks: stats.Looks{games.Len()}, Comparisons: len(jobs)})
	return s, err
}

// Screen finds what [Run] would in so many games a setup, and plays far fewer. It compares each tweak with a recorded
// result of several times as many games, and stops once the effect is clear or negligible.
func Screen(ctx context.Context, runner sim.Runner, played *ledger.Ledger, base sim.Result, worth int64) (Sensitivity, error) {
	games := base.Played[0]
	games.To = games.From + max(1, worth*3/4) // which the larger base makes up for, even if no luck is shared
	s, jobs := lay(base.Setup, games)
	design := stats.Design{Looks: stats.LooksUpTo(games.Len()), Comparisons: len(jobs), Worth: worth}
	results, err := played.Settle(ctx, runner, jobs, func(job int, results []sim.Result) bool { return design.Settles(&base, &results[job]) })
	if results == nil && err != nil {
		return Sensitivity{}, tweaks.Traced(err, func(job int) []sim.Change { return tweaks.Changes(base.Setup, jobs[job].Setup) })
	}
	s.Base = base
	s.rank(results, design)
	return s, err
}

// lay returns a study that has its tweaks and no games yet, and a job for each effect.
func lay(setup sim.Setup, games sim.Span) (s Sensitivity, jobs []sim.Job) {
	for _, tweak := range tweaks.AllOf(setup) {
		tweaked, err := setup.With(tweak.Changes()...)
		if err = cmp.Or(err, tweaked.Validate()); err != nil {
			s.Skipped = append(s.Skipped, Unplayable{tweak, sim.Explain(err)})
			continue
		}
		s.Effects = append(s.Effects, Effect{Tweak: tweak})
		jobs = append(jobs, sim.Job{Setup: tweaked, Games: games, Record: true})
	}
	return s, jobs
}

// rank gives each effect its result, and sorts them.
func (s *Sensitivity) rank(results []sim.Result, design stats.Design) {
	for i := range s.Effects {
		e := &s.Effects[i]
		e.Result, e.Comparison = results[i], design.Compare(&s.Base, &results[i])
	}
	slices.SortStableFunc(s.Effects, func(a, b Effect) int {
		return cmp.Or(cmp.Compare(a.Finding, b.Finding), cmp.Compare(size(b.Comparison), size(a.Comparison)))
	})
}

func size(c stats.Comparison) float64 {
	_, largest := c.Largest()
	return math.Abs(largest.Value)
}

// With returns the effects of one finding, the largest first.
func (s *Sensitivity) With(finding stats.Finding) []Effect {
	return slices.DeleteFunc(slices.Clone(s.Effects), func(e Effect) bool { return e.Finding != finding })
}

// ToState returns the rulings that a host should state before the game, the weightiest first: those for which
// another reading moves the result.
func (s *Sensitivity) ToState() (rulings []sim.Setting) {
	for _, e := range s.With(stats.Detected) {
		listed := slices.ContainsFunc(rulings, func(r sim.Setting) bool { return r.Key == e.Setting.Key })
		if e.Setting.Kind == sim.Ruling && !listed {
			rulings = append(rulings, e.Setting)
		}
	}
	return rulings
}

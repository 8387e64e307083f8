// Package plans measures what each of a game's plans is worth to its faction.
package plans

import (
	"context"
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/internal/ledger"
	"github.com/bansha/bansha/sim/study/stats"
	"github.com/bansha/bansha/sim/study/tweaks"
)

// A Trial is the same games of a setup without a plan and with it. The other factions know which it is.
type Trial struct {
	sim.Plan
	Off, On   sim.Result
	Gain      stats.Difference // in the faction's win rate, from Off to On
	Overruled bool             // the setup has the plan's Ruling already
	Ruled     *sim.Result      // with the plan on, under its Ruling; nil if there is none that the setup could take up
}

// worthNoting is the gain below which a plan is no concern of the host's.
const worthNoting = 0.02

// Pays reports whether the plan surely gains, and by enough to matter.
func (t *Trial) Pays() bool { return t.Gain.Low > 0 && t.Gain.Value >= worthNoting }

// Breaks reports whether a host should stop the plan: it pays, and either is forbidden or makes its faction the clear
// favourite.
func (t *Trial) Breaks() bool {
	return t.Pays() && (t.Forbidden || t.On.Tally.Wins(t.Faction).Rate() > t.favouriteFrom())
}

// favouriteFrom returns the win rate above which a faction is the clear favourite.
func (t *Trial) favouriteFrom() float64 {
	return 1/float64(len(t.On.Setup.Contenders())) + stats.FairWithin
}

// A batchPlayer plays the same games of each setup.
type batchPlayer func([]sim.Setup) ([]sim.Result, error)

// Try plays a trial of each plan whose faction has players. The other plans stay as the setup has them.
func Try(setup sim.Setup, plans []sim.Plan, play batchPlayer) ([]Trial, error) {
	trials, setups, err := lay(setup, plans)
	if trials == nil {
		return nil, err
	}
	results, err := play(setups)
	if err != nil {
		return nil, err
	}
	fill(trials, results, stats.Design{Looks: stats.Looks{results[0].Tally.Games}, Comparisons: len(trials)})
	return trials, nil
}

// Screen is [Try] for all the game's plans, and ends each trial once it is settled whether the plan pays and whether it
// breaks the setup. A bot's failure is a [tweaks.SetupError], from this setup.
func Screen(ctx context.Context, runner sim.Runner, played *ledger.Ledger, setup sim.Setup, games sim.Span) ([]Trial, error) {
	trials, setups, err := lay(setup, setup.Game().Plans)
	if trials == nil {
		return nil, err
	}
	var jobs []sim.Job
	var owners []*Trial
	for i := range trials {
		for _, arm := range trials[i].arms() {
			jobs, owners = append(jobs, sim.Job{Setup: arm.Setup, Games: games, Record: true}), append(owners, &trials[i])
		}
	}
	design := stats.Design{Looks: stats.LooksUpTo(games.Len()), Comparisons: len(trials)}
	results, err := played.Settle(ctx, runner, jobs, func(job int, results []sim.Result) bool {
		t := owners[job]
		t.take(results[slices.Index(owners, t):], design)
		return t.settled()
	})
	if err != nil {
		return nil, tweaks.Traced(err, func(job int) []sim.Change { return tweaks.Changes(setup, setups[job]) })
	}
	fill(trials, results, design)
	return trials, nil
}

// settled reports whether the plan surely does not pay, or surely does. A page quotes one that pays, so its gain must then
// be known to a quarter, and whether it breaks the setup.
func (t *Trial) settled() bool {
	const sure = 3 // standard errors
	low, high := t.On.Tally.Wins(t.Faction).IntervalAt(sure)
	mayTip := !t.Forbidden && low <= t.favouriteFrom() && t.favouriteFrom() < high
	return t.Gain.High < worthNoting || t.Gain.Low > worthNoting && t.Gain.Margin() <= t.Gain.Value/4 && !mayTip
}

// lay returns the trials without their games, and the setups of all their arms.
func lay(setup sim.Setup, plans []sim.Plan) (trials []Trial, setups []sim.Setup, _ error) {
	for _, plan := range plans {
		if !slices.Contains(setup.Contenders(), plan.Faction) {
			continue
		}
		t, err := newPlanTrial(setup, plan)
		if err != nil {
			return nil, nil, err
		}
		trials = append(trials, t)
		for _, arm := range t.arms() {
			setups = append(setups, arm.Setup)
		}
	}
	return trials, setups, nil
}

func fill(trials []Trial, results []sim.Result, design stats.Design) {
	for i := range trials {
		results = trials[i].take(results, design)
	}
}

// take gives the trial's arms the first of the results, and returns the rest.
func (t *Trial) take(results []sim.Result, design stats.Design) []sim.Result {
	for _, arm := range t.arms() {
		*arm, results = results[0], results[1:]
	}
	t.Gain = design.Gain(t.Faction, &t.Off, &t.On)
	return results
}

// newPlanTrial returns a trial that has its setups, and no games yet.
func newPlanTrial(setup sim.Setup, plan sim.Plan) (t Trial, err error) {
	t.Plan = plan
	if t.Off.Setup, err = setup.With(planChange(plan, sim.PlanOff)); err != nil {
		return t, err
	}
	if t.On.Setup, err = setup.With(planChange(plan, sim.PlanOn)); err != nil || plan.Ruling.Path == "" {
		return t, err
	}
	ruled, err := t.On.Setup.With(plan.Ruling)
	if err != nil {
		return t, err
	}
	// A ruling that this setup cannot be played under must not sink the whole study.
	t.Overruled = tweaks.Between(t.On.Setup, ruled) == nil
	if !t.Overruled && ruled.Validate() == nil {
		t.Ruled = &sim.Result{Setup: ruled}
	}
	return t, nil
}

func (t *Trial) arms() []*sim.Result {
	if t.Ruled == nil {
		return []*sim.Result{&t.Off, &t.On}
	}
	return []*sim.Result{&t.Off, &t.On, t.Ruled}
}

func planChange(plan sim.Plan, use sim.PlanUse) sim.Change {
	return tweaks.Tweak{Setting: plan.Setting(), To: sim.Value(use)}.Change()
}

// Open returns those that the setup leaves to the bots. A forbidden plan is never among them.
func Open(setup sim.Setup) []sim.Plan {
	return slices.DeleteFunc(slices.Clone(setup.Game().Plans), func(plan sim.Plan) bool {
		return setup.Value(plan.Setting()) != sim.Value(sim.PlanAuto)
	})
}

// Best returns the open plan whose faction gains most by following it always, or never. The gain over base must be
// sure, and above the tolerance.
func Best(base *sim.Result, trials []Trial, tolerance float64) (best sim.Change, found bool) {
	open, most := Open(base.Setup), tolerance
	for i := range trials {
		t := &trials[i]
		if !slices.Contains(open, t.Plan) {
			continue
		}
		for use, result := range [...]*sim.Result{sim.PlanOff: &t.Off, sim.PlanOn: &t.On} {
			if gain := stats.GainAmong(2*len(open), t.Faction, base, result); gain.Low > 0 && gain.Value > most {
				best, most, found = planChange(t.Plan, sim.PlanUse(use)), gain.Value, true
			}
		}
	}
	return best, found
}

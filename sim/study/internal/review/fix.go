package review

import (
	"cmp"
	"context"
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/internal/rulings"
	"github.com/bansha/bansha/sim/study/internal/stats"
	"github.com/bansha/bansha/sim/study/internal/tweaks"
)

// A Fix is the one change that brings a setup nearest to equal shares, with the setup's own bots.
type Fix struct {
	tweaks.Tweak             // of a rule, or of a role's count at the expense of the plain role
	Result        sim.Result // on games that had no part in choosing it
	Before, After stats.Miss
}

// Helps reports whether the change makes the game fairer, by more than luck. It does not if none could be tried.
func (f *Fix) Helps() bool {
	return f.Result.Tally.Games > 0 && f.After.By < f.Before.By && !f.After.Like(f.Before)
}

// findFix picks the best of the single changes played so far, and plays it afresh, since luck helped to pick it.
func (r *reviewer) findFix(ctx context.Context) error {
	equal := r.equalShares()
	fix := Fix{Before: equal.Miss(&r.Headline.Tally)}
	if changes := r.singleChanges(); changes != nil {
		best := slices.MinFunc(changes, func(a, b rulings.Effect) int {
			return cmp.Compare(equal.Miss(&a.Result.Tally).By, equal.Miss(&b.Result.Tally).By)
		})
		fresh := sim.Span{Seed: r.Games.Seed, From: r.Games.To, To: r.Games.To + r.Games.Len()}
		results, err := r.runner.Run(ctx, sim.Job{Setup: best.Result.Setup, Games: fresh})
		if err != nil {
			return tweaks.Traced(err, func(int) []sim.Change { return tweaks.Changes(r.setup, best.Result.Setup) })
		}
		fix.Tweak, fix.Result, fix.After = best.Tweak, results[0], equal.Miss(&results[0].Tally)
	}
	r.Fix = &fix
	return nil
}

// singleChanges returns those that a host can make without another player: of one rule, or of one role's count.
func (r *reviewer) singleChanges() (changes []rulings.Effect) {
	for _, e := range r.Rulings.Effects {
		if kind := e.Setting.Kind; kind == sim.Ruling || kind == sim.HouseRule {
			changes = append(changes, e)
		}
	}
	plain := tweaks.PlainSetting(r.setup.Game()).Path()
	for _, result := range r.Nearby.Results {
		tweaks := slices.DeleteFunc(tweaks.Between(r.setup, result.Setup), func(t tweaks.Tweak) bool { return t.Setting.Path() == plain })
		if len(tweaks) == 1 {
			changes = append(changes, rulings.Effect{Tweak: tweaks[0], Result: result})
		}
	}
	return changes
}

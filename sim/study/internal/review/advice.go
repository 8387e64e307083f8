package review

import (
	"context"
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/internal/stats"
	"github.com/bansha/bansha/sim/study/internal/tune"
	"github.com/bansha/bansha/sim/study/internal/tweaks"
)

// A Fix is the one change that brings an unfair setup nearest to equal shares, at its worst. A fair setup's has only
// its Before.
type Fix struct {
	tweaks.Tweak             // of a rule, or of a role's count at the expense of the plain role
	Result        sim.Result // the worst, of games that had no part in choosing it
	Before, After stats.Miss
	Judged        *tune.Candidate // those games at every level
}

// Helps reports whether the change makes the game fairer, by more than luck. It does not if none could be tried.
func (f *Fix) Helps() bool {
	return f.Result.Tally.Games > 0 && f.After.By < f.Before.By && !f.After.Like(f.Before)
}

// standard is what the verdict and all the advice are judged by.
func (r *reviewer) standard() tune.TuneOptions {
	options := tune.TuneOptions{Start: r.setup, Levels: r.Levels, Games: r.comparisonGames(), Rules: true}
	options.Target, _ = options.Aim() // only shares that are given can be wrong
	return tune.InReview(options, &r.ledger)
}

func (r *reviewer) judge(ctx context.Context) error {
	results := []sim.Result{r.Headline}
	var err error
	if r.Levels != nil {
		results, err = r.playLevels(ctx, r.Levels)
	}
	if err != nil {
		return err
	}
	judged, err := tune.Judge(ctx, r.runner(), r.standard(), results)
	if err == nil {
		r.Judged = &judged
	}
	return err
}

func (r *reviewer) findFix(ctx context.Context) error {
	fix := Fix{Before: r.Judged.Miss}
	if !r.Judged.Near() {
		best, err := tune.OneChange(ctx, r.runner(), r.standard())
		if err != nil {
			return err
		}
		if best != nil && r.standard().Improves(*best, *r.Judged) {
			changes, plain := tweaks.Between(r.setup, best.Setup), tweaks.PlainSetting(r.setup.Game()).Path()
			fix.Tweak = changes[slices.IndexFunc(changes, func(t tweaks.Tweak) bool { return t.Setting.Path() != plain })]
			fix.Result, fix.After, fix.Judged = *best.Worst(), best.Miss, best
		}
	}
	r.Fix = &fix
	return nil
}

// tune looks for a fair setup, unless this is one.
func (r *reviewer) tune(ctx context.Context) error {
	if r.Judged.Near() {
		own := tune.Shortlist{Players: r.setup.Players(), Candidates: 1, Finalists: []tune.Candidate{*r.Judged}, Replayed: true}
		r.Tuning = &tune.Tuning{Brief: r.standard(), Shortlists: []tune.Shortlist{own}}
		return nil
	}
	found, err := tune.Tune(ctx, r.runner(), r.standard())
	if err != nil {
		return err
	}
	r.Tuning, r.Advice = &found, r.Fix.Judged
	finalists := found.Shortlists[0].Finalists
	if best := &finalists[0]; r.leadWithOneThatHelps(finalists) && (r.Advice == nil || best.Near() || best.Beats(*r.Advice)) {
		r.Advice = best
	}
	return nil
}

// leadWithOneThatHelps brings the first finalist that improves on the setup to the front, and reports whether there is
// one. Where nothing is fair, the search may have preferred one that changes little and helps little.
func (r *reviewer) leadWithOneThatHelps(finalists []tune.Candidate) bool {
	at := slices.IndexFunc(finalists, func(c tune.Candidate) bool { return r.standard().Improves(c, *r.Judged) })
	for i := at; i > 0; i-- {
		finalists[i-1], finalists[i] = finalists[i], finalists[i-1]
	}
	return at >= 0
}

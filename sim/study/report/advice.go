package report

import (
	"context"
	"slices"

	"github.com/bansha/bansha/sim/study/tune"
)

// standard is what the verdict and all the advice are judged by.
func (r *reporter) standard() tune.Options {
	options := tune.Options{Start: r.setup, Games: r.comparisonGames(), Rules: true}
	options.Target, _ = options.Aim() // only shares that are given can be wrong
	return tune.InReport(options, &r.ledger)
}

func (r *reporter) judge(ctx context.Context) error {
	judged, err := tune.Judge(ctx, r.runner(), r.standard(), r.Headline)
	if err != nil {
		return err
	}
	r.Judged = &judged
	return tune.CompareCrowds(ctx, r.runner(), r.standard(), r.Judged)
}

func (r *reporter) findFix(ctx context.Context) error {
	if r.Judged.Good() {
		return nil
	}
	best, err := tune.OneChange(ctx, r.runner(), r.standard())
	if best != nil && r.standard().Improves(*best, *r.Judged) {
		r.Fix = best
	}
	return err
}

// tune looks for a good setup, unless this is one.
func (r *reporter) tune(ctx context.Context) error {
	if r.Judged.Good() {
		return nil
	}
	found, err := tune.Run(ctx, r.runner(), r.standard())
	if err != nil {
		return err
	}
	r.Tuning, r.Advice = &found, r.Fix
	finalists := found.Shortlists[0].Finalists
	if best := &finalists[0]; r.leadWithOneThatHelps(finalists) && (r.Advice == nil || best.Good() || best.Beats(*r.Advice)) {
		r.Advice = best
	}
	if r.Advice == nil {
		return nil
	}
	return tune.CompareCrowds(ctx, r.runner(), r.standard(), r.Advice)
}

// leadWithOneThatHelps brings the first finalist that improves on the setup to the front, and reports whether there is
// one. Where nothing is good, the search may have preferred one that changes little and helps little.
func (r *reporter) leadWithOneThatHelps(finalists []tune.Candidate) bool {
	at := slices.IndexFunc(finalists, func(c tune.Candidate) bool { return r.standard().Improves(c, *r.Judged) })
	for i := at; i > 0; i-- {
		finalists[i-1], finalists[i] = finalists[i], finalists[i-1]
	}
	return at >= 0
}

package tune

import (
	"context"
	"slices"

	"github.com/bansha/bansha/sim"
)

// final ranks the candidates on games that had no part in choosing them. If it is interrupted, each has the most
// games that it has played. The search was played with the start's habits, and here each gets its own, as in a run.
func (r *racer) final(ctx context.Context, field []Candidate, games sim.Span) ([]Candidate, error) {
	for i := range field {
		field[i].Setup = field[i].Setup.WithHabits(nil)
	}
	foreseen := int64(len(field)) * games.Len()
	if r.report != nil {
		return r.briefFinal(ctx, field, games, foreseen)
	}
	err := r.replay(ctx, field, games, foreseen)
	return r.rank(field, 0), err
}

// briefFinal begins with a part of the games. They are doubled, one candidate at a time, for as long as the choice of the
// first or its fairness is in doubt.
func (r *racer) briefFinal(ctx context.Context, field []Candidate, games sim.Span, foreseen int64) ([]Candidate, error) {
	const part, fewest = 20, 2000
	upTo := func(n int64) sim.Span {
		return sim.Span{Seed: games.Seed, From: games.From, To: min(games.To, games.From+n)}
	}
	opening := max(fewest, games.Len()/part)
	err := r.replay(ctx, field, upTo(opening), foreseen)
	for {
		field = r.rank(field, 0)
		if err != nil {
			return field, err
		}
		// The first is the advice, and is quoted. A rival that is still in doubt after half the games is no safe advice.
		open := slices.IndexFunc(field, func(c Candidate) bool { return c.games() <= games.Len()/4 && r.rivals(c, field[0]) })
		if first := field[0]; first.games() < games.Len() && (first.games() < 2*opening || first.mayTip()) {
			open = 0
		}
		if open < 0 {
			return field, nil
		}
		err = r.replay(ctx, field[open:open+1], upTo(2*field[open].games()), 0)
	}
}

// mayTip reports whether the candidate is within about three standard errors of a limit.
func (c Candidate) mayTip() bool { return c.nearALimit(1.5) }

// rivals reports whether c looks good, and could be preferred to the first once that is sure.
func (o Options) rivals(c, first Candidate) bool {
	if !first.surelyGood() {
		return c.inDoubt() && c.mayBeGood()
	}
	return c.Good() && c.inDoubt() && o.costOf(c.Setup).below(o.costOf(first.Setup))
}

// replay judges the candidates afresh on the games, plans and all.
func (r *racer) replay(ctx context.Context, field []Candidate, games sim.Span, foreseen int64) error {
	fresh := slices.Clone(field)
	err := r.play(ctx, fresh, sim.Job{Games: games, Census: true}, foreseen)
	for i, c := range fresh {
		if err == nil || c.games() > field[i].games() {
			field[i] = c
			r.judge(&field[i], 0)
		}
	}
	if err != nil {
		return err
	}
	return r.tryPlans(ctx, field)
}

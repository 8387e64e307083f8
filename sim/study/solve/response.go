package solve

import (
	"cmp"
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/internal/cmaes"
	"github.com/bansha/bansha/sim/study/sweep"
)

// A responder searches for one faction's best strategy against the rest of a setup.
type responder struct {
	*solver
	against sim.Setup
	faction sim.Faction
	effort  int64
}

// The games that each candidate gets at each stage, as so many parts of the effort.
const (
	probeParts  = 50
	climbParts  = 40
	polishParts = 6
)

// best returns the best strategy that it can find, starting from the best known of each bot, the best first.
func (r responder) best(ctx context.Context, leaders []Strategy) (Strategy, error) {
	start, err := r.probe(ctx, leaders)
	if err != nil {
		return start, err
	}
	summit, err := r.climb(ctx, start)
	if err != nil {
		return summit, err
	}
	return r.polish(ctx, distinct(leaders[0], start, summit))
}

// score returns the faction's win rate with each strategy, on the same games.
func (r responder) score(ctx context.Context, games sim.Span, strategies []Strategy) ([]float64, error) {
	setups := make([]sim.Setup, len(strategies))
	for i, strategy := range strategies {
		var err error
		if setups[i], err = r.against.With(strategy.changes(r.against.Game(), r.faction)...); err != nil {
			return nil, err
		}
	}
	results, err := r.spend(ctx, sweep.Jobs(games, setups)...)
	rates := make([]float64, len(results))
	for i := range results {
		rates[i] = results[i].Tally.Wins(r.faction).Rate()
	}
	return rates, err
}

// probe turns one dial at a time to each of its landmarks, and for the best bot two at a time. That picks the bot to
// go on with, and crosses valleys that a climb would not.
func (r responder) probe(ctx context.Context, leaders []Strategy) (Strategy, error) {
	const mostKnobs = 6 // with more, the pairs are too many to play
	candidates := slices.Concat(leaders, r.turns(leaders...))
	if len(knobsOf(leaders[0].Bot, r.faction)) <= mostKnobs {
		candidates = append(candidates, r.turns(r.turns(leaders[0])...)...)
	}
	candidates = distinct(candidates...)
	// Among so many the top score is mostly luck, so the best quarter play again, on three times the games.
	const cut = 4
	for games := r.effort / probeParts; len(candidates) > 1; games *= 3 {
		rates, err := r.score(ctx, r.fresh(games), candidates)
		if err != nil {
			return Strategy{}, err
		}
		var kept []Strategy
		for _, i := range descending(rates)[:max(1, len(rates)/cut)] {
			kept = append(kept, candidates[i])
		}
		candidates = kept
	}
	return candidates[0], nil
}

// turns returns the strategies with any one dial turned to a landmark.
func (r responder) turns(strategies ...Strategy) (turned []Strategy) {
	for _, s := range strategies {
		for _, k := range knobsOf(s.Bot, r.faction) {
			for _, mark := range k.landmarks() {
				turned = append(turned, s.with(k.Dial, mark))
			}
		}
	}
	return turned
}

// descending returns the places of the rates, the highest first.
func descending(rates []float64) []int {
	order := make([]int, len(rates))
	floats.ArgsortStable(floats.ScaleTo(make([]float64, len(rates)), -1, rates), order)
	return order
}

// climb turns all the dials at once. Each generation gets new games, so that no lucky deals can be learnt.
func (r responder) climb(ctx context.Context, start Strategy) (Strategy, error) {
	knobs := knobsOf(start.Bot, r.faction)
	if knobs == nil {
		return start, nil
	}
	search := cmaes.Search{Spread: 0.3, Population: 12, Generations: min(3+len(knobs), 12), Seed: r.seeds.Uint64()}
	for _, k := range knobs {
		search.Start = append(search.Start, k.fraction(start.Dials.Of(k.Dial)))
	}
	strategyAt := func(point []float64) Strategy {
		s := start
		for i, k := range knobs {
			s = s.with(k.Dial, k.notch(point[i]))
		}
		return s
	}
	summit, err := search.Maximize(func(points [][]float64) ([]float64, error) {
		generation := make([]Strategy, len(points))
		for i, point := range points {
			generation[i] = strategyAt(point)
		}
		return r.score(ctx, r.fresh(r.effort/climbParts), generation)
	})
	if err != nil {
		return start, err
	}
	return strategyAt(summit), nil
}

// polish picks among the finalists, and then moves each dial to its default, or failing that its nearest landmark,
// if that costs next to nothing. A dial that makes no odds to its own faction may still decide between two others,
// so it must not be left wherever the climb happened to drift.
func (r responder) polish(ctx context.Context, finalists []Strategy) (Strategy, error) {
	games, slack := r.fresh(r.effort/polishParts), r.Tolerance/10
	rates, err := r.score(ctx, games, finalists)
	if err != nil {
		return Strategy{}, err
	}
	best, top := finalists[floats.MaxIdx(rates)], slices.Max(rates)
	for _, k := range knobsOf(best.Bot, r.faction) {
		at := best.Dials.Of(k.Dial)
		if at == k.Default {
			continue
		}
		nearest := slices.MinFunc(k.landmarks(), func(a, b float64) int { return cmp.Compare(math.Abs(a-at), math.Abs(b-at)) })
		plainer := distinct(best, best.with(k.Dial, k.Default), best.with(k.Dial, nearest))[1:]
		if rates, err = r.score(ctx, games, plainer); err != nil {
			return best, err
		}
		top = max(top, slices.Max(rates))
		if i := slices.IndexFunc(rates, func(rate float64) bool { return rate >= top-slack }); i >= 0 {
			best = plainer[i]
		}
	}
	return best, nil
}

func distinct(strategies ...Strategy) (kept []Strategy) {
	for _, s := range strategies {
		if !slices.ContainsFunc(kept, s.equal) {
			kept = append(kept, s)
		}
	}
	return kept
}

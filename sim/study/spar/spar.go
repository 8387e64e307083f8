// Package spar measures how far a setup's bots can be outplayed, by letting a catalog's sparring partners take over one faction.
//
// Screen and All leave out a partner that breaks a rule or panics. It wraps the faction's own bot and asks it odd questions, so that is no
// fault of the setup.
package spar

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/stats"
)

// A Bout is the same deals, played without a partner and with it.
type Bout struct {
	Partner       sim.Bot
	Before, After sim.Result
	Gain          stats.Difference // in the win rate of the partner's faction
}

// Faction returns the one that the partner plays.
func (b *Bout) Faction() sim.Faction { return b.Partner.Profile().Factions.First() }

// Play returns a bout for each partner that finds an opening for its trick in the first games. Their intervals hold together.
// If some partner fails, it returns the others' bouts and a [sim.BotError].
func Play(ctx context.Context, runner sim.Runner, setup sim.Setup, partners []sim.Bot, games sim.Span) ([]Bout, error) {
	const pilotGames = 300
	runner = runner.Cumulative()
	base, err := runner.Run(ctx, sim.Job{Setup: setup, Games: games, Record: true})
	if err != nil {
		return nil, err
	}
	pilot := sim.Span{Seed: games.Seed, From: games.From, To: min(games.To, games.From+pilotGames)}
	bouts, pilotErr := against(ctx, runner, &base[0], partners, pilot)
	partners = those(bouts, func(b Bout) bool { return !slices.Equal(b.After.Outcomes, b.Before.Outcomes[:pilot.Len()]) })
	bouts, err = against(ctx, runner, &base[0], partners, games)
	return bouts, cmp.Or(err, pilotErr)
}

func against(ctx context.Context, runner sim.Runner, base *sim.Result, partners []sim.Bot, games sim.Span) (bouts []Bout, _ error) {
	var jobs []sim.Job
	for _, partner := range partners {
		jobs = append(jobs, sim.Job{Setup: base.Setup.WithBot(partner), Games: games, Record: true})
	}
	results, err := runner.Run(ctx, jobs...)
	if failure, failed := errors.AsType[*sim.BotError](err); failed {
		bouts, later := against(ctx, runner, base, slices.Delete(slices.Clone(partners), failure.Job, failure.Job+1), games)
		return bouts, cmp.Or(later, err)
	} else if err != nil {
		return nil, err
	}
	for i, partner := range partners {
		b := Bout{Partner: partner, Before: *base, After: results[i]}
		b.Gain = stats.GainAmong(len(partners), b.Faction(), base, &b.After)
		bouts = append(bouts, b)
	}
	return bouts, nil
}

// forgive passes over a partner's failure.
func forgive[T any](done T, err error) (T, error) {
	if _, failed := errors.AsType[*sim.BotError](err); failed {
		return done, nil
	}
	return done, err
}

func those(bouts []Bout, such func(Bout) bool) (partners []sim.Bot) {
	for _, b := range bouts {
		if such(b) {
			partners = append(partners, b.Partner)
		}
	}
	return partners
}

// Best returns each faction's bout with the largest gain, from the largest.
func Best(bouts []Bout) (best []Bout) {
	for _, b := range byGain(bouts) {
		if !slices.ContainsFunc(best, func(other Bout) bool { return other.Faction() == b.Faction() }) {
			best = append(best, b)
		}
	}
	return best
}

func byGain(bouts []Bout) []Bout {
	return slices.SortedStableFunc(slices.Values(bouts), func(a, b Bout) int { return cmp.Compare(b.Gain.Value, a.Gain.Value) })
}

// WorthNoting is the gain below which a partner is no concern of the host's.
const WorthNoting = 0.03

// Screen finds the written partners that gain much, at most one for each faction, in few games. The base must have its first
// games on record. Two heats on those games thin the field, and whoever is left is measured on others.
func Screen(ctx context.Context, runner sim.Runner, sparring sim.Sparring, base *sim.Result) ([]Bout, error) {
	const firstHeat, secondHeat, final = 250, 60, 12 // as parts of the base's games
	played, partners := base.Played[0], sparring.Partners(base.Setup)
	runner = runner.Cumulative()
	part := func(from, one int64) sim.Span {
		return sim.Span{Seed: played.Seed, From: from, To: from + min(played.Len(), max(100, played.Len()/one))}
	}
	gains := func(least float64) func(Bout) bool { return func(b Bout) bool { return b.Gain.Value >= least } }
	bouts, err := forgive(against(ctx, runner, base, partners, part(played.From, firstHeat)))
	if err == nil {
		bouts, err = forgive(against(ctx, runner, base, those(byGain(bouts)[:(len(bouts)+4)/5], gains(WorthNoting/2)), part(played.From, secondHeat)))
	}
	if partners = those(Best(bouts), gains(WorthNoting)); err != nil || partners == nil {
		return nil, err
	}
	bouts, err = forgive(Play(ctx, runner, base.Setup, partners, part(played.To, final)))
	return slices.DeleteFunc(byGain(bouts), func(b Bout) bool { return b.Gain.Low <= 0 || b.Gain.Value < WorthNoting }), err
}

// All plays every written partner, and for each faction every kind of learner, after so many games of training.
func All(ctx context.Context, runner sim.Runner, sparring sim.Sparring, setup sim.Setup, games sim.Span, training int64) ([]Bout, error) {
	runner, partners := runner.Cumulative(), sparring.Partners(setup)
	for _, faction := range setup.Contenders() {
		learners, err := forgive(sparring.Learners(ctx, runner, setup, faction, games.Seed, training))
		if err != nil {
			return nil, err
		}
		partners = append(partners, learners...)
	}
	return forgive(Play(ctx, runner, setup, partners, games))
}

// Package fit finds how well a crowd reads people, from who won its games.
//
// Every setup is played at nine values of the reads, and its win rates are joined by straight lines. The estimate is
// the value under which the counted winners are likeliest, and its interval holds every value that a likelihood-ratio
// test at 5% would not reject.
package fit

import (
	"context"
	"math"

	"github.com/bansha/bansha/sim"
)

// A Sample is the games that people played of one setup. Those without a winner are no part of it.
type Sample struct {
	Setup sim.Setup
	Wins  [sim.NoWinner]int64 // by faction
}

// Games returns the size of the sample.
func (s Sample) Games() (n int64) {
	for _, wins := range s.Wins {
		n += wins
	}
	return n
}

// Won returns a faction's share of the sample.
func (s Sample) Won(faction sim.Faction) sim.Share {
	return sim.Share{Count: s.Wins[faction], Of: s.Games()}
}

// An Estimate is what the samples say of their players.
type Estimate struct {
	Samples   []Sample
	Forecasts []sim.Result // each sample's setup, played at the reads that were found

	Reads, Low, High float64 // the likeliest value, and its 95% interval
	// ToHalve is how many more games like these would halve the interval, or 0 if no number would.
	ToHalve int64
	// Fits is false if even the likeliest value is further from the samples than luck explains.
	Fits bool
	// Chance is what the forecasts gave the side that won, as a geometric mean, and Guess the same for equal shares.
	Chance, Guess float64
	Standing      Standing
}

// Standing is how the forecasts compare with giving every side an equal share.
type Standing int8

// A standing other than LikeGuessing takes a lead of 2 in log likelihood, which luck seldom gives to one free number.
const (
	WorseThanGuessing Standing = iota - 1
	LikeGuessing
	BetterThanGuessing
)

// Games returns the size of all the samples.
func (e *Estimate) Games() (n int64) {
	for _, s := range e.Samples {
		n += s.Games()
	}
	return n
}

// Reads fits one value to all the samples, in place of their setups' own. No setup is played more than the span of games
// at any value. If ctx ends first, there is no estimate. The Job of a [sim.BotError] is its sample.
func Reads(ctx context.Context, runner sim.Runner, samples []Sample, most sim.Span) (Estimate, error) {
	curves, err := trace(ctx, runner, samples, most)
	if err != nil {
		return Estimate{}, err
	}
	e := estimate(curves)
	if e.Forecasts, err = play(ctx, runner, samples, most, e.Reads); err != nil {
		return Estimate{}, err
	}
	return e, nil
}

func estimate(curves []curve) (e Estimate) {
	for _, c := range curves {
		e.Samples = append(e.Samples, c.Sample)
	}
	profile := profileOf(curves)
	e.Reads = profile.likeliest()
	e.Low, e.High = profile.interval(1)
	e.ToHalve = int64(math.Ceil((profile.timesToHalve() - 1) * float64(e.Games())))
	e.Fits = explains(curves, e.Reads)

	var forecast, guess float64
	for _, c := range curves {
		forecast += c.logLikelihood(e.Reads)
		guess -= float64(c.Games()) * math.Log(float64(len(c.Setup.Contenders())))
	}
	e.Chance, e.Guess = math.Exp(forecast/float64(e.Games())), math.Exp(guess/float64(e.Games()))
	switch lead := forecast - guess; {
	case lead > 2:
		e.Standing = BetterThanGuessing
	case lead < -2:
		e.Standing = WorseThanGuessing
	}
	return e
}

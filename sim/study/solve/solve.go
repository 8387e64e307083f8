package solve

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/internal/nash"
	"github.com/bansha/bansha/sim/study/plans"
	"github.com/bansha/bansha/sim/study/spar"
	"github.com/bansha/bansha/sim/study/sweep"
)

// Options says how hard [Run] tries.
type Options struct {
	Games     sim.Span // those of each final measurement; the search draws other seeds from this one
	Tolerance float64  // the gain in win rate that is too small to chase; 0 for [DefaultTolerance]
	Budget    int64    // the most games that the search may play; 0 for [BudgetFactor] × Games × the factions
}

// The defaults of [Options].
const (
	DefaultTolerance = 0.01
	BudgetFactor     = 35
)

// A Solution is what [Run] found.
type Solution struct {
	Setup    sim.Setup // as given
	Options            // with the defaults filled in
	Searched int64     // the games that the search played

	// Plans is each of the game's plans, tried with the catalog's default bot, which knows them.
	Plans []plans.Trial
	// Adopted is the plans that a faction did better to follow always, or never, than to leave to its bots. Every
	// round is played under them.
	Adopted []sim.Change

	// Rounds is the course of the search. Round 0 tests the setup's own bots, and each later one an equilibrium.
	Rounds []Round
	// Answer is the equilibrium of round Chosen, measured again on fresh games. It is nil if the search was
	// interrupted before it had one.
	Answer *Round
	Chosen int
	// Settled says that the search ended with no gain above the tolerance and no drift above twice that, and that
	// fresh games bear it out: no gain is surely above the tolerance, and all are surely below twice that.
	Settled bool
	// Fixed is the setup's own bots, and then, if they are not the catalog's default, that bot.
	Fixed []sim.Result

	Matchups Matchups

	// Sparred is each faction's best sparring partner, against the answer or the setup's own bots, from the largest gain.
	Sparred []spar.Bout

	// Failing, after a [sim.BotError], is the changes to Setup that give it the bots and plans of the game that failed.
	Failing []sim.Change
}

// Run looks for a mix of strategies for each faction that no faction gains by leaving, by the method of
// policy-space response oracles. Once the plans are settled, it plays a table of the catalog's bots against each
// other, finds the table's equilibrium, searches the bots' dials for each faction's best answer to that, adds those,
// and goes round again.
//
// If ctx ends first, it returns the best equilibrium so far, if any, with the context's error.
func Run(ctx context.Context, runner sim.Runner, catalog sim.Catalog, setup sim.Setup, options Options) (Solution, error) {
	if err := setup.Validate(); err != nil {
		return Solution{Setup: setup}, err
	}
	options.Tolerance = cmp.Or(options.Tolerance, DefaultTolerance)
	options.Budget = cmp.Or(options.Budget, BudgetFor(setup, options.Games.Len()))
	s := newSolver(runner, setup, catalog.BotsFor(setup.Game()), options)
	err := s.settlePlans(ctx, catalog.DefaultBot)
	if err == nil {
		err = s.search(ctx)
	}
	if errors.Is(err, ErrOverBudget) && len(s.Rounds) > 1 {
		err = nil
	}
	if len(s.Rounds) > 1 {
		s.choose()
	}
	if err == nil {
		err = s.measure(ctx, catalog.DefaultBot)
	}
	s.Settled = s.Settled && err == nil
	if err == nil && catalog.Sparring != nil {
		err = s.spar(ctx, catalog.Sparring)
	}
	return s.Solution, err
}

// Exploitability returns the most that each faction was seen to gain, by the search or by sparring.
func (s *Solution) Exploitability() []Deviation {
	deviations := slices.Clone(s.Answer.Deviations)
	for i, d := range deviations {
		for _, b := range s.Sparred {
			if b.Faction() == d.Faction && b.Gain.Value > d.Gain.Value {
				deviations[i] = Deviation{d.Faction, Strategy{Bot: b.Partner}, b.Gain}
			}
		}
	}
	return deviations
}

// spar plays the partners, whose tricks no dial describes. With the default games it plays as the command spar does.
func (s *solver) spar(ctx context.Context, sparring sim.Sparring) error {
	const measuring, training = 5, 2 // a part, and a multiple, of the effort
	setups, games := []sim.Setup{s.Setup}, s.Games
	if s.Answer.Tally != s.Fixed[0].Tally {
		setups = append(setups, s.Answer.Setup)
	}
	games.To = games.From + max(1, s.effort/measuring)
	runner, all := sim.Runner{Workers: s.runner.Workers}, []spar.Bout(nil)
	if s.runner.Progress != nil {
		runner.Progress = func(played, expected int64) { s.runner.Progress(s.Searched+played, s.Searched+expected) }
	}
	runner = runner.Cumulative()
	for _, setup := range setups {
		bouts, err := spar.All(ctx, runner, sparring, setup, games, training*s.effort)
		if err != nil {
			return err
		}
		all = append(all, bouts...)
	}
	s.Sparred = spar.Best(all)
	return nil
}

// A solver is a solution in the making.
type solver struct {
	Solution
	planned sim.Setup // with the adopted plans
	runner  sim.Runner
	seeds   sim.Rand
	// effort is the games on which all the search's batches are sized. A small budget shrinks it, so that it
	// buys rough rounds and not none.
	effort int64
	depth  int64    // the games that the table gives a strategy in the running
	latest nash.Mix // the table's last equilibrium; every cell within it has been played
}

func newSolver(runner sim.Runner, setup sim.Setup, bots []sim.Bot, options Options) *solver {
	s := &solver{runner: runner, seeds: sim.NewRand(options.Games.Seed)}
	s.Setup, s.planned, s.Options = setup, setup, options
	s.effort = min(options.Games.Len(), options.Budget/BudgetFor(setup, 1))
	s.depth = s.effort
	s.Matchups = newMatchups(setup, bots, s.seeds.Uint64())
	return s
}

// A pace is how many times fewer games a round plays than it might.
type pace int64

const (
	thoroughPace pace = 1
	quickPace    pace = 4
)

func (p pace) of(games int64) int64 { return games / int64(p) }

// search plays rounds: quick ones while gains are easy to find, then thorough ones until none is found.
func (s *solver) search(ctx context.Context) error {
	before := s.Searched
	if err := s.open(ctx); err != nil {
		return err
	}
	cost := s.Searched - before // of the latest round
	// Only a thorough round can vouch for an equilibrium, so the budget must be left with room for one.
	for still := false; !still && s.Budget-s.Searched > 2*int64(quickPace)*cost; {
		var err error
		if still, cost, err = s.advance(ctx, quickPace); err != nil {
			return err
		}
	}
	for {
		still, cost, err := s.advance(ctx, thoroughPace)
		s.Settled = still
		if still || err != nil || s.Budget-s.Searched < cost {
			return err
		}
	}
}

// open plays round 0.
func (s *solver) open(ctx context.Context) error {
	round := Round{Result: sim.Result{Setup: s.planned}, mix: s.Matchups.mixOf(s.Setup), pace: quickPace}
	if _, err := s.deepen(ctx, round.mix, quickPace.of(s.depth)); err != nil {
		return err
	}
	if err := s.challenge(ctx, &round); err != nil {
		return err
	}
	s.adopt(round)
	return nil
}

// advance finds the table's equilibrium, challenges it, and reports whether the search has come to rest.
func (s *solver) advance(ctx context.Context, pace pace) (still bool, cost int64, err error) {
	before, round := s.Searched, Round{pace: pace}
	if round.mix, err = s.equilibrium(ctx, pace); err != nil {
		return false, 0, err
	}
	if round.Setup, err = s.Matchups.playing(s.planned, round.mix); err != nil {
		return false, 0, err
	}
	if err = s.challenge(ctx, &round); err != nil {
		return false, 0, err
	}
	if grown := s.adopt(round); !round.calm(s.Tolerance) {
		if !grown {
			s.depth *= 2 // the table already had the better strategy, and too few games to see it
		}
		return false, s.Searched - before, nil
	}
	// A gain that is small for one faction can cost another dear, so the rates too must have stopped moving.
	next, err := s.equilibrium(ctx, pace)
	if err != nil {
		return false, 0, err
	}
	drift := floats.Distance(s.Matchups.ratesAt(round.mix), s.Matchups.ratesAt(next), math.Inf(1))
	s.Rounds[len(s.Rounds)-1].Drift = drift
	return drift <= 2*s.Tolerance, s.Searched - before, nil
}

// adopt adds to the table the round's deviations that seem to pay, and reports whether any was new.
func (s *solver) adopt(round Round) (grown bool) {
	for _, d := range round.Deviations {
		if d.Gain.Value > 0 {
			grown = s.Matchups.add(d.Faction, d.Strategy) || grown
		}
	}
	return grown
}

// choose takes for the answer the equilibrium that stood up best, to a thorough search if there was one. Gains
// need not shrink from one round to the next.
func (s *solver) choose() {
	doubt := func(i int) float64 { return max(s.Rounds[i].Largest().Gain.Value, s.Rounds[i].Drift/2) }
	s.Chosen = len(s.Rounds) - 1
	for i := s.Chosen - 1; i > 0 && s.Rounds[i].pace == s.Rounds[s.Chosen].pace; i-- {
		if doubt(i) < doubt(s.Chosen) {
			s.Chosen = i
		}
	}
	s.Answer, s.Fixed = new(s.Rounds[s.Chosen]), []sim.Result{s.Rounds[0].Result}
	s.Matchups.conclude(s.Answer.mix, s.latest)
}

// measure plays the answer afresh, since its round was chosen for small gains and so flatters it. Round 0, which
// had few games, is played beside it.
func (s *solver) measure(ctx context.Context, defaultBot string) error {
	answer, answerErr := s.Answer.setups()
	opening, openingErr := s.Rounds[0].setups()
	usual, usualErr := s.Setup.With(sim.Change{Path: "bots", Value: defaultBot})
	if err := cmp.Or(answerErr, openingErr, usualErr); err != nil {
		return err
	}
	setups := slices.Concat(answer, opening)
	if s.Adopted != nil { // round 0 is then not the setup as given
		setups = append(setups, s.Setup)
	}
	if bot, _ := SoleBot(s.Setup); bot != defaultBot {
		setups = append(setups, usual)
	}
	results, err := s.run(ctx, sweep.Jobs(s.Games, setups), 0)
	if err != nil {
		return err
	}
	s.Answer.record(results)
	s.Rounds[0].record(results[len(answer):])
	s.Fixed = results[len(answer)+len(opening):]
	if s.Adopted == nil {
		s.Fixed = append([]sim.Result{s.Rounds[0].Result}, s.Fixed...)
	}
	refuted := slices.ContainsFunc(s.Answer.Deviations, func(d Deviation) bool { return d.Gain.Low > s.Tolerance })
	s.Settled = s.Settled && !refuted && s.Answer.Ceiling() <= 2*s.Tolerance
	return nil
}

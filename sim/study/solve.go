package study

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/bansha/bansha/sim"
)

// SolveOptions says how hard [Solve] tries.
type SolveOptions struct {
	Games     sim.Span // those of each final measurement; the search draws other seeds from this one
	Tolerance float64  // the gain in win rate that is too small to chase; 0 for [DefaultTolerance]
	Budget    int64    // the most games that the search may play; 0 for [BudgetPerGame] for each of Games
}

// The defaults of [SolveOptions].
const (
	DefaultTolerance = 0.01
	BudgetPerGame    = 75
)

// A Solution is what [Solve] found.
type Solution struct {
	Setup        sim.Setup // as given
	SolveOptions           // with the defaults filled in
	Searched     int64     // the games that the search played

	// Rounds is the course of the search. Round 0 tests the setup's own bots, and each later one an equilibrium.
	Rounds []Round
	// Answer is the equilibrium of round Chosen, measured again on fresh games. It is nil if the search was
	// interrupted before it had one.
	Answer *Round
	Chosen int
	// Settled says that the search ended for want of a gain above the tolerance, and that fresh games bear it out:
	// no gain is surely above the tolerance, and all are surely below twice that.
	Settled bool
	// Fixed is the setup's own bots, and then, if they are not the catalog's default, that bot.
	Fixed []sim.Result

	Matchups Matchups

	// Failing, after a [sim.BotError], is the changes to Setup that seat the bots of the game that failed.
	Failing []sim.Change
}

// Solve looks for a mix of strategies for each faction that no faction gains by leaving, by the method of
// policy-space response oracles. It plays a table of the catalog's bots against each other, finds the table's
// equilibrium, searches the bots' dials for each faction's best answer to that, adds those, and goes round again.
//
// If ctx ends first, it returns the best equilibrium so far, if any, with the context's error.
func Solve(ctx context.Context, runner sim.Runner, catalog sim.Catalog, setup sim.Setup, options SolveOptions) (Solution, error) {
	options.Tolerance = cmp.Or(options.Tolerance, DefaultTolerance)
	options.Budget = cmp.Or(options.Budget, BudgetPerGame*options.Games.Len())
	s := newSolver(runner, setup, catalog.BotsFor(setup.Game()), options)
	err := s.search(ctx)
	if errors.Is(err, errOverBudget) && len(s.Rounds) > 1 {
		err = nil
	}
	if len(s.Rounds) > 1 {
		s.choose()
	}
	if err == nil {
		err = s.measure(ctx, catalog.DefaultBot)
	}
	s.Settled = s.Settled && err == nil
	return s.Solution, err
}

// A solver is a solution in the making.
type solver struct {
	Solution
	runner sim.Runner
	seeds  sim.Rand
	// effort is the games on which all the search's batches are sized. A small budget shrinks it, so that it
	// buys rough rounds and not none.
	effort int64
}

func newSolver(runner sim.Runner, setup sim.Setup, bots []sim.Bot, options SolveOptions) *solver {
	s := &solver{runner: runner, seeds: sim.NewRand(options.Games.Seed)}
	s.Setup, s.SolveOptions = setup, options
	s.effort = min(options.Games.Len(), options.Budget/BudgetPerGame)
	s.Matchups = newMatchups(setup, bots, s.seeds.Uint64())
	return s
}

// quickness is how many times fewer games a quick round plays than a thorough one.
const quickness = 4

// search plays rounds: quick ones while gains are easy to find, then thorough ones until none is found.
func (s *solver) search(ctx context.Context) error {
	if err := s.open(ctx); err != nil {
		return err
	}
	thorough, depth := false, s.effort
	thoroughCost := quickness * s.Searched
	for {
		before := s.Searched
		// Only a thorough round can vouch for an equilibrium, so the last that the budget allows must be one.
		thorough = thorough || s.Budget-s.Searched < thoroughCost*3/2
		round, err := s.nextRound(ctx, depth, thorough)
		if err != nil {
			return err
		}
		calm := round.calm(s.Tolerance)
		if s.Settled = calm && thorough; s.Settled {
			return nil
		}
		if thoroughCost = s.Searched - before; !thorough {
			thoroughCost *= quickness
		} else if s.Budget-s.Searched < thoroughCost {
			return nil
		}
		if !s.adopt(round) && !calm {
			depth *= 2 // the table already had the better strategy, and too few games to see it
		}
		thorough = thorough || calm
	}
}

// open plays round 0.
func (s *solver) open(ctx context.Context) error {
	round := Round{Result: sim.Result{Setup: s.Setup}, mix: s.Matchups.mixOf(s.Setup)}
	if _, err := s.deepen(ctx, round.mix, s.effort/quickness); err != nil {
		return err
	}
	if err := s.challenge(ctx, &round, s.effort/quickness); err != nil {
		return err
	}
	s.adopt(round)
	return nil
}

// nextRound finds the table's equilibrium and challenges it.
func (s *solver) nextRound(ctx context.Context, depth int64, thorough bool) (round Round, err error) {
	effort := s.effort
	if round.thorough = thorough; !thorough {
		effort, depth = effort/quickness, depth/quickness
	}
	if round.mix, err = s.equilibrium(ctx, depth); err != nil {
		return round, err
	}
	if round.Setup, err = s.Matchups.playing(s.Setup, round.mix); err != nil {
		return round, err
	}
	err = s.challenge(ctx, &round, effort)
	return round, err
}

// adopt adds to the table the round's deviations that seem to pay, and reports whether any was new.
func (s *solver) adopt(round Round) (grown bool) {
	for _, d := range round.Deviations {
		if d.Gain.Value > s.Tolerance || d.Gain.Low > 0 {
			grown = s.Matchups.add(d.Faction, d.Strategy) || grown
		}
	}
	return grown
}

// choose takes for the answer the equilibrium that stood up best, to a thorough search if there was one. Gains
// need not shrink from one round to the next.
func (s *solver) choose() {
	s.Chosen = len(s.Rounds) - 1
	for i := s.Chosen - 1; i > 0 && s.Rounds[i].thorough == s.Rounds[s.Chosen].thorough; i-- {
		if s.Rounds[i].Largest().Gain.Value < s.Rounds[s.Chosen].Largest().Gain.Value {
			s.Chosen = i
		}
	}
	s.Answer, s.Fixed = new(s.Rounds[s.Chosen]), []sim.Result{s.Rounds[0].Result}
	s.Matchups.conclude(s.Answer.mix, s.Rounds[len(s.Rounds)-1].mix)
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
	if bot, _ := SoleBot(s.Setup); bot != defaultBot {
		setups = append(setups, usual)
	}
	results, err := s.run(ctx, jobsOver(s.Games, setups), 0)
	if err != nil {
		return err
	}
	s.Answer.record(results)
	s.Rounds[0].record(results[len(answer):])
	s.Fixed = append([]sim.Result{s.Rounds[0].Result}, results[len(answer)+len(opening):]...)
	refuted := slices.ContainsFunc(s.Answer.Deviations, func(d Deviation) bool { return d.Gain.Low > s.Tolerance })
	s.Settled = s.Settled && !refuted && s.Answer.Ceiling() <= 2*s.Tolerance
	return nil
}

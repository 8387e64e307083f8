package solve

import (
	"context"
	"errors"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/tweaks"
)

var ErrOverBudget = sim.T("the budget is too small for even one round of the search; raise it",
	"预算太少，连一轮搜索都跑不完；请调高预算")

func BudgetFor(setup sim.Setup, games int64) int64 {
	return BudgetFactor * games * int64(len(setup.Contenders()))
}

// fresh returns so many games, and at least one, that no other batch has seen.
func (s *solver) fresh(games int64) sim.Span {
	return sim.Span{Seed: s.seeds.Uint64(), To: max(games, 1)}
}

// spend plays a batch of the search, if the budget covers all of it.
func (s *solver) spend(ctx context.Context, jobs ...sim.Job) ([]sim.Result, error) {
	var games int64
	for _, job := range jobs {
		games += job.Games.Len()
	}
	left := s.Budget - s.Searched - games
	if left < 0 {
		return nil, ErrOverBudget
	}
	finalGames := s.Games.Len() * 2 * int64(1+len(s.Setup.Contenders()))
	results, err := s.run(ctx, jobs, left+finalGames)
	if err == nil {
		s.Searched += games
	}
	return results, err
}

// run plays a batch, and shows it as part of the whole study, which may play so many more games after it.
func (s *solver) run(ctx context.Context, jobs []sim.Job, more int64) ([]sim.Result, error) {
	runner := s.runner
	if runner.Progress != nil {
		runner.Progress = func(played, expected int64) { s.runner.Progress(s.Searched+played, s.Searched+expected+more) }
	}
	results, err := runner.Run(ctx, jobs...)
	if failure, ok := errors.AsType[*sim.BotError](err); ok {
		s.Failing = changesWithBots(s.Setup, jobs[failure.Job].Setup)
	}
	return results, err
}

// changesWithBots returns the changes that give one setup the settings and the bots of another.
func changesWithBots(from, to sim.Setup) []sim.Change {
	changes := tweaks.Changes(from, to)
	for faction := range sim.Faction(len(to.Game().Factions)) {
		changes = append(changes, teamChanges(to.Game(), faction, to.Team(faction))...)
	}
	return changes
}

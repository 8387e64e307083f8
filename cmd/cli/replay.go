package cli

import (
	"cmp"
	"context"

	"github.com/bansha/bansha/cmd/cli/internal/console"
	"github.com/bansha/bansha/cmd/cli/internal/flags"
	"github.com/bansha/bansha/cmd/cli/internal/values"
	"github.com/bansha/bansha/reports/replay"
	"github.com/bansha/bansha/sim"
)

func replayCommand(a *console.App) *console.Command {
	c := a.NewCommand(console.Manual{
		Use:     "replay SCENARIO",
		Summary: sim.T("Tell one game from the deal to the end", "复盘一局，从发牌讲到结束"),
		Details: flags.AboutScenarios,
		Example: "bansha replay star --game 7\nbansha replay nobles --ending true_love --as 3",
	})
	var (
		number int64
		ending string
		seat   int
	)
	c.Flag("--game N", sim.T("the game that run counts under this number, from 0 (default 0)", "run 所统计的第几局，从 0 起（默认 0）"),
		values.Into(&number, values.Whole[int64](0, sim.MaxGames-1)))
	c.Flag("--ending NAME", sim.T("in place of --game: the first game that ends this way", "代替 --game：第一局以这种方式结束的对局"),
		values.Into(&ending, values.NonEmpty))
	c.Flag("--as SEAT", sim.T("tell only what this player knew; seats count from 1", "只讲这名玩家知道的事；座位号从 1 起"),
		values.Into(&seat, values.Whole(1, sim.MaxPlayers)))
	c.Excludes("game", "ending")
	scenario := flags.NewScenario(c)
	play := flags.NewPlayWith(c, 1_000_000, sim.T("how many games --ending searches (default %d)", "--ending 最多查找的局数（默认 %d）"))
	output := flags.NewOutput(c)
	c.Before(func() error {
		if c.Given("games") && ending == "" {
			return sim.T("--games only limits the search of --ending; did you mean `--game`?",
				"--games 只用于限制 --ending 的查找范围；是不是想写 `--game`？")
		}
		return nil
	})

	return c.Does(func(ctx context.Context, names []string) error {
		setup, err := scenario.Load(names[0])
		if err != nil {
			return err
		}
		id, viewer := sim.GameID{Seed: play.Seed, Number: number}, sim.NoSeat
		if seat > 0 {
			viewer = sim.Seat(seat - 1)
		}
		if ending != "" {
			if id, err = findEnding(ctx, play, setup, ending); err != nil {
				return scenario.WithReplay(err, names...)
			}
		}
		story, err := sim.Replay(setup, id, viewer)
		if len(story.Lines) == 0 {
			return err
		}
		return cmp.Or(output.Publish(replay.Report(setup, id, viewer, story, err != nil)), err)
	})
}

// findEnding returns the first game that has the ending that was typed.
func findEnding(ctx context.Context, play *flags.Play, setup sim.Setup, typed string) (sim.GameID, error) {
	endings := setup.Game().Endings
	ending, err := sim.Lookup(typed, sim.T("ending", "结局"), endings)
	if err != nil {
		return sim.GameID{}, err
	}
	runner, done := play.Runner()
	defer done()
	id, found, err := runner.Find(ctx, setup, play.Span(), func(t *sim.Tally) int64 { return t.Endings[ending] })
	if err == nil && !found {
		err = sim.T("none of the first %d games ends in `%s`; it may be impossible in this setup, or --games may find it further on",
			"前 %d 局里没有以 `%s` 结束的；这个配置下也许不可能出现，也可以加大 --games 再找").With(play.Games, endings[ending].Key)
	}
	return id, err
}

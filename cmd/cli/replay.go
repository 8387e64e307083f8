package cli

import (
	"cmp"
	"context"

	"github.com/bansha/bansha/cmd/cli/internal/console"
	"github.com/bansha/bansha/cmd/cli/internal/files"
	"github.com/bansha/bansha/cmd/cli/internal/flags"
	"github.com/bansha/bansha/cmd/cli/internal/values"
	"github.com/bansha/bansha/reports/replay"
	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/record"
)

func replayCommand(a *console.App) *console.Command {
	c := a.NewCommand(console.Manual{
		Use:     "replay SCENARIO",
		Summary: sim.T("Tell one game from the deal to the end", "复盘一局，从发牌讲到结束"),
		Details: sim.T("%s In its place, the record of a real game gives that game's review, with each side's chances by phase.",
			"%s也可以换成实战的对局记录，得到那一局的复盘和各阶段的胜率走势。").With(flags.AboutScenarios),
		Example: "bansha replay star --game 7\nbansha replay nobles --ending true_love --as 3\nbansha replay game.yaml -o review.html",
	})
	var (
		number           int64
		ending, as, save string
	)
	c.Flag("--game N", sim.T("the game that run counts under this number, from 0 (default 0)", "run 所统计的第几局，从 0 起（默认 0）"),
		values.Into(&number, values.Whole[int64](0, sim.MaxGames-1)))
	c.Flag("--ending NAME", sim.T("in place of --game: the first game that ends this way", "代替 --game：第一局以这种方式结束的对局"),
		values.Into(&ending, values.NonEmpty))
	c.Flag("--as SEAT", sim.T("tell only what this player knew: a seat from 1, or in a record a name", "只讲这名玩家知道的事：写座位号（从 1 起），对局记录也可以写名字"),
		values.Into(&as, values.NonEmpty))
	c.Flag("--save RECORD", sim.T("also keep the game as a record, in a new file", "同时把这一局存成对局记录（须是新文件）"), values.Into(&save, values.NonEmpty))
	c.Excludes("game", "ending")
	scenario := flags.NewScenario(c)
	play := flags.NewPlayWith(c, 1_000_000, sim.T("how many games --ending searches (default %d), or a review plays for each phase (2000)",
		"--ending 最多查找的局数（默认 %d），或实战复盘时每个阶段模拟的局数（2000）"))
	output := flags.NewOutput(c).WithPlot()

	return c.Does(func(ctx context.Context, names []string) error {
		if !scenarios.IsBuiltin(names[0]) && files.HoldsRecord(names[0]) {
			return review(ctx, c, scenario, play, output, names[0], as)
		}
		viewer, err := checkBotReplay(c, as, save)
		if err != nil {
			return err
		}
		setup, err := scenario.Load(names[0])
		if err != nil {
			return err
		}
		id := sim.GameID{Seed: play.Seed, Number: number}
		if ending != "" {
			if id, err = findEnding(ctx, play, setup, ending); err != nil {
				return scenario.WithReplay(err, names...)
			}
		}
		story, err := sim.Replay(setup, id, viewer)
		if len(story.Lines) == 0 {
			return err
		}
		report := replay.Report(setup, id, viewer, story, err != nil)
		if err == nil && save != "" {
			err = saveBotGame(ctx, c, setup, id, save)
		}
		return cmp.Or(output.Publish(report), err)
	})
}

// checkBotReplay refuses what only the review of a record takes, and returns the viewer.
func checkBotReplay(c *console.Command, as, save string) (viewer sim.Seat, err error) {
	switch {
	case c.Given("games") && !c.Given("ending"):
		return 0, sim.T("--games only limits the search of --ending; did you mean `--game`?", "--games 只用于限制 --ending 的查找范围；是不是想写 `--game`？")
	case c.Given("plot"):
		return 0, sim.T("only a record has chances to plot; keep this game with --save, and replay that", "只有对局记录才有胜率走势可画；请先用 --save 存下这一局，再复盘那份记录")
	case save != "":
		err = cmp.Or(flags.CheckNewRecord(save), c.Claim(save, console.Scenario))
	}
	if as == "" || err != nil {
		return sim.NoSeat, err
	}
	seat, err := values.Whole(1, sim.MaxPlayers)(as)
	if err != nil {
		return 0, sim.T("--as takes a seat here: %s", "这里的 --as 要写座位号：%s").With(sim.Explain(err))
	}
	return sim.Seat(seat - 1), nil
}

func saveBotGame(ctx context.Context, c *console.Command, setup sim.Setup, id sim.GameID, path string) error {
	r, err := record.OfBots(ctx, setup, id, c.Lang)
	if err == nil {
		_, err = flags.CreateRecord(c, path, r)
	}
	return err
}

// review tells a real game.
func review(ctx context.Context, c *console.Command, scenario *flags.Scenario, play *flags.Play, output *flags.Output, path, as string) error {
	for _, flag := range []string{"game", "ending", "save"} {
		if c.Given(flag) {
			return sim.T("--%s is for a scenario, and %s is a record", "--%s 只用于方案，而 %s 是对局记录").With(flag, path)
		}
	}
	p, err := openPosition(c, scenario, path)
	if err != nil {
		return err
	}
	viewer := sim.NoSeat
	if as != "" {
		if viewer, err = p.NewReader().Seat(as); err != nil {
			return err
		}
	}
	if !c.Given("games") {
		play.Games = record.ReviewGames
	}
	runner, done := play.Runner()
	chances, err := p.Review(ctx, runner, viewer, play.Span())
	if done(); err != nil {
		return err
	}
	return output.Publish(replay.Review(p, viewer, chances))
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

package cli

import (
	"context"

	"github.com/bansha/bansha/cmd/cli/internal/console"
	"github.com/bansha/bansha/cmd/cli/internal/flags"
	"github.com/bansha/bansha/cmd/cli/internal/values"
	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/reports/host"
	"github.com/bansha/bansha/reports/odds"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/record"
)

func oddsCommand(a *console.App) *console.Command {
	c := a.NewCommand(console.Manual{
		Use:     "odds RECORD",
		Summary: sim.T("Find out who is winning a real game, for the host's eyes", "看看实战中谁占上风（仅供导演查看）"),
		Details: flags.AboutRecords,
		Example: "bansha odds game.yaml\nbansha odds game.yaml --after 'night 2'\nbansha odds game.yaml --without 灵梦",
	})
	var after *sim.Phase
	var without string
	c.Flag("--after PHASE", sim.T("ask of the end of an earlier phase, such as 'night 2' or deal", "看更早某个阶段结束时的胜率，如 第2夜、发牌"), func(typed string) error {
		phase, err := record.ParsePhase(typed)
		after = &phase
		return err
	})
	c.Flag("--without NAME", sim.T("ask of the game with this player removed", "看看罚下这名玩家会怎样"), values.Into(&without, values.NonEmpty))
	scenario, play, output := flags.NewPlayers(c), flags.NewPlay(c, record.OddsGames).OrPrecision(), flags.NewOutput(c).WithPlot()
	return c.Does(func(ctx context.Context, paths []string) error {
		p, err := openPosition(c, scenario, paths[0])
		if err != nil {
			return err
		}
		asked, err := p.Suppose(after, without)
		if err != nil {
			return err
		}
		return output.Study(play, func(runner sim.Runner) (reports.Report, error) {
			results, err := runner.Run(ctx, asked.Jobs(play.Jobs(p.Setup)[0])...)
			if results == nil {
				return reports.Report{}, err
			}
			return odds.Report(asked, results, console.Interrupted(err)), err
		})
	})
}

// openPosition returns how a record's game stands, for the players that the flags ask for.
func openPosition(c *console.Command, scenario *flags.Scenario, path string) (*record.Position, error) {
	file, err := flags.OpenRecord(c, path)
	if err != nil {
		return nil, err
	}
	if file.Setup, err = scenario.Reseat(file.Setup); err != nil {
		return nil, err
	}
	p, err := file.Position()
	if err != nil {
		return nil, err
	}
	for _, warning := range host.Warnings(p) {
		c.Warn(warning)
	}
	return p, nil
}

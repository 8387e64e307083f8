package cli

import (
	"context"

	"github.com/bansha/bansha/cmd/cli/internal/console"
	"github.com/bansha/bansha/cmd/cli/internal/flags"
	"github.com/bansha/bansha/reports"
	sweepreport "github.com/bansha/bansha/reports/sweep"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/sweep"
)

// cellGames is the default of --games for one setup among many.
const cellGames = 40_000

func sweepCommand(a *console.App) *console.Command {
	c := a.NewCommand(console.Manual{
		Use:     "sweep SCENARIO",
		Summary: sim.T("See how the win rates move with role counts, rules or bots", "看看胜率如何随身份人数、规则或机器人变化"),
		Details: sim.Verbatim("\n").Join(flags.AboutScenarios, flags.AboutValues),
		Example: "bansha sweep star --vary roles.killer=1..4 --players 13 --plot killers.png\n" +
			"bansha sweep nobles --vary roles.renegade=2..5 --vary rules.renegade_goal=all,half,one\n" +
			"bansha sweep star --vary bots.town=casual,expert --vary bots.killers=casual,expert",
	})
	vary := flags.NewVary(c,
		sim.T("try these values of a key; several make a grid", "逐一尝试某一项的这些取值；多次使用则尝试所有组合"),
		sim.T("hold the table at this size, or try sizes such as 10..14; the plain role fills it up",
			"固定总人数，或尝试 10..14 这样的多种人数；用普通身份补足"))
	scenario, play, output := flags.NewScenario(c), flags.NewPlay(c, cellGames).OrPrecision().OrShard(), flags.NewOutput(c).WithPlot()
	return c.Does(func(ctx context.Context, names []string) error {
		if len(vary.Typed) == 0 {
			return sim.T("say what to vary, as in `--vary table.absence=0%,10%` or `--players 10..14`",
				"请指明要比较什么，例如 `--vary table.absence=0%,10%` 或 `--players 10..14`")
		}
		base, axes, err := vary.Load(scenario, names[0])
		if err != nil {
			return err
		}
		grid, err := sweep.NewGrid(base, axes...)
		if err != nil {
			return err
		}
		return output.Study(play, func(runner sim.Runner) (reports.Report, error) {
			results, err := runner.Run(ctx, play.Jobs(grid.Setups...)...)
			if err != nil && !console.Interrupted(err) {
				return reports.Report{}, scenario.WithDerivedReplay(grid.Trace(err), names[0])
			}
			return play.Mark(sweepreport.Report(grid, results, err != nil)), err
		})
	})
}

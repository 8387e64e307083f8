package cli

import (
	"context"

	"github.com/bansha/bansha/cmd/cli/internal/console"
	"github.com/bansha/bansha/cmd/cli/internal/flags"
	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/reports/run"
	"github.com/bansha/bansha/sim"
)

func runCommand(a *console.App) *console.Command {
	c := a.NewCommand(console.Manual{
		Use:     "run SCENARIO…",
		Summary: sim.T("Find out who wins, how, and how soon", "看看谁会赢、怎么赢、多久结束"),
		Details: flags.AboutScenarios,
		Example: "bansha run nobles\n" +
			"bansha run star --set roles.killer=3 --precision 0.2% --plot star.png\n" +
			"bansha run classic classic-cop --bots random --format bbcode",
	})
	scenario, play, output := flags.NewScenario(c), flags.NewPlay(c, flags.HeadlineGames).OrPrecision().OrShard(), flags.NewOutput(c).WithPlot()
	return c.Does(func(ctx context.Context, names []string) error {
		setups, err := scenario.LoadAll(names)
		if err != nil {
			return err
		}
		return output.Study(play, func(runner sim.Runner) (reports.Report, error) {
			results, err := runner.Run(ctx, play.Jobs(setups...)...)
			return play.Mark(run.Report(results, console.Interrupted(err))), scenario.WithReplay(err, names...)
		})
	})
}

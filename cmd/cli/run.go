package cli

import (
	"context"

	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/sim"
)

func runCommand(a *app) *command {
	c := a.newCommand(manual{
		use:     "run SCENARIO…",
		summary: sim.T("Find out who wins, how, and how soon", "看看谁会赢、怎么赢、多久结束"),
		details: aboutScenarios,
		example: "bansha run nobles\n" +
			"bansha run star --set roles.killer=3 --precision 0.2% --plot star.png\n" +
			"bansha run classic classic-cop --bots random --format bbcode",
	})
	scenario, play, output := c.scenarioFlags(), c.playFlags(headlineGames).orPrecision().orShard(), c.outputFlags().withPlot()
	return c.does(func(ctx context.Context, names []string) error {
		setups, err := scenario.loadAll(names)
		if err != nil {
			return err
		}
		return output.study(play, func(runner sim.Runner) (reports.Report, error) {
			results, err := runner.Run(ctx, play.jobs(setups...)...)
			return play.mark(reports.Run(results, interrupted(err))), scenario.withReplay(err, names...)
		})
	})
}

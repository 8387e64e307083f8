package cli

import (
	"context"

	"github.com/bansha/bansha/cmd/cli/internal/console"
	"github.com/bansha/bansha/cmd/cli/internal/flags"
	"github.com/bansha/bansha/reports"
	rulingsreport "github.com/bansha/bansha/reports/rulings"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/rulings"
)

func rulingsCommand(a *console.App) *console.Command {
	c := a.NewCommand(console.Manual{
		Use:     "rulings SCENARIO",
		Summary: sim.T("Find out which readings of the rules, and which abilities, matter", "看看哪些裁定和技能会影响胜负"),
		Details: sim.T(
			"Changes one thing at a time, ranks the changes by their effect on the win rates, and lists the rulings to state before the game. %s",
			"每次只改一处，按对胜率的影响给各项改动排序，并列出开局前应当公示的裁定。%s").With(flags.AboutScenarios),
		Example: "bansha rulings nobles\n" +
			"bansha rulings star --bots casual --plot rulings.png --format bbcode",
	})
	scenario, play, output := flags.NewScenario(c), flags.NewPlay(c, cellGames), flags.NewOutput(c).WithPlot()
	return c.Does(func(ctx context.Context, names []string) error {
		setup, err := scenario.Load(names[0])
		if err != nil {
			return err
		}
		return output.Study(play, func(runner sim.Runner) (reports.Report, error) {
			found, err := rulings.Run(ctx, runner, setup, play.Span())
			if err != nil && !console.Interrupted(err) {
				return reports.Report{}, scenario.WithDerivedReplay(err, names[0])
			}
			return rulingsreport.Report(found, console.Interrupted(err)), err
		})
	})
}

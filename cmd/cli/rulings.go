package cli

import (
	"context"

	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study"
)

func rulingsCommand(a *app) *command {
	c := a.newCommand(manual{
		use:     "rulings SCENARIO",
		summary: sim.T("Find out which readings of the rules, and which abilities, matter", "看看哪些裁定和技能会影响胜负"),
		details: sim.T(
			"Changes one thing at a time, ranks the changes by their effect on the win rates, and lists the rulings to state before the game. %s",
			"每次只改一处，按对胜率的影响给各项改动排序，并列出开局前应当公示的裁定。%s").With(aboutScenarios),
		example: "bansha rulings nobles\n" +
			"bansha rulings star --bots casual --plot rulings.png --format bbcode",
	})
	scenario, play, output := c.scenarioFlags(), c.playFlags(cellGames), c.outputFlags().withPlot()
	return c.does(func(ctx context.Context, names []string) error {
		setup, err := scenario.load(names[0])
		if err != nil {
			return err
		}
		return output.study(play, func(runner sim.Runner) (reports.Report, error) {
			found, err := study.Rulings(ctx, runner, setup, play.span())
			if err != nil && !interrupted(err) {
				return reports.Report{}, scenario.withDerivedReplay(err, names[0])
			}
			return reports.Rulings(found, interrupted(err)), err
		})
	})
}

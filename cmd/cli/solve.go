package cli

import (
	"cmp"
	"context"

	"github.com/bansha/bansha/cmd/cli/internal/console"
	"github.com/bansha/bansha/cmd/cli/internal/flags"
	"github.com/bansha/bansha/cmd/cli/internal/values"
	"github.com/bansha/bansha/reports"
	solvereport "github.com/bansha/bansha/reports/solve"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/solve"
)

func solveCommand(a *console.App) *console.Command {
	c := a.NewCommand(console.Manual{
		Use:     "solve SCENARIO",
		Summary: sim.T("See whether the balance holds once every side adapts", "看看各方都调整打法之后，配置是否依然平衡"),
		Details: flags.AboutScenarios,
		Example: "bansha solve nobles --plot nobles.png\n" +
			"bansha solve star --save adapted.yaml\n" +
			"bansha solve classic-cop --games 20k --tolerance 2%",
	})
	var options solve.Options
	c.Flag("--tolerance P", sim.T("stop when no faction can gain more win rate than this (default %s)",
		"任何阵营能多得的胜率都不超过此值时停止（默认 %s）").With(sim.Chance{}.Format(solve.DefaultTolerance)),
		values.Into(&options.Tolerance, values.Margin))
	c.Flag("--budget N", sim.T("the most games for the search (default: %d times --games for each faction)", "搜索最多模拟的局数（默认每个阵营 %d 倍的 --games）").
		With(solve.BudgetFactor), values.Into(&options.Budget, values.Games))
	saveTo := flags.NewSave(c, sim.T("write a scenario that plays the equilibrium", "把均衡打法存成方案文件"))
	scenario := flags.NewScenario(c)
	play := flags.NewPlayWith(c, flags.HeadlineGames, sim.T("games for each final figure; the search scales with it (default %d)",
		"每项最终数据模拟的局数；搜索的规模随之增减（默认 %d）"))
	output := flags.NewOutput(c).WithPlot()
	return c.Does(func(ctx context.Context, names []string) error {
		setup, err := scenario.Load(names[0])
		if err = cmp.Or(err, saveTo.Spare(names[0])); err != nil {
			return err
		}
		options.Games = play.Span()
		var solution solve.Solution
		err = output.Study(play, func(runner sim.Runner) (reports.Report, error) {
			solution, err = solve.Run(ctx, runner, a.Catalog, setup, options)
			if err != nil && !console.Interrupted(err) {
				solution.Answer = nil
				return reports.Report{}, scenario.Seating(solution.Failing).WithDerivedReplay(err, names[0])
			}
			return solvereport.Report(&solution, err != nil), err
		})
		switch {
		case *saveTo.Path == "":
		case solution.Answer != nil:
			err = cmp.Or(saveTo.Write(names[0], solution.Answer.Setup), err)
		case console.Interrupted(err):
			a.Tell(flags.NotWritten(*saveTo.Path))
		}
		return err
	})
}

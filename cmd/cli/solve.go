package cli

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study"
)

func solveCommand(a *app) *command {
	c := a.newCommand(manual{
		use:     "solve SCENARIO",
		summary: sim.T("See whether the balance holds once every side adapts", "看看各方都调整打法之后，配置是否依然平衡"),
		details: aboutScenarios,
		example: "bansha solve nobles --plot nobles.png\n" +
			"bansha solve star --save adapted.yaml\n" +
			"bansha solve classic-cop --games 20k --tolerance 2%",
	})
	var options study.SolveOptions
	c.flag("--tolerance P", sim.T("stop when no faction can gain more win rate than this (default %s)",
		"任何阵营能多得的胜率都不超过此值时停止（默认 %s）").With(sim.Chance{}.Format(study.DefaultTolerance)),
		into(&options.Tolerance, parseMargin))
	c.flag("--budget N", sim.T("the most games for the search (default: %d times --games for each faction)", "搜索最多模拟的局数（默认每个阵营 %d 倍的 --games）").
		With(study.BudgetFactor), into(&options.Budget, parseGames))
	saveTo := c.fileFlag("--save FILE", sim.T("write a scenario that plays the equilibrium", "把均衡打法存成方案文件"))
	scenario := c.scenarioFlags()
	play := c.playFlagsWith(headlineGames, sim.T("games for each final figure; the search scales with it (default %d)",
		"每项最终数据模拟的局数；搜索的规模随之增减（默认 %d）"))
	output := c.outputFlags().withPlot()
	return c.does(func(ctx context.Context, names []string) error {
		setup, err := scenario.load(names[0])
		if err != nil {
			return err
		}
		options.Games = play.span()
		var solution study.Solution
		err = output.study(play, func(runner sim.Runner) (reports.Report, error) {
			solution, err = study.Solve(ctx, runner, a.catalog, setup, options)
			if err != nil && !interrupted(err) {
				solution.Answer = nil
				return reports.Report{}, scenario.seating(solution.Failing).withDerivedReplay(err, names[0])
			}
			return reports.Solve(&solution, err != nil), err
		})
		if *saveTo != "" && solution.Answer != nil {
			err = cmp.Or(writeFile(*saveTo, scenarios.YAML(solution.Answer.Setup, a.lang)), err)
		}
		return err
	})
}

// seating returns the flags with all that they say of bots replaced.
func (f scenarioFlags) seating(bots []sim.Change) *scenarioFlags {
	aboutBots := func(c sim.Change) bool { return strings.HasPrefix(strings.ToLower(c.Path), "bots") }
	f.bots, f.sets = "", append(slices.DeleteFunc(slices.Clone(f.sets), aboutBots), bots...)
	return &f
}

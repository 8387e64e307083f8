package cli

import (
	"context"
	"errors"
	"path/filepath"
	"strings"

	"github.com/bansha/bansha/cmd/cli/internal/console"
	"github.com/bansha/bansha/cmd/cli/internal/files"
	"github.com/bansha/bansha/cmd/cli/internal/flags"
	"github.com/bansha/bansha/cmd/cli/internal/pastgames"
	fitreport "github.com/bansha/bansha/reports/fit"
	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/fit"
)

func fitCommand(a *console.App) *console.Command {
	c := a.NewCommand(console.Manual{
		Use:     "fit RESULTS.csv…",
		Summary: sim.T("Find out how well your own forum reads people, from who won its games", "根据过往战绩，估计自己论坛的抿人准度"),
		Details: sim.T(
			"The file has the columns scenario, winner and games. A scenario is a built-in name, or a path from the file's folder. A winner is a faction's key or name. A line without a number of games counts as one. The record of a finished game may stand in place of such a file.",
			"文件有“方案”“胜方”“局数”三列。方案写内置方案的名字，或从该文件所在文件夹算起的路径；胜方写阵营的名字；不写局数的行算一局。也可以直接给出已结束的对局记录。"),
		Example: "bansha fit results.csv\nbansha fit results.csv --crowd newcomers --format json\nbansha fit games/*.yaml",
	})
	scenario := flags.NewScenario(c)
	play := flags.NewPlayWith(c, cellGames, sim.T("the most games of a scenario for each value that is tried (default %d)",
		"每个方案在每个候选值上最多模拟的局数（默认 %d）"))
	output := flags.NewOutput(c)
	return c.Does(func(ctx context.Context, paths []string) error {
		var count pastgames.Count
		for _, pattern := range paths {
			for _, path := range files.Matching(pattern) {
				if err := countResults(c, scenario, path, &count); err != nil {
					return err
				}
			}
		}
		if err := count.Finish(strings.Join(paths, ", ")); err != nil {
			return err
		}
		runner, done := play.Runner()
		estimate, err := fit.Reads(ctx, runner, count.Samples, play.Span())
		done()
		if failure, ok := errors.AsType[*sim.BotError](err); ok {
			return scenario.WithDerivedReplay(err, count.Scenarios[failure.Job])
		} else if err != nil {
			return err
		}
		return output.Publish(fitreport.Report(estimate, count.Undecided))
	})
}

func countResults(c *console.Command, scenario *flags.Scenario, path string, count *pastgames.Count) error {
	if files.HoldsRecord(path) {
		p, err := openPosition(c, scenario, path)
		if err == nil && p.Over {
			count.AddGame(path, p.Setup, p.Outcome.Winner)
		} else if err == nil {
			c.Warn(sim.T("%s is not over, and is not counted", "%s 还没有结束，不计入").With(path))
		}
		return err
	}
	data, err := c.ReadInput(path)
	if err != nil {
		return err
	}
	table, err := pastgames.Read(path, data)
	if err != nil {
		return err
	}
	if table.Unread != nil {
		c.Warn(sim.T("%s has no column `games`, so each line counts as one game; not read: %s",
			"%s 没有“局数”一列，每行按一局计算；未读取的列：%s").With(path, strings.Join(table.Unread, ", ")))
	}
	for i := range table.Rows {
		table.Rows[i].Scenario = beside(path, table.Rows[i].Scenario)
	}
	return count.AddTable(path, table, scenario.Load)
}

// beside returns what to load for a scenario that a file names, which may have been written on Windows.
func beside(file, name string) string {
	name = filepath.FromSlash(strings.ReplaceAll(name, `\`, "/"))
	path := filepath.Join(filepath.Dir(file), name)
	switch {
	case scenarios.IsBuiltin(name) || filepath.IsAbs(name):
		return name
	case scenarios.IsBuiltin(path):
		return "./" + path
	}
	return path
}

package cli

import (
	"cmp"
	"context"
	"strconv"

	"github.com/bansha/bansha/cmd/cli/internal/console"
	"github.com/bansha/bansha/cmd/cli/internal/files"
	"github.com/bansha/bansha/cmd/cli/internal/flags"
	"github.com/bansha/bansha/cmd/cli/internal/values"
	"github.com/bansha/bansha/reports"
	checkreport "github.com/bansha/bansha/reports/check"
	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/check"
)

// bandStatuses is the exit status for the gravest verdict of a check.
var bandStatuses = map[check.Verdict]status{check.Inside: statusDone, check.Outside: statusOutside, check.Undecided: statusUndecided}

// A checker is the check command, with its flags.
type checker struct {
	*console.Command
	scenario   *flags.Scenario
	play       *flags.Play
	output     *flags.Output
	confidence float64
	margin     float64
}

func checkCommand(a *console.App) *console.Command {
	c := &checker{confidence: 0.999, margin: 0.02, Command: a.NewCommand(console.Manual{
		Use:     "check PATH…",
		Summary: sim.T("Test that scenarios are still inside their bands", "检查方案是否仍在各自的目标范围（bands）之内"),
		Details: sim.T("PATH is a scenario file, a folder of them, or a built-in name.\n"+
			"The exit status is 0 if every band holds, 1 if one fails, and 3 if one is undecided.",
			"PATH 是方案文件、存放方案的文件夹，或内置方案的名字。\n全部在范围内时退出码为 0，有超出范围的为 1，有未能判定的为 3。"),
		Example: "bansha check star nobles\nbansha check --update setups/\nbansha check setups/ -o junit.xml",
	})}
	c.Flag("--confidence P", sim.T("the least chance that no verdict at all is wrong (default 99.9%)", "所有结论都正确的最低把握（默认 99.9%）"),
		values.Into(&c.confidence, parseConfidence))
	update := c.Flags().Bool("update", false,
		sim.T("write bands around today's figures into the files", "以当前的数字为中心，把目标范围写入文件").In(a.Lang))
	c.Flag("--margin P", sim.T("how far --update's bands reach to either side of a rate (default 2%)", "--update 在比例两侧各留的幅度（默认 2%）"),
		values.Into(&c.margin, values.Margin))
	c.Before(func() error {
		if c.Given("margin") && !*update {
			return sim.T("--margin only sets the width of new bands; add --update", "--margin 只用于设定新目标范围的宽度；请加上 --update")
		}
		return nil
	})
	c.scenario = flags.NewScenario(c.Command)
	c.play = flags.NewPlayWith(c.Command, 1_000_000, sim.T("the most games for each scenario (default %d)", "每个方案最多模拟的局数（默认 %d）"))
	c.output = flags.NewOutput(c.Command, reports.JUnit)

	return c.Does(func(ctx context.Context, paths []string) error {
		sources, err := c.expand(paths)
		if err != nil {
			return err
		}
		setups, err := c.scenario.LoadAll(sources)
		if err != nil {
			return err
		}
		if *update {
			return c.update(ctx, sources, setups)
		}
		return c.check(ctx, sources, setups)
	})
}

func parseConfidence(typed string) (float64, error) {
	confidence, err := sim.Chance{}.Parse(typed)
	if err != nil || confidence < 0.5 || confidence > 0.999999 {
		return 0, sim.T("%.40q is not a confidence from 50%% to 99.9999%%; to risk a wrong verdict once in 1,000 checks, write `99.9%%`",
			"%.40q 不是 50%% 到 99.9999%% 的置信度；若容许每 1000 次检查出错一次，请写 `99.9%%`").With(typed)
	}
	return float64(confidence), nil
}

// expand returns the scenarios that the paths stand for, each once.
func (c *checker) expand(paths []string) (sources []string, err error) {
	seen := map[string]bool{}
	for _, path := range paths {
		found, others, err := scenarios.Expand(path)
		if err != nil {
			return nil, err
		}
		for _, other := range others {
			c.Warn(sim.T("%s is no scenario, and was passed over", "%s 不是方案文件，已跳过").With(other))
		}
		for _, source := range found {
			if id := identify(source); !seen[id] {
				seen[id], sources = true, append(sources, source)
			}
		}
	}
	return sources, nil
}

// identify returns the same string for every path of one file, and leaves a built-in name as it is.
func identify(source string) string {
	if scenarios.IsBuiltin(source) {
		return source
	}
	return files.Resolve(source)
}

func (c *checker) check(ctx context.Context, sources []string, setups []sim.Setup) error {
	sources, setups = c.onlyWithBands(sources, setups)
	if len(setups) == 0 {
		return sim.T("there is no band to check; write some under `bands:`, or let `bansha check --update` do it",
			"没有可检查的目标范围；请写在 `bands:` 之下，或用 `bansha check --update` 生成")
	}
	var verdict check.Verdict
	err := c.output.Study(c.play, func(runner sim.Runner) (reports.Report, error) {
		checked, err := check.Run(ctx, runner, setups, c.play.Span(), c.confidence)
		verdict = check.Worst(checked...)
		return c.report(sources, checked, console.Interrupted(err)), c.scenario.WithReplay(err, sources...)
	})
	return cmp.Or[error](err, bandStatuses[verdict])
}

// onlyWithBands warns of each scenario that it leaves out.
func (c *checker) onlyWithBands(sources []string, setups []sim.Setup) (keptSources []string, kept []sim.Setup) {
	for i, setup := range setups {
		if len(setup.Bands()) == 0 {
			c.Warn(sim.T("%s has no bands, and was not checked", "%s 没有目标范围，未作检查").With(sources[i]))
		} else {
			keptSources, kept = append(keptSources, sources[i]), append(kept, setup)
		}
	}
	return keptSources, kept
}

func (c *checker) report(sources []string, checked []check.Checked, partial bool) reports.Report {
	games := func(n int64) []string {
		return []string{"--seed", strconv.FormatUint(c.play.Seed, 10), "--games", strconv.FormatInt(n, 10)}
	}
	again := games(c.play.Games)
	if c.Given("confidence") {
		again = append(again, "--confidence", sim.Chance{}.Format(sim.Value(c.confidence)))
	}
	all := make([]checkreport.CheckedScenario, len(checked))
	for i := range checked {
		all[i] = checkreport.CheckedScenario{
			Checked:   checked[i],
			Source:    sources[i],
			Reproduce: c.scenario.CommandLine("check", sources[i], again...),
			Inspect:   c.scenario.CommandLine("run", sources[i], games(checked[i].Tally.Games)...),
		}
	}
	return checkreport.Report(all, c.confidence, partial)
}

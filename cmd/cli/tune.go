package cli

import (
	"cmp"
	"context"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/bansha/bansha/cmd/cli/internal/console"
	"github.com/bansha/bansha/cmd/cli/internal/flags"
	"github.com/bansha/bansha/cmd/cli/internal/values"
	"github.com/bansha/bansha/reports"
	tunereport "github.com/bansha/bansha/reports/tune"
	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/sweep"
	"github.com/bansha/bansha/sim/study/tune"
	"github.com/bansha/bansha/sim/study/tweaks"
)

func tuneCommand(a *console.App) *console.Command {
	c := a.NewCommand(console.Manual{
		Use:     "tune SCENARIO",
		Summary: sim.T("Find the roles, and the fewest changes of rules, that make a fair game", "找出公平的身份配置，必要时尽量少改规则"),
		Details: sim.Verbatim("\n").Join(sim.T(
			"A setup must be fair for the crowd that plays, and fit to open: it lasts, and it ends.\n"+
				"Rules change only if no deal is enough, and never those that you give with --set.",
			"配置要对所选的玩家群体平衡，而且没有硬伤：不会太早结束，也不会打不完。\n光调人数不够时才改规则；用 --set 指定的规则不会改。"), flags.AboutScenarios, flags.AboutValues),
		Example: "bansha tune star --players 12\n" +
			"bansha tune star --players 10..14 --target town=45% --days 4..7\n" +
			"bansha tune nobles --players 14 --save mine.yaml",
	})
	vary := flags.NewVary(c,
		sim.T("try these counts of a role in place of the usual ones, or add a rule to the search", "改用这些取值搜索某个身份的人数，或把一条规则加入搜索"),
		sim.T("the size of the table, or sizes such as 10..14 (default: the scenario's)", "总人数，或 10..14 这样的范围（默认与方案相同）"))
	aim := newAimFlags(c)
	keepRules := c.Flags().Bool("keep-rules", false, sim.T("change no rule but those that --vary names", "只调人数，不改规则（--vary 指定的除外）").In(a.Lang))
	save := flags.NewSave(c, sim.T("write the best setup there, as a scenario", "把最好的配置存成方案文件"))
	scenario := flags.NewScenario(c)
	play := flags.NewPlayWith(c, flags.HeadlineGames, sim.T("games for each finalist; the search scales with it (default %d)",
		"每个入围配置模拟的局数；搜索的局数随之增减（默认 %d）"))
	output := flags.NewOutput(c).WithPlot()
	return c.Does(func(ctx context.Context, names []string) error {
		start, axes, err := vary.Load(scenario, names[0])
		if err = cmp.Or(err, save.Spare(names[0])); err != nil {
			return err
		}
		defer debug.SetGCPercent(debug.SetGCPercent(25)) // a search builds and drops thousands of tables
		options := tune.Options{Start: start, Axes: axes, Days: aim.days, Games: play.Span(), Rules: !*keepRules}
		if options.Target, err = options.Aim(aim.shares...); err != nil {
			return sim.T("--target: %s", "--target 有误：%s").With(sim.Explain(err))
		}
		warnOfLooseCounts(a, start, scenario.Sets, axes)
		for _, set := range scenario.Sets {
			options.Held = append(options.Held, start.Canonical(set.Path))
		}
		var found tune.Tuning
		err = output.Study(play, func(runner sim.Runner) (_ reports.Report, err error) {
			if found, err = tune.Run(ctx, runner, options); err != nil && !console.Interrupted(err) {
				return reports.Report{}, scenario.WithDerivedReplay(err, names[0])
			}
			return tunereport.Report(found, err != nil), err
		})
		if *save.Path == "" || found.Shortlists == nil {
			return err
		}
		if c.Given("bots") && save.IsSource(names[0]) {
			a.Warn(sim.T("%s is saved with the bots that --bots chose", "%s 会连同 --bots 指定的机器人一起保存").With(*save.Path))
		}
		return cmp.Or(saveBest(a, save, names[0], found), err)
	})
}

// warnOfLooseCounts tells a host who has set a role's count that the search will not keep to it.
func warnOfLooseCounts(a *console.App, start sim.Setup, sets []sim.Change, axes []sweep.Axis) {
	game := start.Game()
	for role, dealt := range start.Dealt() {
		path := game.Settings[role].Path()
		isSet := slices.ContainsFunc(sets, func(set sim.Change) bool { return start.Canonical(set.Path) == path })
		isVaried := slices.ContainsFunc(axes, func(axis sweep.Axis) bool { return axis.Path == path })
		if isSet && !isVaried && dealt > 0 && game.Roles[role].Usual != nil {
			a.Warn(sim.T("the search only starts from `--set %[1]s=%[2]d`; to hold that count, write `--vary %[1]s=%[2]d`",
				"`--set %[1]s=%[2]d` 只是搜索的起点；要固定这个人数，请写 `--vary %[1]s=%[2]d`").With(path, dealt))
		}
	}
}

// saveBest writes the best setup as a scenario, if the search got that far.
func saveBest(a *console.App, save *flags.Saving, source string, found tune.Tuning) error {
	path := *save.Path
	for _, list := range found.Ranked() {
		if !list.Replayed {
			continue
		}
		best := list.Finalists[0].Setup
		if builtin, ok := scenarios.BuiltinOf(best); ok { // whose name and bands describe another setup
			best, _ = best.With(sim.Change{Path: "name", Value: builtin.Name + scenarios.Tuned})
		}
		if scenarios.IsBuiltin(source) {
			best = best.WithoutBands()
		} else if best.Bands() != nil && path != "-" && tweaks.Between(found.Start, best) != nil {
			a.Tell(sim.T("%[1]s keeps your bands; `bansha check %[1]s` says whether they still hold", "%[1]s 保留了原有的目标范围；可用 `bansha check %[1]s` 看看是否依然成立").With(path))
		}
		if !list.Finalists[0].Good() {
			a.Warn(sim.T("no setup was found that is fair and fit to open; %s holds only the nearest", "没有找到既平衡又没有硬伤的配置；%s 里只是最接近的一个").With(path))
		}
		return save.Write(source, best)
	}
	a.Tell(sim.T("%s is not written, since the search did not end", "搜索没有结束，未写入 %s").With(path))
	return nil
}

// aimFlags is --target and --days: what counts as a good setup.
type aimFlags struct {
	shares []sim.Change
	days   *sim.Range
}

func newAimFlags(c *console.Command) *aimFlags {
	f := &aimFlags{}
	c.Flag("--target FACTION=P", sim.T("aim at this win rate, such as town=45%; the others share the rest (default: equal shares)",
		"目标胜率，如 town=45%；其余阵营平分剩下的部分（默认各阵营均等）"), func(typed string) error {
		for _, item := range strings.Split(strings.ReplaceAll(typed, "，", ","), ",") {
			share, err := values.Change(item)
			if err != nil {
				return sim.T("%.40q is not FACTION=RATE, such as `town=45%%`", "%.40q 不是“阵营=胜率”的形式，例如 `town=45%%`").With(item)
			}
			flags.WarnOfBareChances(c.App, "--target", share.Value)
			f.shares = append(f.shares, share)
		}
		return nil
	})
	c.Flag("--days A..B", sim.T("limit the mean length, such as 4..7", "限定平均天数，如 4..7"), values.Into(&f.days, parseDays))
	return f
}

func parseDays(typed string) (*sim.Range, error) {
	band, err := sim.ParseBand(sim.MeanDaysTerm, typed)
	return &sim.Range{Min: band.Low, Max: band.High}, err
}

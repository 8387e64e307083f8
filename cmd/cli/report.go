package cli

import (
	"context"
	"strconv"

	"github.com/bansha/bansha/cmd/cli/internal/console"
	"github.com/bansha/bansha/cmd/cli/internal/files"
	"github.com/bansha/bansha/cmd/cli/internal/flags"
	"github.com/bansha/bansha/reports"
	fullreport "github.com/bansha/bansha/reports/report"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/report"
)

func reportCommand(a *console.App) *console.Command {
	c := a.NewCommand(console.Manual{
		Use:     "report SCENARIO",
		Summary: sim.T("Put all that a host should know before the game on one page", "把开局前该知道的一切汇成一页"),
		Details: sim.Verbatim("\n").Join(sim.T(
			"HTML and text are for the host. Markdown and BBCode are the players' short version, with its plots beside the file that -o names.",
			"HTML 和文本是给导演看的；Markdown 和 BBCode 是简短的玩家版，图片存放在 -o 指定的文件旁边。"), flags.AboutScenarios),
		Example: "bansha report nobles -o report.html\n" +
			"bansha report star --solve -o report.html\n" +
			"bansha report star --lang zh -o thread.bbcode",
	})
	solve := c.Flags().Bool("solve", false, sim.T("add the balance once every side adapts, which takes minutes",
		"加上各方调整打法后的平衡性，需要几分钟").In(a.Lang))
	scenario := flags.NewScenario(c)
	const games = 50_000 // which leave under half a point to luck, where a forecast for people misses by several
	play := flags.NewPlayWith(c, games, sim.T("games for each headline figure; the whole report scales with it (default %d)",
		"每项主要数据模拟的局数；整份报告的规模随之增减（默认 %d）"))
	output := flags.NewOutput(c)
	c.Before(func() error {
		switch {
		case *solve && output.Format != reports.HTML && output.Format != reports.Text:
			return sim.T("--solve is for the host's version; write html or text, or leave it out",
				"--solve 的结果只写入导演版；请改用 html 或 text 格式，或去掉 --solve")
		case output.ForForum() && (*output.File == "" || files.IsStream(*output.File)):
			a.Warn(sim.T("the plots are left out; with -o FILE they are written beside that file", "未生成图片；加上 -o FILE，图片会存放在该文件旁边"))
		}
		return output.ClaimPictures()
	})
	return c.Does(func(ctx context.Context, names []string) error {
		setup, err := scenario.Load(names[0])
		if err != nil {
			return err
		}
		again := reportFlags(play, *solve, a.Lang, output.Format)
		return output.Study(play, func(runner sim.Runner) (reports.Report, error) {
			options := report.Options{Games: play.Span(), Solve: *solve, VerdictOnly: output.ForForum()}
			found, err := report.Run(ctx, runner, a.Catalog, setup, options)
			if err != nil && !console.Interrupted(err) {
				return reports.Report{}, scenario.WithDerivedReplay(err, names[0])
			}
			return fullreport.Report(&found, scenario.Published().CommandLine("report", names[0], again...), err != nil), err
		})
	})
}

// reportFlags returns the flags that make the same report again.
func reportFlags(play *flags.Play, solve bool, lang sim.Lang, format reports.Format) []string {
	again := []string{"--games", strconv.FormatInt(play.Games, 10), "--seed", strconv.FormatUint(play.Seed, 10)}
	if solve {
		again = append(again, "--solve")
	}
	return append(again, "--lang", [...]string{sim.English: "en", sim.Chinese: "zh"}[lang], "--format", string(format))
}

package cli

import (
	"cmp"
	"context"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study"
)

func reportCommand(a *app) *command {
	c := a.newCommand(manual{
		use:     "report SCENARIO",
		summary: sim.T("Put all that a host should know before the game on one page", "把开局前该知道的一切汇成一页"),
		details: sim.Verbatim("\n").Join(sim.T(
			"HTML and text are for the host. Markdown and BBCode are the players' version, with its plots beside the file that -o names.",
			"HTML 和文本是给导演看的；Markdown 和 BBCode 是玩家版，图片存放在 -o 指定的文件旁边。"), aboutScenarios),
		example: "bansha report nobles -o report.html\n" +
			"bansha report star --solve -o report.html\n" +
			"bansha report star --lang zh -o thread.bbcode",
	})
	solve := c.Flags().Bool("solve", false, sim.T("add the balance once every side adapts, which takes minutes",
		"加上各方调整打法后的平衡性，需要几分钟").In(a.lang))
	scenario := c.scenarioFlags()
	play := c.playFlagsWith(headlineGames, sim.T("games for each headline figure; the whole report scales with it (default %d)",
		"每项主要数据模拟的局数；整份报告的规模随之增减（默认 %d）"))
	output := c.outputFlags()
	c.before(func() error {
		switch {
		case *solve && output.format != reports.HTML && output.format != reports.Text:
			return sim.T("--solve is for the host's version; write html or text, or leave it out",
				"--solve 的结果只写入导演版；请改用 html 或 text 格式，或去掉 --solve")
		case output.forForum() && *output.file == "":
			a.warn(sim.T("the plots are left out; with -o FILE they are written beside that file", "未生成图片；加上 -o FILE，图片会存放在该文件旁边"))
		}
		return nil
	})
	return c.does(func(ctx context.Context, names []string) error {
		setup, err := scenario.load(names[0])
		if err != nil {
			return err
		}
		again := []string{"--games", strconv.FormatInt(play.games, 10), "--seed", strconv.FormatUint(play.seed, 10)}
		if *solve {
			again = append(again, "--solve")
		}
		again = append(again, "--lang", [...]string{sim.English: "en", sim.Chinese: "zh"}[a.lang], "--format", string(output.format))
		return output.study(play, func(runner sim.Runner) (reports.Report, error) {
			options := study.ReviewOptions{Games: play.span(), Levels: scenario.levels(setup), Solve: *solve}
			found, err := study.Review(ctx, runner, a.catalog, setup, options)
			if err != nil && !interrupted(err) {
				return reports.Report{}, scenario.withDerivedReplay(err, names[0])
			}
			return reports.Review(&found, scenario.published().commandLine("report", names[0], again...), err != nil), err
		})
	})
}

// published returns the flags for a command line that others will read, to whom this program's path means nothing.
func (f scenarioFlags) published() *scenarioFlags {
	if len(f.invocation) == 1 {
		f.invocation = []string{strings.TrimSuffix(filepath.Base(f.invocation[0]), ".exe")}
	}
	return &f
}

func (f *outputFlags) forForum() bool {
	return f.format == reports.Markdown || f.format == reports.BBCode
}

// illustrate links a forum post to its pictures, if it goes to a file beside which they can be saved.
func (f *outputFlags) illustrate(report reports.Report) (reports.Report, map[string]reports.Report) {
	if _, old := resolve(*f.file); !f.forForum() || *f.file == "" || isDevice(old) {
		return report, nil
	}
	name := filepath.Base(*f.file)
	return report.Illustrated(strings.TrimSuffix(name, filepath.Ext(name)))
}

func (f *outputFlags) savePictures(pictures map[string]reports.Report) (failure error) {
	for _, name := range slices.Sorted(maps.Keys(pictures)) {
		image, err := pictures[name].Render(reports.PNG, f.command.lang)
		if err == nil {
			err = writeFile(filepath.Join(filepath.Dir(*f.file), name), image)
		}
		failure = cmp.Or(failure, err)
	}
	return failure
}

package cli

import (
	"cmp"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/sim"
)

// extensions is the format that a file's name implies.
var extensions = map[string]reports.Format{
	"":          reports.Text,
	".txt":      reports.Text,
	".json":     reports.JSON,
	".csv":      reports.CSV,
	".md":       reports.Markdown,
	".markdown": reports.Markdown,
	".bbcode":   reports.BBCode,
	".html":     reports.HTML,
	".htm":      reports.HTML,
	".xml":      reports.JUnit,
	".png":      reports.PNG,
	".svg":      reports.SVG,
}

func formatOf(path string) reports.Format { return extensions[strings.ToLower(filepath.Ext(path))] }

// outputFlags is --format and -o, and for some commands --plot: where a report goes. The paths are checked before
// the command does anything.
type outputFlags struct {
	command *command
	formats []reports.Format // those on offer
	format  reports.Format
	file    *string // empty for standard output
	plot    *string // empty for none
}

// outputFlags offers the formats that every report has, and any more.
func (c *command) outputFlags(more ...reports.Format) *outputFlags {
	f := &outputFlags{command: c, plot: new(string)}
	f.formats = append([]reports.Format{reports.Text, reports.JSON, reports.CSV, reports.Markdown, reports.BBCode, reports.HTML}, more...)
	var names []sim.Text
	for _, format := range f.formats {
		names = append(names, sim.Verbatim(string(format)))
	}
	c.flag("--format F", sim.T("%s (default: by the extension of -o, or text)", "%s（默认看 -o 的扩展名，否则为 text）").
		With(sim.List(names...)), into(&f.format, f.parseFormat))
	c.before(f.settleFormat)
	f.file = c.outputFileFlag()
	return f
}

// outputFileFlag declares -o alone.
func (c *command) outputFileFlag() *string {
	return c.fileFlag("-o --output FILE", sim.T("write to this file, not to standard output", "写入这个文件，而不是标准输出"))
}

// fileFlag declares a flag that names a file to write, and sees beforehand that it can be written.
func (c *command) fileFlag(spelling string, help sim.Text) *string {
	path := new(string)
	c.flag(spelling, help, into(path, nonEmpty))
	c.before(func() error {
		if *path == "" {
			return nil
		}
		return c.claim(*path)
	})
	return path
}

// claim sees that the file can be written, and that no other flag names it.
func (c *command) claim(path string) error {
	full, err := filepath.Abs(path)
	if err != nil {
		return cannotWrite(path, err)
	}
	if slices.Contains(c.claimed, full) {
		return sim.T("two outputs would go to %s; give each a file of its own", "有两项输出都要写入 %s；请各用一个文件").With(path)
	}
	c.claimed = append(c.claimed, full)
	return checkWritable(path)
}

// withPlot offers --plot.
func (f *outputFlags) withPlot() *outputFlags {
	f.plot = f.command.fileFlag("--plot FILE", sim.T("also draw the result, as .png or .svg", "同时把结果画成图，.png 或 .svg"))
	f.command.before(func() error {
		if format := formatOf(*f.plot); *f.plot != "" && format != reports.PNG && format != reports.SVG {
			return sim.T("--plot: %q must end in .png or .svg", "--plot：%q 须以 .png 或 .svg 结尾").With(*f.plot)
		}
		return nil
	})
	return f
}

func (f *outputFlags) parseFormat(typed string) (reports.Format, error) {
	return choose(typed, sim.T("format", "格式"), f.formats...)
}

func (f *outputFlags) settleFormat() error {
	f.format = cmp.Or(f.format, formatOf(*f.file))
	offers := func(flag string) bool { return f.command.Flags().Lookup(flag) != nil }
	switch extension := strings.ToLower(filepath.Ext(*f.file)); {
	case slices.Contains(f.formats, f.format):
		return nil
	case (f.format == reports.PNG || f.format == reports.SVG) && offers("plot"):
		return sim.T("-o writes the result; to draw it, use `--plot %s`", "-o 写出的是结果；要画图请用 `--plot %s`").With(*f.file)
	case (extension == ".yaml" || extension == ".yml") && offers("save"):
		return sim.T("-o writes the result; to save a scenario, use `--save %s`", "-o 写出的是结果；要保存方案请用 `--save %s`").With(*f.file)
	}
	return sim.T("the extension of %q names no format of this command; use .html, .txt, .md, .bbcode, .csv or .json, or add --format",
		"从 %q 的扩展名看不出本命令能写的格式；请改用 .html、.txt、.md、.bbcode、.csv 或 .json，或加上 --format").With(*f.file)
}

// publish writes the report, its plot and its warnings. It tries all of them, whichever fails.
func (f *outputFlags) publish(report reports.Report) error {
	// By default garbage may grow as large as a big sweep's results, and double the memory that it needs.
	defer debug.SetGCPercent(debug.SetGCPercent(25))
	c := f.command
	report, pictures := f.illustrate(report)
	data, err := report.Render(f.format, c.lang)
	if err == nil {
		err = c.deliver(*f.file, data)
	}
	for _, warning := range report.Warnings() {
		c.warn(warning)
	}
	return cmp.Or(err, f.draw(report), f.savePictures(pictures))
}

func (f *outputFlags) draw(report reports.Report) error {
	if *f.plot == "" {
		return nil
	}
	image, err := report.Render(formatOf(*f.plot), f.command.lang)
	if err != nil {
		return err
	}
	return writeFile(*f.plot, image)
}

// study plays under a progress bar and publishes the report, also if the games were interrupted.
// The report is not looked at after any other error.
func (f *outputFlags) study(play *playFlags, ask func(sim.Runner) (reports.Report, error)) error {
	runner, done := play.runner()
	report, err := ask(runner)
	done()
	if err != nil && !interrupted(err) {
		return err
	}
	return cmp.Or(f.publish(report), err)
}

// deliver writes to the file, or to standard output if there is none. If the file fails, the data goes to
// standard output all the same: it may have taken hours to get.
func (a *app) deliver(path string, data []byte) error {
	var failure error
	if path != "" {
		if failure = writeFile(path, data); failure == nil {
			return nil
		}
	}
	if _, err := a.stdout.Write(data); err != nil && failure == nil {
		return cannotWrite(sim.T("standard output", "标准输出").In(a.lang), err)
	}
	return failure
}

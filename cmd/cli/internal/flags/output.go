package flags

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/bansha/bansha/cmd/cli/internal/console"
	"github.com/bansha/bansha/cmd/cli/internal/files"
	"github.com/bansha/bansha/cmd/cli/internal/values"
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

// Output is --format and -o, and for some commands --plot: where a report goes. The paths are checked before
// the command does anything.
type Output struct {
	command *console.Command
	formats []reports.Format // those on offer
	Format  reports.Format
	File    *string // empty for standard output
	plot    *string // empty for none
	bom     *bool
}

// NewOutput offers the formats that every report has, and any more.
func NewOutput(c *console.Command, more ...reports.Format) *Output {
	return newOutput(c, sim.T("%s (default: by the extension of -o, or text)", "%s（默认看 -o 的扩展名，否则为 text）"),
		func() *string { return OutputFile(c, console.Result) }, more)
}

// NewPrinting is [NewOutput] for a command whose -o names something else, and whose report always goes to standard output.
func NewPrinting(c *console.Command) *Output {
	return newOutput(c, sim.T("%s (default text)", "%s（默认 text）"), func() *string { return new(string) }, nil)
}

func newOutput(c *console.Command, help sim.Text, file func() *string, more []reports.Format) *Output {
	f := &Output{command: c, plot: new(string)}
	f.formats = append([]reports.Format{reports.Text, reports.JSON, reports.CSV, reports.Markdown, reports.BBCode, reports.HTML}, more...)
	var names []sim.Text
	for _, format := range f.formats {
		names = append(names, sim.Verbatim(string(format)))
	}
	c.Flag("--format F", help.With(sim.List(names...)), values.Into(&f.Format, f.parseFormat))
	c.Before(f.settleFormat)
	f.File = file()
	f.bom = c.Flags().Bool("bom", false, sim.T("start a CSV with the mark that Excel needs to show Chinese",
		"在 CSV 开头加上 BOM，Excel 才能正确显示中文").In(c.Lang))
	return f
}

// OutputFile declares -o alone.
func OutputFile(c *console.Command, content console.Content) *string {
	return File(c, content, "-o --output FILE", sim.T("write to this file, not to standard output", "写入这个文件，而不是标准输出"))
}

// File declares a flag that names a file to write, and sees beforehand that it can be written.
func File(c *console.Command, content console.Content, spelling string, help sim.Text) *string {
	path := new(string)
	c.Flag(spelling, help, values.Into(path, values.NonEmpty))
	c.Before(func() error {
		if *path == "" {
			return nil
		}
		return c.Claim(*path, content)
	})
	return path
}

// WithPlot offers --plot.
func (f *Output) WithPlot() *Output {
	f.plot = File(f.command, console.Result, "--plot FILE", sim.T("also draw the result, as .png or .svg", "同时把结果画成图，.png 或 .svg"))
	f.command.Before(func() error {
		if format := formatOf(*f.plot); *f.plot != "" && format != reports.PNG && format != reports.SVG {
			return sim.T("--plot: %q must end in .png or .svg", "--plot：%q 须以 .png 或 .svg 结尾").With(*f.plot)
		}
		return nil
	})
	return f
}

func (f *Output) parseFormat(typed string) (reports.Format, error) {
	return values.Choose(typed, sim.T("format", "格式"), f.formats...)
}

func (f *Output) settleFormat() error {
	f.Format = cmp.Or(f.Format, formatOf(*f.File))
	offers := func(flag string) bool { return f.command.Flags().Lookup(flag) != nil }
	switch extension := strings.ToLower(filepath.Ext(*f.File)); {
	case *f.bom && f.Format != reports.CSV:
		return sim.T("--bom is only for CSV; add `--format csv`, or leave it out", "--bom 只用于 CSV；请加上 `--format csv`，或去掉它")
	case slices.Contains(f.formats, f.Format):
		return nil
	case (f.Format == reports.PNG || f.Format == reports.SVG) && offers("plot"):
		return sim.T("-o writes the result; to draw it, use `--plot %s`", "-o 写出的是结果；要画图请用 `--plot %s`").With(*f.File)
	case (extension == ".yaml" || extension == ".yml") && offers("save"):
		return sim.T("-o writes the result; to save a scenario, use `--save %s`", "-o 写出的是结果；要保存方案请用 `--save %s`").With(*f.File)
	}
	return sim.T("the extension of %q names no format of this command; use .html, .txt, .md, .bbcode, .csv or .json, or add --format",
		"从 %q 的扩展名看不出本命令能写的格式；请改用 .html、.txt、.md、.bbcode、.csv 或 .json，或加上 --format").With(*f.File)
}

// Publish writes the report, its plot and its warnings. It tries all of them, whichever fails.
func (f *Output) Publish(report reports.Report) error {
	// By default garbage may grow as large as a big sweep's results, and double the memory that it needs.
	defer debug.SetGCPercent(debug.SetGCPercent(25))
	c := f.command
	report, pictures := f.illustrate(report)
	data, err := report.Render(f.Format, c.Lang)
	if err == nil {
		err = c.Deliver(*f.File, f.marked(data))
	}
	for _, warning := range report.Warnings {
		c.Warn(warning)
	}
	return cmp.Or(err, f.draw(report), f.savePictures(pictures))
}

// marked adds the byte order mark if it was asked for, and suggests it for a file that needs it.
func (f *Output) marked(data []byte) []byte {
	if *f.bom {
		return append([]byte("\uFEFF"), data...)
	}
	if f.Format == reports.CSV && f.savesFile() && utf8.RuneCount(data) < len(data) {
		f.command.Tell(sim.T("to open %s in Excel, write it with --bom, or its Chinese will be garbled",
			"若要用 Excel 打开 %s，请加上 --bom 重新生成，否则中文会显示为乱码").With(*f.File))
	}
	return data
}

func (f *Output) savesFile() bool { return *f.File != "" && !files.IsStream(*f.File) }

func (f *Output) draw(report reports.Report) error {
	if *f.plot == "" {
		return nil
	}
	image, err := report.Render(formatOf(*f.plot), f.command.Lang)
	if err != nil {
		return err
	}
	return files.Write(*f.plot, image)
}

// Study plays under a progress bar and publishes the report, also if the games were interrupted.
// The report is not looked at after any other error.
func (f *Output) Study(play *Play, ask func(sim.Runner) (reports.Report, error)) error {
	runner, done := play.Runner()
	report, err := ask(runner)
	done()
	if err != nil && !console.Interrupted(err) {
		return err
	}
	if err != nil && report.Empty {
		return cmp.Or(f.publishNothing(report), err)
	}
	return cmp.Or(f.Publish(report), err)
}

// publishNothing spares the files, which may hold a finished result, from a report that has none.
func (f *Output) publishNothing(report reports.Report) error {
	if *f.plot != "" {
		f.command.Tell(NotWritten(*f.plot))
		*f.plot = ""
	}
	if !f.savesFile() {
		return f.Publish(report)
	}
	f.command.Tell(NotWritten(*f.File))
	return nil
}

// NotWritten says that an interrupted command had nothing to put in the file.
func NotWritten(path string) sim.Text {
	if _, err := os.Stat(path); err == nil {
		return sim.T("nothing was finished, so %s is kept as it was", "还没有任何结果，%s 保持原样").With(path)
	}
	return sim.T("nothing was finished, so %s is not written", "还没有任何结果，未写入 %s").With(path)
}

// ForForum reports whether the format is one that players will see.
func (f *Output) ForForum() bool {
	return f.Format == reports.Markdown || f.Format == reports.BBCode
}

// illustrate links a forum post to its pictures, if it goes to a file beside which they can be saved.
func (f *Output) illustrate(report reports.Report) (reports.Report, map[string]reports.Report) {
	if !f.ForForum() || !f.savesFile() {
		return report, nil
	}
	return report.Illustrated(f.stem())
}

func (f *Output) stem() string {
	return strings.TrimSuffix(filepath.Base(*f.File), filepath.Ext(*f.File))
}

// ClaimPictures claims the files that are there already, and that a forum post's pictures may replace.
func (f *Output) ClaimPictures() error {
	if !f.ForForum() || !f.savesFile() {
		return nil
	}
	folder := filepath.Dir(*f.File)
	entries, _ := os.ReadDir(folder) // a folder that cannot be listed may still be written to
	for _, entry := range entries {
		if name := entry.Name(); strings.HasPrefix(name, f.stem()+"-") && filepath.Ext(name) == ".png" {
			if err := f.command.Claim(filepath.Join(folder, name), console.Result); err != nil {
				return err
			}
		}
	}
	return nil
}

func (f *Output) savePictures(pictures map[string]reports.Report) (failure error) {
	for _, name := range slices.Sorted(maps.Keys(pictures)) {
		image, err := pictures[name].Render(reports.PNG, f.command.Lang)
		if err == nil {
			err = files.Write(filepath.Join(filepath.Dir(*f.File), name), image)
		}
		failure = cmp.Or(failure, err)
	}
	return failure
}

package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/sim"
)

func mergeCommand(a *app) *command {
	c := a.newCommand(manual{
		use:     "merge FILE…",
		summary: sim.T("Add up shards, or runs with other seeds", "合并各个分片，或不同种子的多次模拟"),
		details: sim.T("FILE is a result of run or sweep, saved as JSON. Given one file, merge prints it in another format.",
			"FILE 是 run 或 sweep 存成 JSON 的结果。只给一个文件时，可以把它转成别的格式。"),
		example: "bansha merge shard-*.json -o all.json\nbansha merge all.json --format bbcode --plot all.png",
	})
	output := c.outputFlags().withPlot()
	return c.does(func(ctx context.Context, patterns []string) error {
		merger := reports.Merger{Catalog: a.catalog}
		for _, pattern := range patterns {
			for _, path := range filesNamed(pattern) {
				data, err := readResultFile(path)
				if err = cmp.Or(ctx.Err(), err); err == nil {
					err = merger.Add(ctx, path, data)
				}
				if err != nil {
					return err
				}
			}
		}
		return output.publish(merger.Report())
	})
}

// filesNamed expands wildcards, which Windows leaves to programs.
func filesNamed(pattern string) []string {
	if _, err := os.Stat(pattern); err != nil {
		if matches, _ := filepath.Glob(pattern); matches != nil {
			return matches
		}
	}
	return []string{pattern}
}

// maxResultSize leaves room for the largest sweep, in UTF-16.
const maxResultSize = 128 << 20

func readResultFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, cannotRead(path, err)
	}
	defer file.Close()
	var data bytes.Buffer
	if info, err := file.Stat(); err == nil {
		data.Grow(int(min(info.Size(), maxResultSize)) + bytes.MinRead)
	}
	if _, err := data.ReadFrom(io.LimitReader(file, maxResultSize+1)); err != nil {
		return nil, cannotRead(path, err)
	}
	if data.Len() > maxResultSize {
		return nil, sim.T("%s is over the limit of %d MiB; is it really a result?", "%s 超过了 %d MiB 的上限；请确认它是模拟结果").
			With(path, maxResultSize>>20)
	}
	return data.Bytes(), nil
}

func cannotRead(path string, err error) error {
	cause := sim.Explain(cmp.Or(errors.Unwrap(err), err))
	switch info, _ := os.Stat(path); {
	case info != nil && info.IsDir():
		cause = sim.T("it is a folder; name the files in it, as in `%s`", "这是文件夹；请指定其中的文件，例如 `%s`").With(filepath.Join(path, "*.json"))
	case errors.Is(err, fs.ErrNotExist):
		cause = sim.T("there is no such file; check the path", "没有这个文件；请检查路径")
	case errors.Is(err, fs.ErrPermission):
		cause = sim.T("permission denied; check the file's permissions", "没有读取权限；请检查文件权限")
	}
	return sim.T("cannot read %s: %s", "无法读取 %s：%s").With(path, cause)
}

package cli

import (
	"cmp"
	"context"

	"github.com/bansha/bansha/cmd/cli/internal/console"
	"github.com/bansha/bansha/cmd/cli/internal/files"
	"github.com/bansha/bansha/cmd/cli/internal/flags"
	"github.com/bansha/bansha/reports/merge"
	"github.com/bansha/bansha/sim"
)

func mergeCommand(a *console.App) *console.Command {
	c := a.NewCommand(console.Manual{
		Use:     "merge FILE…",
		Summary: sim.T("Add up shards, or runs with other seeds", "合并各个分片，或不同种子的多次模拟"),
		Details: sim.T("FILE is a result of run or sweep, saved as JSON. Given one file, merge prints it in another format.",
			"FILE 是 run 或 sweep 存成 JSON 的结果。只给一个文件时，可以把它转成别的格式。"),
		Example: "bansha merge shard-*.json -o all.json\nbansha merge all.json --format bbcode --plot all.png",
	})
	output := flags.NewOutput(c).WithPlot()
	return c.Does(func(ctx context.Context, patterns []string) error {
		var sum merge.Sum
		for _, pattern := range patterns {
			for _, path := range files.Matching(pattern) {
				data, err := c.ReadInput(path)
				if err = cmp.Or(ctx.Err(), err); err == nil {
					err = sum.Add(ctx, a.Catalog, path, data)
				}
				if err != nil {
					return err
				}
			}
		}
		return output.Publish(sum.Report())
	})
}

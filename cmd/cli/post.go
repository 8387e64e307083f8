package cli

import (
	"context"

	"github.com/bansha/bansha/cmd/cli/internal/console"
	"github.com/bansha/bansha/cmd/cli/internal/flags"
	"github.com/bansha/bansha/reports/post"
	"github.com/bansha/bansha/sim"
)

func postCommand(a *console.App) *console.Command {
	c := a.NewCommand(console.Manual{
		Use:     "post SCENARIO",
		Summary: sim.T("Write the opening post, and each role's private message", "生成规则帖和各身份的私信"),
		Details: flags.AboutScenarios,
		Example: "bansha post star\nbansha post mine.yaml --hide-counts --lang zh -o rules.bbcode",
	})
	hideCounts := c.Flags().Bool("hide-counts", false, sim.T("do not say how many have each role", "不公开各身份的人数").In(a.Lang))
	scenario, output := flags.NewScenario(c), flags.NewOutput(c)
	return c.Does(func(_ context.Context, names []string) error {
		setup, err := scenario.Load(names[0])
		if err != nil {
			return err
		}
		post, err := post.Report(setup, *hideCounts)
		if err != nil {
			return err
		}
		return output.Publish(post)
	})
}

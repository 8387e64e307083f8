package cli

import (
	"context"

	"github.com/bansha/bansha/cmd/cli/internal/console"
	"github.com/bansha/bansha/cmd/cli/internal/flags"
	"github.com/bansha/bansha/reports/list"
	"github.com/bansha/bansha/sim"
)

func listCommand(a *console.App) *console.Command {
	c := a.NewCommand(console.Manual{
		Use:     "list",
		Summary: sim.T("List the built-in scenarios, the crowds, the bots with their dials, and the plans", "列出内置方案、玩家群体、各机器人及其参数，以及套路"),
		Example: "bansha list",
	})
	output := flags.NewOutput(c)
	return c.Does(func(context.Context, []string) error { return output.Publish(list.Report(a.Catalog)) })
}

package cli

import (
	"context"

	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/sim"
)

func listCommand(a *app) *command {
	c := a.newCommand(manual{
		use:     "list",
		summary: sim.T("List the built-in scenarios, the bots with their dials, and the plans", "列出内置方案、各机器人及其参数，以及套路"),
		example: "bansha list",
	})
	output := c.outputFlags()
	return c.does(func(context.Context, []string) error { return output.publish(reports.List(a.catalog)) })
}

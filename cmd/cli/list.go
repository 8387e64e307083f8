package cli

import (
	"context"

	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/sim"
)

func listCommand(a *app) *command {
	c := a.newCommand(manual{
		use:     "list",
		summary: sim.T("List the built-in scenarios, and the bots with their dials", "列出内置方案，以及各机器人和它们的参数"),
		example: "bansha list",
	})
	output := c.outputFlags()
	return c.does(func(context.Context, []string) error { return output.publish(reports.List(a.catalog)) })
}

package cli

import (
	"github.com/spf13/cobra"

	"github.com/bansha/bansha/cmd/cli/internal/console"
	"github.com/bansha/bansha/sim"
)

func helpCommand(a *console.App) *console.Command {
	c := a.NewCommand(console.Manual{
		Use:     "help [COMMAND]",
		Summary: sim.T("Explain a command", "查看某个命令的用法"),
		Example: "bansha help run",
	})
	c.RunE = func(_ *cobra.Command, args []string) error {
		if topic, _, err := c.Root().Find(args); err == nil && topic.HasParent() {
			return topic.Help()
		}
		return helpOrUnknown(c.Root(), args)
	}
	return c
}

package console

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/bansha/bansha/sim"
)

// PrintHelp stands in for cobra's help page, which is English only.
func (a *App) PrintHelp(c *cobra.Command, _ []string) {
	page := c.Short + sim.T(".\n", "。\n").In(a.Lang)
	if c.Long != "" {
		page += "\n" + c.Long + "\n"
	}
	section := func(title sim.Text, body string) {
		if body != "" {
			page += "\n" + title.In(a.Lang) + "\n" + body
		}
	}
	c.InitDefaultHelpFlag() // takes in the flags of the root
	var subcommands string
	for _, sub := range c.Commands() {
		if !sub.Hidden {
			subcommands += fmt.Sprintf("  %-12s%s\n", sub.Name(), sub.Short)
		}
	}
	section(sim.T("Usage:", "用法："), "  "+usage(c)+"\n")
	section(sim.T("Commands:", "命令："), subcommands)
	section(sim.T("Examples:", "示例："), "  "+strings.ReplaceAll(c.Example, "\n", "\n  ")+"\n")
	section(sim.T("Flags:", "选项："), c.Flags().FlagUsages())
	fmt.Fprint(a.Stdout, page)
}

func usage(c *cobra.Command) string {
	if c.HasParent() {
		return Program + " " + c.Use
	}
	return c.Use
}

package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/bansha/bansha/sim"
)

func helpCommand(a *app) *command {
	c := a.newCommand(manual{
		use:     "help [COMMAND]",
		summary: sim.T("Explain a command", "查看某个命令的用法"),
		example: "bansha help run",
	})
	c.RunE = func(_ *cobra.Command, args []string) error {
		if topic, _, err := c.Root().Find(args); err == nil && topic.HasParent() {
			return topic.Help()
		}
		return helpOrUnknown(c.Root(), args)
	}
	return c
}

func (a *app) printHelp(c *cobra.Command, _ []string) {
	page := c.Short + sim.T(".\n", "。\n").In(a.lang)
	if c.Long != "" {
		page += "\n" + c.Long + "\n"
	}
	section := func(title sim.Text, body string) {
		if body != "" {
			page += "\n" + title.In(a.lang) + "\n" + body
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
	fmt.Fprint(a.stdout, page)
}

func usage(c *cobra.Command) string {
	if c.HasParent() {
		return program + " " + c.Use
	}
	return c.Use
}

package cli

import (
	"github.com/spf13/cobra"

	"github.com/bansha/bansha/cmd/cli/internal/console"
	"github.com/bansha/bansha/sim"
)

func init() { cobra.EnableCommandSorting = false }

// rootCommand returns the tree of commands, with cobra's English replaced by the user's language.
func rootCommand(a *console.App) *cobra.Command {
	root := a.NewCommand(console.Manual{
		Use: console.Program + " COMMAND",
		Summary: sim.T("bansha has bots play a forum Mafia setup to tell you how balanced it is, and referees the real game",
			"bansha 让机器人把一个版杀配置反复玩上许多局，告诉你它是否平衡；也能为真实对局做结算"),
		Example: "bansha ui\nbansha run nobles\nbansha run star --set roles.killer=3\nbansha replay star --game 0",
	})
	root.Args = cobra.ArbitraryArgs
	root.RunE = helpOrUnknown
	root.SilenceErrors, root.SilenceUsage = true, true
	root.CompletionOptions.DisableDefaultCmd = true
	root.SetOut(a.Stdout)
	root.SetErr(a.Stderr)
	root.SetFlagErrorFunc(console.ExplainFlagError)
	root.SetHelpFunc(a.PrintHelp)

	root.Version = sim.Version
	root.SetVersionTemplate(console.Program + " {{.Version}}\n")
	root.Flags().Bool("version", false, sim.T("print the version", "显示版本").In(a.Lang))
	root.PersistentFlags().BoolP("help", "h", false, sim.T("print this help", "显示本帮助").In(a.Lang))
	root.PersistentFlags().Var(console.LangOption,
		"lang", sim.T("the language (default: your system's)", "语言（默认跟随系统）").In(a.Lang))

	for _, build := range commands {
		root.AddCommand(build(a).Command)
	}
	root.SetHelpCommand(helpCommand(a).Command)
	return root.Command
}

// helpOrUnknown answers a command line that names no command, or none that exists.
func helpOrUnknown(root *cobra.Command, args []string) error {
	if len(args) > 0 {
		return console.UnknownCommand(root, args[0])
	}
	return root.Help()
}

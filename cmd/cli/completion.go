package cli

import (
	"context"

	"github.com/bansha/bansha/sim"
)

// completionCommand stands in for cobra's own, whose help and errors are English only.
func completionCommand(a *app) *command {
	c := a.newCommand(manual{
		use:     "completion SHELL",
		summary: sim.T("Print a completion script for bash, zsh, fish or powershell", "输出 bash、zsh、fish 或 powershell 的补全脚本"),
		example: "source <(bansha completion bash)",
	})
	return c.does(func(_ context.Context, args []string) error {
		shell, err := choose(args[0], sim.T("shell", "命令行环境"), "bash", "zsh", "fish", "powershell")
		switch {
		case err != nil:
			return err
		case shell == "bash":
			return c.Root().GenBashCompletionV2(a.stdout, true)
		case shell == "zsh":
			return c.Root().GenZshCompletion(a.stdout)
		case shell == "fish":
			return c.Root().GenFishCompletion(a.stdout, true)
		}
		return c.Root().GenPowerShellCompletionWithDesc(a.stdout)
	})
}

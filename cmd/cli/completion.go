package cli

import (
	"context"

	"github.com/bansha/bansha/cmd/cli/internal/console"
	"github.com/bansha/bansha/cmd/cli/internal/values"
	"github.com/bansha/bansha/sim"
)

// completionCommand stands in for cobra's own, whose help and errors are English only.
func completionCommand(a *console.App) *console.Command {
	c := a.NewCommand(console.Manual{
		Use:     "completion SHELL",
		Summary: sim.T("Print a completion script for bash, zsh, fish or powershell", "输出 bash、zsh、fish 或 powershell 的补全脚本"),
		Example: "source <(bansha completion bash)",
	})
	return c.Does(func(_ context.Context, args []string) error {
		shell, err := values.Choose(args[0], sim.T("shell", "命令行环境"), "bash", "zsh", "fish", "powershell")
		switch {
		case err != nil:
			return err
		case shell == "bash":
			return c.Root().GenBashCompletionV2(a.Stdout, true)
		case shell == "zsh":
			return c.Root().GenZshCompletion(a.Stdout)
		case shell == "fish":
			return c.Root().GenFishCompletion(a.Stdout, true)
		}
		return c.Root().GenPowerShellCompletionWithDesc(a.Stdout)
	})
}

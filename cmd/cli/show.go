package cli

import (
	"cmp"
	"context"

	"github.com/bansha/bansha/cmd/cli/internal/console"
	"github.com/bansha/bansha/cmd/cli/internal/flags"
	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
)

func showCommand(a *console.App) *console.Command {
	c := a.NewCommand(console.Manual{
		Use:     "show SCENARIO",
		Summary: sim.T("Print a scenario with all its settings, as a file to edit and run", "显示方案的全部设置，可存成文件修改后再运行"),
		Details: flags.AboutScenarios,
		Example: "bansha show star\nbansha show star --set roles.townie=8 -o mine.yaml",
	})
	scenario, file := flags.NewScenario(c), flags.SavingTo(c, flags.OutputFile(c, console.Scenario))
	return c.Does(func(_ context.Context, names []string) error {
		setup, err := scenario.Load(names[0])
		if err = cmp.Or(err, file.Spare(names[0])); err != nil {
			return err
		}
		if file.IsSource(names[0]) {
			return file.Write(names[0], setup)
		}
		return a.Deliver(*file.Path, scenarios.YAML(setup, a.Lang))
	})
}

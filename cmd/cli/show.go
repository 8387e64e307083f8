package cli

import (
	"context"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
)

func showCommand(a *app) *command {
	c := a.newCommand(manual{
		use:     "show SCENARIO",
		summary: sim.T("Print a scenario with all its settings, as a file to edit and run", "显示方案的全部设置，可存成文件修改后再运行"),
		details: aboutScenarios,
		example: "bansha show star\nbansha show star --set roles.townie=8 -o mine.yaml",
	})
	scenario, file := c.scenarioFlags(), c.outputFileFlag()
	return c.does(func(_ context.Context, names []string) error {
		setup, err := scenario.load(names[0])
		if err != nil {
			return err
		}
		return a.deliver(*file, scenarios.YAML(setup, a.lang))
	})
}

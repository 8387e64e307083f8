package cli

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study"
)

var aboutValues = sim.T("VALUES is a range (2..4), one with a step (0%..20%:5%), or a list (a,b,c). Join abilities with +.",
	"VALUES 可以是范围（2..4）、带步长的范围（0%..20%:5%）或列表（a,b,c）。多个技能用 + 连接。")

// varyFlags is --vary and --players: the axes of a grid, in the order typed.
type varyFlags struct{ typed []sim.Change }

func (c *command) varyFlags(varyHelp, playersHelp sim.Text) *varyFlags {
	f := &varyFlags{}
	c.flag("--vary PATH=VALUES", varyHelp, func(typed string) error {
		change, err := parseChange(typed)
		f.typed = append(f.typed, change)
		return err
	})
	c.flag("--players N", playersHelp, func(typed string) error {
		f.typed = append(f.typed, sim.Change{Path: study.Players, Value: typed})
		return nil
	})
	return f
}

// load returns the scenario's setup, and the axes to vary it along.
func (f *varyFlags) load(scenario *scenarioFlags, name string) (sim.Setup, []study.Axis, error) {
	base, err := scenario.load(name)
	if err != nil {
		return base, nil, err
	}
	axes := make([]study.Axis, len(f.typed))
	for i, typed := range f.typed {
		if axes[i], err = study.ParseAxis(base, typed.Path, typed.Value); err != nil {
			return base, nil, err
		}
	}
	return base, axes, nil
}

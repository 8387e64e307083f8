package flags

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/bansha/bansha/cmd/cli/internal/console"
	"github.com/bansha/bansha/cmd/cli/internal/values"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/sweep"
)

// AboutValues explains the values of --vary.
var AboutValues = sim.T("VALUES is a range (2..4), one with a step (0%..20%:5%), or a list (a,b,c). Join abilities with +.",
	"VALUES 可以是范围（2..4）、带步长的范围（0%..20%:5%）或列表（a,b,c）。多个技能用 + 连接。")

// Vary is --vary and --players: the axes of a grid, in the order typed.
type Vary struct{ Typed []sim.Change }

// NewVary declares --vary and --players, with the command's own help.
func NewVary(c *console.Command, varyHelp, playersHelp sim.Text) *Vary {
	f := &Vary{}
	c.Flag("--vary PATH=VALUES", varyHelp, func(typed string) error {
		change, err := values.Change(typed)
		f.Typed = append(f.Typed, change)
		return err
	})
	c.Flag("--players N", playersHelp, func(typed string) error {
		f.Typed = append(f.Typed, sim.Change{Path: sweep.Players, Value: typed})
		return nil
	})
	return f
}

// Load returns the scenario's setup, and the axes to vary it along.
func (f *Vary) Load(scenario *Scenario, name string) (sim.Setup, []sweep.Axis, error) {
	base, err := scenario.load(name)
	if err != nil {
		return base, nil, err
	}
	axes := make([]sweep.Axis, len(f.Typed))
	for i, typed := range f.Typed {
		if axes[i], err = sweep.ParseAxis(base, typed.Path, typed.Value); err != nil {
			return base, nil, err
		}
		if strings.HasPrefix(axes[i].Path, "table.") {
			WarnOfBareChances(scenario.command.App, "--vary "+axes[i].Path, typed.Value)
		}
	}
	scenario.warn(name, sweep.Naming(base, axes))
	warnOfIdleAxes(scenario.command.App, base, axes)
	return base, axes, nil
}

// warnOfIdleAxes tells of a setting that concerns nobody, unless another axis may deal somebody whom it does.
func warnOfIdleAxes(a *console.App, base sim.Setup, axes []sweep.Axis) {
	concerns := base.Game().Concerns
	if concerns == nil || slices.ContainsFunc(axes, func(a sweep.Axis) bool {
		return strings.HasPrefix(a.Path, "roles.") || strings.HasPrefix(a.Path, "one_of.")
	}) {
		return
	}
	for _, axis := range axes {
		if !concerns(base, axis.Path) {
			a.Warn(sim.T("--vary %s concerns nobody who is dealt, so it changes nothing", "--vary %s 与已发的身份无关，不会改变任何对局").With(axis.Path))
		}
	}
}

var number = regexp.MustCompile(`[\d.]*\d *%?`)

// WarnOfBareChances tells of a number that may have been meant as a percentage, and is not read as one: a 1 among no
// percentages and no fractions, or a fraction among percentages.
func WarnOfBareChances(a *console.App, flag, typed string) {
	typed = strings.ReplaceAll(width.Fold.String(typed), "..", ",")
	for _, bare := range number.FindAllString(typed, -1) {
		chance, err := strconv.ParseFloat(strings.TrimSpace(bare), 64)
		if err == nil && (chance == 1 && !strings.ContainsAny(typed, "%.") || 0 < chance && chance < 1 && strings.Contains(typed, "%")) {
			a.Warn(sim.T("%s: a bare %[2]g means %[3]s; if you meant `%[2]g%%`, write that", "%s：不带百分号的 %[2]g 表示 %[3]s；若指 `%[2]g%%`，请加上百分号").
				With(flag, chance, sim.Chance{}.Format(sim.Value(chance))))
		}
	}
}

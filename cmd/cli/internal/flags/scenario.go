package flags

import (
	"errors"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/bansha/bansha/cmd/cli/internal/console"
	"github.com/bansha/bansha/cmd/cli/internal/values"
	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/tweaks"
)

// AboutScenarios explains the operand SCENARIO.
var AboutScenarios = sim.T("SCENARIO is a built-in name (see `bansha list`) or the path of a YAML file.",
	"SCENARIO 是内置方案的名字（见 `bansha list`），或 YAML 文件的路径。")

// Scenario is --crowd, --bots, --set and --players: how the scenarios that a command is given become setups.
type Scenario struct {
	command    *console.Command
	invocation []string
	crowd      string
	bots       string
	players    string
	filled     sim.Change // the count of the plain role that --players last gave
	Sets       []sim.Change
}

// NewScenario declares --set, --crowd and --bots, and --players unless the command has its own.
func NewScenario(c *console.Command) *Scenario {
	f := &Scenario{command: c, invocation: c.Invocation}
	c.Flag("--set PATH=VALUE", sim.T("change a key of the scenario; may be repeated", "修改方案里的一项；可多次使用"),
		func(typed string) error {
			change, err := values.Change(typed)
			f.Sets = append(f.Sets, change)
			return err
		})
	f.declarePlayers()
	if c.Flags().Lookup("players") == nil {
		c.Flag("--players N", sim.T("the size of the table; the plain role makes up the number", "总人数；多退少补的都是普通身份"),
			values.Into(&f.players, values.NonEmpty))
	}
	return f
}

// NewPlayers declares --crowd and --bots alone, for a game whose rules are settled.
func NewPlayers(c *console.Command) *Scenario {
	f := &Scenario{command: c, invocation: c.Invocation}
	f.declarePlayers()
	return f
}

// Reseat returns the setup of a real game as the flags change it, which may be in who plays on and in nothing else.
func (f *Scenario) Reseat(setup sim.Setup) (sim.Setup, error) {
	changes := f.Changes()
	if len(changes) == 0 {
		return setup, nil
	}
	for _, change := range changes {
		switch section, _, _ := strings.Cut(setup.Canonical(change.Path), "."); {
		case change.Path == scenarios.CrowdFlag || change.Path == scenarios.BotsFlag:
		case section != "bots" && section != "table" && section != sim.CrowdPath:
			return setup, sim.T("a record has its own roles and rules, so `%s` cannot be changed", "对局记录的身份和规则是定好的，不能修改 `%s`").With(change.Path)
		}
	}
	return scenarios.Parse(f.command.Catalog, setup.Name(), scenarios.Bare(setup), changes...)
}

func (f *Scenario) declarePlayers() {
	c := f.command
	var crowds []sim.Text
	for _, crowd := range c.Catalog.Crowds {
		crowds = append(crowds, sim.T(crowd.Key, crowd.In(sim.Chinese)))
	}
	c.Flag("--crowd NAME", sim.T("who is playing: %s (default %s)", "由哪类玩家来玩：%s（默认 %s）").With(sim.List(crowds...), c.Catalog.DefaultCrowd),
		values.Into(&f.crowd, values.NonEmpty))
	c.Flag("--bots NAME", sim.T("play every faction with this bot", "所有阵营都使用这个机器人"), values.Into(&f.bots, values.NonEmpty))
}

// Changes returns what the flags do to a scenario.
func (f *Scenario) Changes() []sim.Change {
	changes := slices.Concat([]sim.Change{{Path: scenarios.CrowdFlag, Value: f.crowd}, {Path: scenarios.BotsFlag, Value: f.bots}},
		f.Sets, []sim.Change{{Path: scenarios.PlayersFlag, Value: f.players}})
	return slices.DeleteFunc(changes, func(c sim.Change) bool { return c.Value == "" && strings.HasPrefix(c.Path, "--") })
}

// and returns the flags as if more had been set.
func (f *Scenario) and(more ...sim.Change) *Scenario {
	longer := *f
	if f.players != "" { // which would undo a change to the size of the table
		longer.players, more = "", append([]sim.Change{f.filled}, more...)
	}
	longer.Sets = slices.Concat(f.Sets, more)
	return &longer
}

// Load returns the valid setup of a built-in name or a path.
func (f *Scenario) Load(name string) (sim.Setup, error) {
	setup, err := f.load(name)
	if err == nil {
		f.warn(name, setup)
	}
	return setup, err
}

// warn tells at once, before any game is played, what a host seldom means.
func (f *Scenario) warn(name string, setup sim.Setup) {
	for _, warning := range setup.Warnings() {
		f.command.Warn(sim.T("%s: %s: %s", "%s：%s：%s").With(name, warning.Path, warning.Cause))
	}
}

func (f *Scenario) load(name string) (sim.Setup, error) {
	if !scenarios.IsBuiltin(name) {
		if err := f.command.Reads(name); err != nil {
			return sim.Setup{}, err
		}
	}
	setup, warnings, err := scenarios.LoadWithWarnings(f.command.Catalog, name, f.Changes()...)
	for _, warning := range warnings {
		f.command.Warn(warning)
	}
	if err == nil && f.players != "" {
		plain := setup.Game().Settings[setup.Game().PlainRole()]
		f.filled = tweaks.Tweak{Setting: plain, To: setup.Value(plain)}.Change()
	}
	return setup, err
}

// LoadAll returns a setup for each name, or what is wrong with all of them.
func (f *Scenario) LoadAll(names []string) ([]sim.Setup, error) {
	var setups []sim.Setup
	var mistakes []sim.Text
	for _, name := range names {
		setup, err := f.Load(name)
		if err != nil && !slices.Contains(mistakes, sim.Explain(err)) {
			mistakes = append(mistakes, sim.Explain(err))
		}
		setups = append(setups, setup)
	}
	if mistakes != nil {
		return nil, sim.Verbatim("\n").Join(mistakes...)
	}
	return setups, nil
}

// CommandLine returns a command that a user can paste, on the scenario as these flags change it.
func (f *Scenario) CommandLine(verb, name string, flags ...string) string {
	if strings.HasPrefix(name, "-") {
		name = "./" + name // or it would be read as a flag
	}
	words := append(slices.Clone(f.invocation), verb, name)
	for _, change := range f.Changes() {
		if strings.HasPrefix(change.Path, "--") {
			words = append(words, change.Path, change.Value)
		} else {
			words = append(words, "--set", change.Path+"="+change.Value)
		}
	}
	return reports.CommandLine(append(words, flags...)...)
}

// WithReplay adds to a bot's failure the command that shows it, given the scenario of each job. It returns any other
// error as it is.
func (f *Scenario) WithReplay(err error, names ...string) error {
	if failure, ok := errors.AsType[*sim.BotError](err); ok {
		return f.offerReplay(failure, names[failure.Job])
	}
	return err
}

// WithDerivedReplay is [Scenario.WithReplay] for a study whose jobs all derive from one scenario.
func (f *Scenario) WithDerivedReplay(err error, name string) error {
	if failure, ok := errors.AsType[*sim.BotError](err); ok {
		derived, _ := errors.AsType[tweaks.SetupError](err)
		return f.and(derived.Changes...).offerReplay(failure, name)
	}
	return err
}

func (f *Scenario) offerReplay(failure *sim.BotError, name string) error {
	id := failure.Game
	replay := f.CommandLine("replay", name, "--seed", strconv.FormatUint(id.Seed, 10), "--game", strconv.FormatInt(id.Number, 10))
	return sim.T("%s\nTo see that game:\n  %s", "%s\n查看这一局：\n  %s").With(failure, replay)
}

// Published returns the flags for a command line that others will read, to whom this program's path means nothing.
func (f Scenario) Published() *Scenario {
	if len(f.invocation) == 1 {
		f.invocation = []string{strings.TrimSuffix(filepath.Base(f.invocation[0]), ".exe")}
	}
	return &f
}

// Seating returns the flags with all that they say of bots replaced.
func (f Scenario) Seating(bots []sim.Change) *Scenario {
	aboutBots := func(c sim.Change) bool {
		section, _, _ := strings.Cut(c.Path, ".")
		return strings.HasPrefix(strings.ToLower(c.Path), "bots") || section == "机器人"
	}
	f.bots, f.Sets = "", append(slices.DeleteFunc(slices.Clone(f.Sets), aboutBots), bots...)
	return &f
}

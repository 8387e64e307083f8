package cli

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study"
)

var aboutScenarios = sim.T("SCENARIO is a built-in name (see `bansha list`) or the path of a YAML file.",
	"SCENARIO 是内置方案的名字（见 `bansha list`），或 YAML 文件的路径。")

// scenarioFlags is --bots and --set: how the scenarios that a command is given become setups.
type scenarioFlags struct {
	catalog    sim.Catalog
	invocation []string
	bots       string
	sets       []sim.Change
}

func (c *command) scenarioFlags() *scenarioFlags {
	f := &scenarioFlags{catalog: c.catalog, invocation: c.invocation}
	c.flag("--set PATH=VALUE", sim.T("change a key of the scenario; may be repeated", "修改方案里的一项；可多次使用"),
		func(typed string) error {
			change, err := parseChange(typed)
			f.sets = append(f.sets, change)
			return err
		})
	c.flag("--bots NAME", sim.T("play every faction with this bot", "所有阵营都使用这个机器人"), into(&f.bots, nonEmpty))
	return f
}

// changes returns what the flags do to a scenario.
func (f *scenarioFlags) changes() []sim.Change {
	if f.bots == "" {
		return f.sets
	}
	return slices.Concat([]sim.Change{{Path: "bots", Value: f.bots}}, f.sets)
}

// and returns the flags as if more had been set.
func (f *scenarioFlags) and(more ...sim.Change) *scenarioFlags {
	longer := *f
	longer.sets = slices.Concat(f.sets, more)
	return &longer
}

// load returns the valid setup of a built-in name or a path.
func (f *scenarioFlags) load(name string) (sim.Setup, error) {
	changes := f.changes()
	if f.bots != "" {
		changes[0].Path = scenarios.BotsFlag
	}
	return scenarios.Load(f.catalog, name, changes...)
}

// loadAll returns a setup for each name, or what is wrong with all of them.
func (f *scenarioFlags) loadAll(names []string) ([]sim.Setup, error) {
	var setups []sim.Setup
	var mistakes []sim.Text
	for _, name := range names {
		setup, err := f.load(name)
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

// commandLine returns a command that a user can paste, on the scenario as these flags change it.
func (f *scenarioFlags) commandLine(verb, name string, flags ...string) string {
	if strings.HasPrefix(name, "-") {
		name = "./" + name // or it would be read as a flag
	}
	words := append(slices.Clone(f.invocation), verb, name)
	if f.bots != "" {
		words = append(words, "--bots", f.bots)
	}
	for _, change := range f.sets {
		words = append(words, "--set", change.Path+"="+change.Value)
	}
	words = append(words, flags...)
	for i, word := range words {
		if !shellSafe.MatchString(word) {
			words[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(words, " ")
}

var shellSafe = regexp.MustCompile(`^[\pL\pN_./=%+:-]+$`)

// withReplay adds to a bot's failure the command that shows it, given the scenario of each job. It returns any other
// error as it is.
func (f *scenarioFlags) withReplay(err error, names ...string) error {
	if failure, ok := errors.AsType[*sim.BotError](err); ok {
		return f.offerReplay(failure, names[failure.Job])
	}
	return err
}

// withDerivedReplay is withReplay for a study whose jobs all derive from one scenario.
func (f *scenarioFlags) withDerivedReplay(err error, name string) error {
	if failure, ok := errors.AsType[*sim.BotError](err); ok {
		derived, _ := errors.AsType[study.SetupError](err)
		return f.and(derived.Changes...).offerReplay(failure, name)
	}
	return err
}

func (f *scenarioFlags) offerReplay(failure *sim.BotError, name string) error {
	id := failure.Game
	replay := f.commandLine("replay", name, "--seed", strconv.FormatUint(id.Seed, 10), "--game", strconv.FormatInt(id.Number, 10))
	return sim.T("%s\nTo see that game:\n  %s", "%s\n查看这一局：\n  %s").With(failure, replay)
}

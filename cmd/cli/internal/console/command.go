package console

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/bansha/bansha/sim"
)

// A Command is a cobra command that speaks the user's language.
type Command struct {
	*cobra.Command
	*App
	checks  []func() error
	outputs []output
}

// A Manual is a command's help.
type Manual struct {
	Use     string // its name and operands: "run SCENARIO…" takes one or more, "show SCENARIO" one, "list" none
	Summary sim.Text
	Details sim.Text
	Example string // command lines, one to a line
}

// NewCommand returns a command with that help, and no flags yet.
func (a *App) NewCommand(m Manual) *Command {
	c := &cobra.Command{Use: m.Use, Short: m.Summary.In(a.Lang), Long: m.Details.In(a.Lang), Example: m.Example}
	c.Flags().SortFlags = false
	c.Args = checkOperands
	return &Command{Command: c, App: a}
}

// checkOperands holds a command to its usage line.
func checkOperands(c *cobra.Command, args []string) error {
	_, operand, takesOne := strings.Cut(c.Use, " ")
	most := 0
	if takesOne {
		most = 1
	}
	switch example, _, _ := strings.Cut(c.Example, "\n"); {
	case takesOne && len(args) == 0 && !strings.HasPrefix(operand, "["):
		return sim.T("`%s` needs a %s, as in `%s`", "`%s` 需要指定 %s，例如 `%s`").
			With(c.Name(), strings.TrimSuffix(operand, "…"), example)
	case len(args) > most && !strings.HasSuffix(operand, "…"):
		return sim.T("%q is one word too many; the usage is `%s`", "多出了 %q；用法是 `%s`").With(args[most], usage(c))
	}
	return nil
}

// Does sets what the command does with its operands, once its flags are read.
func (c *Command) Does(action func(ctx context.Context, args []string) error) *Command {
	c.RunE = func(_ *cobra.Command, args []string) error {
		for _, check := range c.checks {
			if err := check(); err != nil {
				return err
			}
		}
		return action(c.Context(), args)
	}
	return c
}

// Flag declares a flag that takes a value, spelt as in the help: "--games N" or "-o --output FILE".
func (c *Command) Flag(spelling string, help sim.Text, set func(typed string) error) {
	words := strings.Fields(spelling)
	var letter string
	if len(words) == 3 {
		letter, words = words[0][1:], words[1:]
	}
	c.Flags().VarP(option{words[1], set}, words[0][2:], letter, help.In(c.Lang))
}

// Given reports whether the flag is on the command line.
func (c *Command) Given(name string) bool { return c.Flags().Changed(name) }

// Excludes refuses two flags together.
func (c *Command) Excludes(a, b string) {
	c.Before(func() error {
		if c.Given(a) && c.Given(b) {
			return sim.T("give --%s or --%s, not both", "--%s 和 --%s 只能用一个").With(a, b)
		}
		return nil
	})
}

// Before adds a check that is made once the flags are read, and before the command does anything.
func (c *Command) Before(check func() error) { c.checks = append(c.checks, check) }

// An option is a flag's value, as pflag wants it. Its help states its default.
type option struct {
	placeholder string
	set         func(typed string) error
}

func (o option) Set(typed string) error { return o.set(typed) }
func (o option) Type() string           { return o.placeholder }
func (option) String() string           { return "" }

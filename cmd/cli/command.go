package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/bansha/bansha/sim"
)

// A command is a cobra command that speaks the user's language.
type command struct {
	*cobra.Command
	*app
	checks  []func() error
	claimed []string // the files that it will write
}

// A manual is a command's help.
type manual struct {
	use     string // its name and operands: "run SCENARIO…" takes one or more, "show SCENARIO" one, "list" none
	summary sim.Text
	details sim.Text
	example string // command lines, one to a line
}

func (a *app) newCommand(m manual) *command {
	c := &cobra.Command{Use: m.use, Short: m.summary.In(a.lang), Long: m.details.In(a.lang), Example: m.example}
	c.Flags().SortFlags = false
	c.Args = checkOperands
	return &command{Command: c, app: a}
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

// does sets what the command does with its operands, once its flags are read.
func (c *command) does(action func(ctx context.Context, args []string) error) *command {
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

// flag declares a flag that takes a value, spelt as in the help: "--games N" or "-o --output FILE".
func (c *command) flag(spelling string, help sim.Text, set func(typed string) error) {
	words := strings.Fields(spelling)
	var letter string
	if len(words) == 3 {
		letter, words = words[0][1:], words[1:]
	}
	c.Flags().VarP(option{words[1], set}, words[0][2:], letter, help.In(c.lang))
}

// given reports whether the flag is on the command line.
func (c *command) given(name string) bool { return c.Flags().Changed(name) }

// excludes refuses two flags together.
func (c *command) excludes(a, b string) {
	c.before(func() error {
		if c.given(a) && c.given(b) {
			return sim.T("give --%s or --%s, not both", "--%s 和 --%s 只能用一个").With(a, b)
		}
		return nil
	})
}

// before adds a check that is made once the flags are read, and before the command does anything.
func (c *command) before(check func() error) { c.checks = append(c.checks, check) }

// into returns the setter of a flag that is parsed into a variable.
func into[V any](variable *V, parse func(typed string) (V, error)) func(string) error {
	return func(typed string) (err error) {
		*variable, err = parse(typed)
		return err
	}
}

// An option is a flag's value, as pflag wants it. Its help states its default.
type option struct {
	placeholder string
	set         func(typed string) error
}

func (o option) Set(typed string) error { return o.set(typed) }
func (o option) Type() string           { return o.placeholder }
func (option) String() string           { return "" }

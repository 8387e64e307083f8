package console

import (
	"errors"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/bansha/bansha/cmd/cli/internal/values"
	"github.com/bansha/bansha/sim"
)

// ExplainFlagError retells pflag's errors.
func ExplainFlagError(c *cobra.Command, err error) error {
	if e, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		cause := sim.T("it takes no value", "它不带值")
		if _, ours := e.GetFlag().Value.(option); ours {
			cause = sim.Explain(e.Unwrap())
		}
		return sim.T("--%s: %s", "--%s：%s").With(e.GetFlag().Name, cause)
	}
	if e, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return sim.T("--%[1]s needs a value: --%[1]s %[2]s", "--%[1]s 需要一个值：--%[1]s %[2]s").
			With(e.GetFlag().Name, e.GetFlag().Value.Type())
	}
	if e, ok := errors.AsType[*pflag.NotExistError](err); ok {
		return unknownFlag(c, e)
	}
	if e, ok := errors.AsType[*pflag.InvalidSyntaxError](err); ok {
		return sim.T("%q is not a flag; write one as `--name value`", "%q 不是选项；请写成 `--名称 值`").With(e.GetSpecifiedFlag())
	}
	return err
}

func unknownFlag(c *cobra.Command, e *pflag.NotExistError) error {
	if words := c.Flags().Args(); !c.HasParent() && len(words) > 0 {
		return UnknownCommand(c, words[0]) // the flag is only unknown because the command is
	}
	typed := "--" + e.GetSpecifiedName()
	if letters := e.GetSpecifiedShortnames(); letters != "" {
		typed = "-" + letters
	}
	var names []string
	c.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, "--"+f.Name) })
	return unknown(typed, sim.T("flag", "选项"), names)
}

// UnknownCommand says that the root has no such command, and which may have been meant.
func UnknownCommand(root *cobra.Command, typed string) error {
	var names []string
	for _, c := range root.Commands() {
		if !c.Hidden {
			names = append(names, c.Name())
		}
	}
	return unknown(typed, sim.T("command", "命令"), names)
}

// unknown says that what was typed is none of the names, and which may have been meant.
func unknown(typed string, noun sim.Text, names []string) error {
	name, err := values.Choose(typed, noun, names...)
	if err == nil { // it differs in case or width alone, which cobra does not forgive
		return sim.T("write %q as `%s`", "请把 %q 写成 `%s`").With(typed, name)
	}
	return err
}

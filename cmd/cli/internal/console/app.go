package console

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/bansha/bansha/cmd/cli/internal/files"
	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/sim"
)

// Program is the name of the command.
const Program = "bansha"

// An App is what every command needs.
type App struct {
	Invocation     []string // the words that start the program, for commands that a user can paste
	Catalog        sim.Catalog
	Stdout, Stderr io.Writer
	Lang           sim.Lang
}

// Tell writes a message to standard error.
func (a *App) Tell(message sim.Text) {
	fmt.Fprintf(a.Stderr, "%s: %s\n", Program, reports.Printable(message.In(a.Lang)))
}

// Warn writes a warning to standard error.
func (a *App) Warn(message sim.Text) { a.Tell(sim.T("warning: %s", "警告：%s").With(message)) }

// Deliver writes to the file, or to standard output for none or "-". If the file fails, the data goes to
// standard output all the same: it may have taken hours to get.
func (a *App) Deliver(path string, data []byte) error {
	var failure error
	if path != "" && path != "-" {
		if failure = files.Write(path, data); failure == nil {
			return nil
		}
	}
	if _, err := a.Stdout.Write(data); err != nil && failure == nil {
		return files.CannotWrite(sim.T("standard output", "标准输出").In(a.Lang), err)
	}
	return failure
}

// Interrupted reports whether err says only that the games were cut short.
func Interrupted(err error) bool {
	return errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded)
}

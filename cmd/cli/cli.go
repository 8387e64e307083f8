// Package cli is the bansha command line. It is a package so that a program can offer it with bots of its own:
//
//	func main() { cli.Main(strategies.Catalog().With(myBot)) }
//
// Each command is one file: flags in, a study, a report out.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/sim"
)

// commands is every command, in the order of the help.
var commands = []func(*app) *command{
	listCommand,
	showCommand,
	runCommand,
	replayCommand,
	sweepCommand,
	tuneCommand,
	rulingsCommand,
	checkCommand,
	solveCommand,
	reportCommand,
	mergeCommand,
	completionCommand,
}

// Main runs the process's command line with the catalog's games and bots, and exits.
func Main(catalog sim.Catalog) {
	cobra.MousetrapHelpText, cobra.MousetrapDisplayDuration = onDoubleClick.In(chooseLang(nil)), 0
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	context.AfterFunc(ctx, stop)   // so that a second Ctrl-C kills
	signal.Ignore(syscall.SIGPIPE) // so that a closed pipe does not replace the exit status
	os.Exit(runAs(ctx, invocation(os.Args[0]), catalog, os.Stdout, os.Stderr, os.Args[1:]))
}

// onDoubleClick is what Windows shows, until Enter is pressed, if the program is started from a folder's window.
var onDoubleClick = sim.T(
	"bansha runs in a terminal. Type `cmd` in this folder's address bar, press Enter, and then try:\n\n  bansha report nobles -o report.html\n\n",
	"bansha 要在命令行里运行。请在这个文件夹的地址栏输入 `cmd` 并回车，然后试试：\n\n  bansha report nobles -o report.html\n\n")

// Run runs one command line, given without the program's name, and returns its exit status. Cancelling ctx does
// what Ctrl-C does.
func Run(ctx context.Context, catalog sim.Catalog, stdout, stderr io.Writer, args []string) int {
	return runAs(ctx, []string{program}, catalog, stdout, stderr, args)
}

func runAs(ctx context.Context, invocation []string, catalog sim.Catalog, stdout, stderr io.Writer, args []string) int {
	a := &app{invocation: invocation, catalog: catalog, stdout: pipe{stdout}, stderr: stderr, lang: chooseLang(args)}
	err := catalog.Validate()
	if err == nil {
		root := a.root()
		root.SetArgs(append([]string{}, args...)) // given nil, cobra would read os.Args
		err = root.ExecuteContext(ctx)
	}
	return int(a.conclude(err))
}

// An app is what every command needs.
type app struct {
	invocation     []string // the words that start the program, for commands that a user can paste
	catalog        sim.Catalog
	stdout, stderr io.Writer
	lang           sim.Lang
}

// A status is an exit status. As an error, it ends a command that has already said why.
type status int

const (
	statusDone        status = 0
	statusOutside     status = 1
	statusError       status = 2
	statusUndecided   status = 3
	statusInterrupted status = 130
)

func (s status) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// conclude tells the user of err, if need be, and returns the status to exit with.
func (a *app) conclude(err error) status {
	if err == nil {
		return statusDone
	}
	if s, ok := errors.AsType[status](err); ok {
		return s
	}
	if interrupted(err) {
		a.tell(sim.T("interrupted", "已中断"))
		return statusInterrupted
	}
	a.tell(sim.Explain(err))
	return statusError
}

// interrupted reports whether err says only that the games were cut short.
func interrupted(err error) bool {
	return errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded)
}

// tell writes a message to standard error.
func (a *app) tell(message sim.Text) {
	fmt.Fprintf(a.stderr, "%s: %s\n", program, reports.Printable(message.In(a.lang)))
}

func (a *app) warn(message sim.Text) { a.tell(sim.T("warning: %s", "警告：%s").With(message)) }

// A pipe is a writer whose reader may leave early, as head does, without that being an error.
type pipe struct{ io.Writer }

func (p pipe) Write(data []byte) (int, error) {
	n, err := p.Writer.Write(data)
	if readerLeft(err) {
		return len(data), nil
	}
	return n, err
}

// Package cli is the bansha command line. It is a package so that a program can offer it with bots of its own:
//
//	func main() { cli.Main(strategies.Catalog().With(myBot)) }
//
// Each command is one file: flags in, a study, a report out.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/inconshreveable/mousetrap"

	"github.com/bansha/bansha/cmd/cli/internal/console"
	"github.com/bansha/bansha/sim"
)

// commands is every command, in the order of the help.
var commands = []func(*console.App) *console.Command{
	uiCommand,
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
	postCommand,
	dealCommand,
	hostCommand,
	oddsCommand,
	mergeCommand,
	fitCommand,
	completionCommand,
}

// Main runs the process's command line with the catalog's games and bots, and exits.
func Main(catalog sim.Catalog) {
	signal.Ignore(syscall.SIGPIPE) // so that a closed pipe does not replace the exit status
	run := func(args []string) int {
		return runAs(untilSignalled(), console.Invocation(os.Args[0]), catalog, os.Stdout, os.Stderr, args)
	}
	if mousetrap.StartedByExplorer() {
		os.Exit(onDoubleClick(run, os.Args[1:], os.Stdin, os.Stderr))
	}
	exit(run(os.Args[1:]))
}

// Run runs one command line, given without the program's name, and returns its exit status. Cancelling ctx does
// what Ctrl-C does.
func Run(ctx context.Context, catalog sim.Catalog, stdout, stderr io.Writer, args []string) int {
	return runAs(ctx, []string{console.Program}, catalog, stdout, stderr, args)
}

func runAs(ctx context.Context, invocation []string, catalog sim.Catalog, stdout, stderr io.Writer, args []string) int {
	a := &console.App{Invocation: invocation, Catalog: catalog, Stdout: console.Pipe{Writer: stdout}, Stderr: stderr, Lang: console.ChooseLang(args)}
	err := catalog.Validate()
	if err == nil {
		root := rootCommand(a)
		root.SetArgs(append([]string{}, args...)) // given nil, cobra would read os.Args
		err = root.ExecuteContext(ctx)
	}
	return int(conclude(ctx, a, err))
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
func conclude(ctx context.Context, a *console.App, err error) status {
	if err == nil {
		return statusDone
	}
	if s, ok := errors.AsType[status](err); ok {
		return s
	}
	if console.Interrupted(err) {
		a.Tell(sim.T("interrupted", "已中断"))
		signalled, _ := errors.AsType[status](context.Cause(ctx))
		return cmp.Or(signalled, statusInterrupted)
	}
	a.Tell(sim.Explain(err))
	return statusError
}

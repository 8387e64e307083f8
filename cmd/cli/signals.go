package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// untilSignalled returns a context that Ctrl-C, SIGTERM or SIGHUP cancels. Its cause is the usual status for the signal.
func untilSignalled() context.Context {
	ctx, cancel := context.WithCancelCause(context.Background())
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		cancel(status(128 + (<-signals).(syscall.Signal)))
		// A second Ctrl-C kills. Programs such as timeout send their signal twice at once, which must not.
		time.Sleep(200 * time.Millisecond)
		signal.Reset(os.Interrupt)
	}()
	return ctx
}

// exit ends the process. After a signal it dies by that signal, where the system allows, since a shell's loop stops for nothing less.
func exit(status int) {
	if sig := syscall.Signal(status - 128); sig == syscall.SIGINT || sig == syscall.SIGTERM || sig == syscall.SIGHUP {
		signal.Reset(sig)
		if self, err := os.FindProcess(os.Getpid()); err == nil && self.Signal(sig) == nil {
			time.Sleep(time.Second) // for it to arrive
		}
	}
	os.Exit(status)
}

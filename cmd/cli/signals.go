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

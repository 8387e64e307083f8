package web_test

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/bansha/bansha/cmd/cli"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/strategies"
)

const (
	// few is the flags for figures that are soon final, and endless those for work that never ends by itself.
	few     = " --games 400 --seed 7 --workers 1"
	endless = " --games 1e11 --workers 1"
	// patience is how long a test waits for anything. Only a failure takes so long.
	patience = 90 * time.Second
)

// A program is a running `bansha ui`.
type program struct {
	address string
	quit    func()
}

// start runs `bansha ui` until the test ends.
func start(t *testing.T, flags string) program { return startWith(t, strategies.Catalog(), flags) }

func startWith(t *testing.T, catalog sim.Catalog, flags string) program {
	return launchWith(t, catalog, "--lang en "+flags)
}

// launchWith leaves the language to the program.
func launchWith(t *testing.T, catalog sim.Catalog, flags string) program {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	output, stdout := io.Pipe()
	var stderr bytes.Buffer
	var running sync.WaitGroup
	running.Go(func() {
		cli.Run(ctx, catalog, stdout, &stderr, strings.Fields("ui --no-open --port 0 --folder "+t.TempDir()+" "+flags))
		stdout.Close()
	})
	p := program{quit: func() { cancel(); output.Close(); running.Wait() }}
	t.Cleanup(p.quit)
	first, _ := bufio.NewReader(output).ReadString('\n')
	if p.address = regexp.MustCompile(`http://127\.0\.0\.1:\d+/`).FindString(first); p.address == "" {
		p.quit()
		t.Fatalf("no address in %q: %s", first, &stderr)
	}
	return p
}

func (p program) port() string {
	return strings.Trim(p.address[strings.LastIndex(p.address, ":"):], ":/")
}

// eventually reports whether the condition comes to hold.
func eventually(holds func() bool) bool {
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}

func wantIn(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if part == "" || !strings.Contains(text, part) {
			t.Errorf("no %q in:\n%s", part, text)
		}
	}
}

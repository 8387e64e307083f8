package cli_test

import (
	"bytes"
	"context"
	"net"
	"strconv"
	"strings"
	"testing"

	"github.com/bansha/bansha/cmd/cli"
	"github.com/bansha/bansha/strategies"
)

// The page itself is tested in internal/web.
func TestUIStartsOrSaysWhyNot(t *testing.T) {
	taken, err := net.Listen("tcp4", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	interrupted, interrupt := context.WithCancel(t.Context())
	interrupt()
	for _, c := range []struct {
		line, want string
		status     int
	}{
		{"star --port 0", "bansha is at http://127.0.0.1:", 130},
		{"--port " + strconv.Itoa(taken.Addr().(*net.TCPAddr).Port), "try `--port 0`", 2},
		{"--port 65536", "over the limit of 65535", 2},
		{"--players 12", "name one", 2},
		{"stra", "did you mean `star`", 2},
	} {
		var output bytes.Buffer
		status := cli.Run(interrupted, strategies.Catalog(), &output, &output, strings.Fields("ui --no-open --lang en "+c.line))
		if first, _, _ := strings.Cut(output.String(), "\n"); status != c.status || !strings.Contains(first, c.want) {
			t.Errorf("%s: exit status %d: %s", c.line, status, &output)
		}
	}
}

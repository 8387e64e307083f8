package cli

import (
	"bytes"
	"os"
	"testing"

	"github.com/bansha/bansha/strategies"
)

func TestAClosedPipeEndsQuietly(t *testing.T) {
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer w.Close()
	r.Close()
	var stderr bytes.Buffer
	if status := Run(t.Context(), strategies.Catalog(), w, &stderr, []string{"list"}); status != 0 || stderr.Len() > 0 {
		t.Errorf("exit status %d: %s", status, &stderr)
	}
}

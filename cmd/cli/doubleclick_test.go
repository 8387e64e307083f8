package cli

import (
	"bytes"
	"slices"
	"strings"
	"testing"
)

func TestADoubleClickServesThePage(t *testing.T) {
	const file = "testdata/verdicts.yaml"
	for _, c := range []struct{ given, want []string }{
		{nil, []string{"ui"}},
		{[]string{file}, []string{"ui", file}},
		{[]string{"ui", "--lang", "zh"}, []string{"ui", "--lang", "zh"}},
	} {
		for exit, waits := range map[status]bool{statusInterrupted: false, statusError: true} {
			var ran []string
			var screen bytes.Buffer
			keyboard := strings.NewReader("\n")
			got := onDoubleClick(func(args []string) int { ran = args; return int(exit) }, c.given, keyboard, &screen)
			if !slices.Equal(ran, c.want) || got != int(exit) || (keyboard.Len() == 0) != waits || (screen.Len() > 0) != waits {
				t.Errorf("%q with %v: ran %q, said %q, and exited with %d", c.given, exit, ran, &screen, got)
			}
		}
	}
}

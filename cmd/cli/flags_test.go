package cli_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// TestNoFlagIsGone holds the flags against the list of those that users may rely on. With -update it adds new ones to
// the list, and never takes any off.
func TestNoFlagIsGone(t *testing.T) {
	const list = "testdata/flags.txt"
	data, err := os.ReadFile(list)
	if err != nil {
		t.Fatal(err)
	}
	promised, offered := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' }), flagsOffered(t)
	for _, line := range promised {
		if !slices.Contains(offered, line) {
			t.Errorf("gone: %s", line)
		}
	}
	added := slices.DeleteFunc(offered, func(line string) bool { return slices.Contains(promised, line) })
	switch {
	case *update:
		all := slices.Sorted(slices.Values(append(promised, added...)))
		if err := os.WriteFile(list, []byte(strings.Join(all, "\n")+"\n"), 0o666); err != nil {
			t.Fatal(err)
		}
	case len(added) > 0:
		t.Errorf("these must work for good once released; run with -update:\n%s", strings.Join(added, "\n"))
	}
}

func flagsOffered(t *testing.T) (lines []string) {
	flag := regexp.MustCompile(`(?m)^ +((?:-\w, )?--[\w-]+)`)
	for _, command := range commandNames(t) {
		for _, match := range flag.FindAllSubmatch(bansha(t, command+" --help"), -1) {
			lines = append(lines, fmt.Sprintf("bansha %s %s", command, match[1]))
		}
	}
	return lines
}

package reports

import (
	"regexp"
	"strings"
)

var shellSafe = regexp.MustCompile(`^[\pL\pN★_./=%+:-]+$`)

// CommandLine returns the words as a POSIX shell would need them, whatever a host's names have put in them.
func CommandLine(words ...string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		if quoted[i] = word; !shellSafe.MatchString(word) {
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(quoted, " ")
}

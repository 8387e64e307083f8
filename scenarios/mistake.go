package scenarios

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/bansha/bansha/sim"
)

// maxMistakes is where reading stops. A file with so many is no scenario, and aliases could make them endless.
const maxMistakes = 100

// A place is where something was set.
type place struct {
	path string // canonical; empty for the file as a whole
	line int    // from 1; 0 if there is none
	flag string // the flag that made the change, such as "--set roles.cop"; empty for the file
}

// A mistake is one thing to put right.
type mistake struct {
	place
	cause sim.Text
}

// A refusal is the error that lists a scenario's mistakes.
type refusal struct {
	origin   string
	mistakes []mistake
}

// refuse returns the error for one mistake in a file or folder as a whole.
func refuse(origin string, cause sim.Text) error { return refusal{origin, []mistake{{cause: cause}}} }

func (r refusal) Error() string { return r.In(sim.English) }

// In tells the mistakes one to a line: the file's from the top, then those of the changes.
func (r refusal) In(lang sim.Lang) string {
	var lines []string
	for _, m := range slices.SortedStableFunc(slices.Values(r.mistakes), inReadingOrder) {
		lines = append(lines, m.tell(r.origin).In(lang))
	}
	if len(r.mistakes) >= maxMistakes {
		lines = append(lines, sim.T("stopped after %d mistakes", "错误已达 %d 处，不再继续检查").With(maxMistakes).In(lang))
	}
	return strings.Join(lines, "\n")
}

func inReadingOrder(a, b mistake) int {
	switch {
	case (a.flag == "") == (b.flag == ""):
		return cmp.Compare(a.line, b.line)
	case a.flag != "":
		return 1
	}
	return -1
}

func (m mistake) tell(origin string) sim.Text {
	parts := []sim.Text{sim.Verbatim(printable(origin))}
	if m.line > 0 {
		parts[0] = sim.T("%s:%d", "%s 第 %d 行").With(parts[0], m.line)
	}
	if m.flag != "" {
		parts = append(parts, sim.Verbatim(m.flag))
	} else if m.path != "" {
		parts = append(parts, sim.Verbatim(printable(m.path)))
	}
	return sim.T(": ", "：").Join(append(parts, m.cause)...)
}

// printable quotes a user's words if they would break the line or drive the terminal.
func printable(s string) string {
	if strings.ContainsFunc(s, func(r rune) bool { return !strconv.IsGraphic(r) }) {
		return strconv.QuoteToGraphic(s)
	}
	return s
}

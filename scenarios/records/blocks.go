package records

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/bansha/bansha/sim"
)

var (
	lineEnd  = regexp.MustCompile("\r\n?|\n")
	keyLine  = regexp.MustCompile(`^([^\s\pZ#:：][^:：]*)[:：](.*)$`)
	opensOne = regexp.MustCompile(`^[\s\pZ]*(?:[|｜][-+]?)?[\s\pZ]*(#.*)?$`)
)

// asBlocks makes YAML of blocks as hosts type and paste them, line for line: with any indent or none, and with or without the `|`.
// A scenario keeps its own indents.
func asBlocks(text string) string {
	lines := lineEnd.Split(text, -1)
	var inBlock, inScenario bool
	for i, line := range lines {
		switch key := keyLine.FindStringSubmatch(line); {
		case key != nil:
			opening := opensOne.FindStringSubmatch(key[2])
			_, isOther := sim.Lookup(key[1], sim.Text{}, []sim.Term{scenarioKey})
			inScenario, inBlock = isOther == nil, opening != nil && (strings.ContainsAny(key[2], "|｜") || !startsList(lines[i+1:]))
			if inBlock {
				lines[i] = strings.TrimSpace(key[1] + ": | " + opening[1])
			}
		case inBlock && inScenario:
			indent := len(line) - len(strings.TrimLeft(line, "\t\u3000"))
			lines[i] = strings.NewReplacer("\t", "  ", "\u3000", "  ").Replace(line[:indent]) + line[indent:]
		case inBlock:
			lines[i] = strings.TrimRightFunc("  "+strings.TrimLeftFunc(line, unicode.IsSpace), unicode.IsSpace)
		}
	}
	return strings.Join(lines, "\n")
}

func startsList(lines []string) bool {
	for _, line := range lines {
		if words := strings.TrimSpace(line); words != "" {
			return strings.HasPrefix(words, "- ")
		}
	}
	return false
}

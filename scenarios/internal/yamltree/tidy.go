package yamltree

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// tidy turns what a host typed into the YAML that was meant, line for line. Full-width characters become ASCII,
// tabs become spaces, a key's colon gets its space, and comments and the version go. Free text and whatever stands in
// quotes stay as they are.
func tidy(text string, freeText FreeText) (tidied string, cut []int, marks int) {
	t := tidier{rest: text, freeText: freeText}
	for t.rest != "" {
		t.step()
	}
	return t.out.String(), t.cutLines, countMarks(t.out.String()) - t.inBlocks
}

type tidier struct {
	rest      string
	out       strings.Builder
	freeText  FreeText
	keys      []string // the current entry's, after those that it stands under
	levels    []level  // of each of them
	depth     int      // the brackets that are open
	lineStart int      // where the current line begins in out
	inBlocks  int      // the marks that are only text, under a key at the top
	cutLines  []int    // see [File]
	keyStart  int      // where the current entry begins in out
	inValue   bool     // the entry's colon has been passed
}

// A level is how far in a key stands: by brackets, and outside all brackets by its indent.
type level struct{ depth, indent int }

func (t *tidier) next() rune {
	r, size := utf8.DecodeRuneInString(t.rest)
	t.rest = t.rest[size:]
	return r
}

// cut takes the first n bytes off what is left.
func (t *tidier) cut(n int) (taken string) {
	taken, t.rest = t.rest[:n], t.rest[n:]
	return taken
}

func (t *tidier) restOfLine() string {
	line, _, _ := strings.Cut(t.rest, "\n")
	return line
}

func (t *tidier) step() {
	switch typed := t.next(); typed {
	case '\u3000':
		t.out.WriteString("  ")
	case '\t': // stops every two columns
		t.out.WriteString("  "[(t.out.Len()-t.lineStart)%2:])
	case '\u200B', '\uFEFF': // invisible, and picked up by pasting
	case '#', '＃':
		t.cut(len(t.restOfLine()))
	case '%':
		if t.out.Len() == t.lineStart && strings.HasPrefix(t.rest, "YAML ") { // the parser takes only version 1.1
			t.cut(len(t.restOfLine()))
		} else {
			t.write(typed)
		}
	default:
		t.write(typed)
	}
}

func (t *tidier) write(typed rune) {
	r := ascii(typed)
	t.out.WriteRune(r)
	switch {
	case r == '\n':
		t.lineStart = t.out.Len()
		if t.depth == 0 {
			t.beginEntry()
		}
	case r == '"' || r == '\'':
		t.copyQuoted(typed)
	case r == '[' || r == '{':
		t.depth++
		t.beginEntry()
	case (r == ']' || r == '}') && t.depth > 0:
		t.depth--
	case r == ',' && t.depth > 0:
		t.beginEntry()
	case r == ':' && !t.inValue:
		t.beginValue()
	}
}

// lookalikes are what a Chinese keyboard gives for brackets and quotes, and a web page for a space.
var lookalikes = map[rune]rune{'【': '[', '】': ']', '“': '"', '”': '"', '‘': '\'', '’': '\'', '\u00A0': ' '}

func ascii(r rune) rune {
	if r < utf8.RuneSelf {
		return r
	}
	if folded := width.LookupRune(r).Folded(); folded != 0 {
		return folded
	}
	if meant, ok := lookalikes[r]; ok {
		return meant
	}
	return r
}

func (t *tidier) beginEntry() { t.keyStart, t.inValue = t.out.Len(), false }

func (t *tidier) beginValue() {
	key := t.out.String()[t.keyStart:]
	t.inValue = true
	t.out.WriteByte(' ')
	at := level{depth: t.depth}
	if t.depth == 0 {
		at.indent = len(key) - len(strings.TrimLeft(key, " -"))
	}
	above, _ := slices.BinarySearchFunc(t.levels, at, func(a, b level) int { return cmp.Or(a.depth-b.depth, a.indent-b.indent) })
	t.keys, t.levels = append(t.keys[:above], strings.Trim(key, " \n\"':-")), append(t.levels[:above], at)
	if t.freeText(t.keys) {
		t.copyText(strings.Repeat(" ", at.indent))
	}
}

var (
	keysFollow      = regexp.MustCompile(`^[{｛#\n]`)
	textEnd         = regexp.MustCompile(`[\t\pZ]*(\n|$)|(^|[\t\pZ]+)#`)
	textEndInBraces = regexp.MustCompile(`^[“‘]|[\t\pZ]*([,}｝\n]|，\pZ*[\pL_]+[:：]|$)|(^|[\t\pZ]+)#`)
)

// copyText copies free text that is not in quotes, whose key stands after the given indent.
func (t *tidier) copyText(indent string) {
	t.rest = strings.TrimLeft(t.rest, " \t\u3000\u00A0")
	switch {
	case strings.HasPrefix(t.rest, `"`) || strings.HasPrefix(t.rest, "'"):
		return
	case len(t.keys) > 1 && keysFollow.MatchString(t.rest): // a role's name may be given by language
		return
	case t.depth > 0:
		t.out.WriteString(t.cut(textEndInBraces.FindStringIndex(t.rest)[0]))
		t.noteComment(t.restOfLine())
		return
	}
	text := t.cut(textEnd.FindStringIndex(t.rest)[0])
	t.out.WriteString(text)
	t.noteComment(t.restOfLine())
	t.cut(len(t.restOfLine()))
	isBlock := strings.HasPrefix(text, "|") || strings.HasPrefix(text, ">")
	first := strings.TrimLeft(t.rest, "\n")
	margin := first[:len(first)-len(strings.TrimLeft(first, " "))]
	for t.rest != "" { // the text goes on over the lines that are indented further
		line, _, _ := strings.Cut(t.rest[1:], "\n")
		words := strings.TrimLeftFunc(line, unicode.IsSpace)
		isComment := strings.HasPrefix(words, "#") || strings.HasPrefix(words, "＃")
		if line != "" && (!strings.HasPrefix(line, indent+" ") || !isBlock && (isComment || words == "")) {
			return
		}
		t.out.WriteString(t.cut(1 + len(line)))
		if !isBlock {
			t.noteComment(words[textEnd.FindStringIndex(words)[0]:])
		} else if text == "|" && indent == "" && strings.HasPrefix(line, margin) {
			t.inBlocks += countMarks(line)
		}
	}
}

// numbering matches a comment such as "#12" or "# 12", and not "# a remark".
var numbering = regexp.MustCompile(`^[\t\pZ]*#([^\s\pZ]|\s*\d+\s*$)`)

func (t *tidier) noteComment(afterText string) {
	if numbering.MatchString(afterText) {
		t.cutLines = append(t.cutLines, lineAt(t.out.String(), t.out.Len()))
	}
}

var surrogatePair = regexp.MustCompile(`^(?i)u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})`)

// copyQuoted copies up to the closing quote. It rewrites the two things that JSON allows in a string and the YAML
// parser does not: surrogate pairs, and unprintable characters.
func (t *tidier) copyQuoted(opening rune) {
	quote := ascii(opening)
	for t.rest != "" {
		switch r := t.next(); {
		case r == quote || opening != quote && ascii(r) == quote:
			t.out.WriteRune(quote)
			return
		case quote == '"' && r == '\\':
			t.copyEscape()
		case quote == '"' && r > '~' && !strconv.IsGraphic(r):
			fmt.Fprintf(&t.out, `\U%08X`, r)
		default:
			t.out.WriteRune(r)
		}
	}
}

func (t *tidier) copyEscape() {
	if pair := surrogatePair.FindStringSubmatch(t.rest); pair != nil {
		high, _ := strconv.ParseInt(pair[1], 16, 32)
		low, _ := strconv.ParseInt(pair[2], 16, 32)
		fmt.Fprintf(&t.out, `\U%08X`, utf16.DecodeRune(rune(high), rune(low)))
		t.cut(len(pair[0]))
	} else if r := t.next(); r == '/' {
		t.out.WriteRune(r)
	} else {
		t.out.WriteString(`\` + string(r))
	}
}

package yamltree

import (
	"cmp"
	"regexp"
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
)

// A draft is a file being edited in place. The parser saw it only decoded and tidied, so a draft traces the parser's
// positions back to the file's own bytes, and leaves alone every byte that no edit covers.
type draft struct {
	data  []byte
	text  string // the data as decode returns it
	tidy  string // the text as tidy returns it
	steps []step // in order
	edits []edit
}

// A step is a place that the text and its tidied form have in common, as an offset in each.
type step struct{ text, tidy int }

// An edit replaces a stretch of a draft's text.
type edit struct {
	from, to int
	with     string
}

func newDraft(f *File) *draft {
	d := &draft{data: f.data, steps: []step{{}}}
	d.text, _ = decode(f.data)
	t := tidier{rest: d.text, freeText: f.freeText}
	for t.rest != "" {
		t.step()
		d.steps = append(d.steps, step{len(d.text) - len(t.rest), t.out.Len()})
	}
	d.tidy = t.out.String()
	return d
}

// parserBreak matches all that the YAML parser counts as the end of a line.
var parserBreak = regexp.MustCompile("[\n\u0085\u2028\u2029]")

// offset returns where a node begins in the tidied text.
func (d *draft) offset(node *yaml.Node) (at int) {
	for _, lineEnd := range parserBreak.FindAllStringIndex(d.tidy, node.Line-1) {
		at = lineEnd[1]
	}
	for range node.Column - 1 {
		_, size := utf8.DecodeRuneInString(d.tidy[at:])
		at += size
	}
	return at
}

// start returns where in the text the word begins that begins at an offset of the tidied text.
func (d *draft) start(tidy int) int {
	return d.steps[sort.Search(len(d.steps), func(i int) bool { return d.steps[i].tidy > tidy })-1].text
}

// end is start for the end of a word. Between the two lies what tidying dropped, such as a comment.
func (d *draft) end(tidy int) int {
	return d.steps[sort.Search(len(d.steps), func(i int) bool { return d.steps[i].tidy >= tidy })].text
}

// lineEnd returns the end of the line that holds an offset of the text.
func (d *draft) lineEnd(at int) int {
	rest, _, _ := strings.Cut(d.text[at:], "\n")
	return at + len(rest)
}

// indent returns the blanks that open a node's line, as they were typed.
func (d *draft) indent(node *yaml.Node) string {
	line := d.text[strings.LastIndexByte(d.text[:d.start(d.offset(node))], '\n')+1:]
	return line[:len(line)-len(strings.TrimLeft(line, blanks))]
}

const blanks = " \t\u3000\u00A0"

// comments returns the stretches that tidying dropped as comments.
func (d *draft) comments() (all []edit) {
	for i, s := range d.steps[1:] {
		if before := d.steps[i]; s.tidy == before.tidy && strings.ContainsAny(d.text[before.text:s.text], "#＃") {
			all = append(all, edit{from: before.text, to: s.text})
		}
	}
	return all
}

func (d *draft) replace(from, to int, with string) { d.edits = append(d.edits, edit{from, to, with}) }

func (d *draft) insert(at int, text string) { d.replace(at, at, text) }

var anyLineEnd = regexp.MustCompile("\r\n?|\n")

// bytes returns the edited file, with what is new in the file's own encoding and line ends.
func (d *draft) bytes() (out []byte) {
	saved := encodingOf(d.data)
	decoded, _ := saved.NewDecoder().String(string(d.data))
	newline := cmp.Or(anyLineEnd.FindString(decoded), "\n")
	inData := func(at int) int {
		// Given room for only so much text, a decoder tells how many bytes that took.
		_, n, _ := saved.NewDecoder().Transform(make([]byte, undoLineEnds(decoded, at)), d.data, true)
		return n
	}
	slices.SortStableFunc(d.edits, func(a, b edit) int { return cmp.Compare(a.from, b.from) })
	copied := 0
	for _, e := range d.edits {
		with, _ := saved.NewEncoder().String(strings.ReplaceAll(e.with, "\n", newline)) // each can spell all of Unicode
		out = append(append(out, d.data[copied:max(copied, inData(e.from))]...), with...)
		copied = inData(e.to)
	}
	return append(out, d.data[copied:]...)
}

// undoLineEnds returns where an offset of decode's text was before the byte order mark and each "\r\n" were cut.
func undoLineEnds(decoded string, at int) int {
	rest := strings.TrimPrefix(decoded, byteOrderMark)
	for range at {
		if strings.HasPrefix(rest, "\r\n") {
			rest = rest[1:]
		}
		rest = rest[1:]
	}
	return len(decoded) - len(rest)
}

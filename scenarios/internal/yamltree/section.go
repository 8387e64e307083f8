package yamltree

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
)

// An Entry is a key and a value of one plain word each.
type Entry struct{ Key, Value string }

// With returns the file's bytes with the entries set in one of its top sections. A key that is there keeps its place,
// and the others are added in the file's style. Canonical gives the one spelling of a dotted path.
func (f *File) With(name string, set []Entry, canonical func(path string) string) []byte {
	d, root := newDraft(f), f.Root
	// lookUp returns the key and value in a mapping that stands under prefix, however the key is spelt.
	lookUp := func(mapping *yaml.Node, prefix, key string) (_, _ *yaml.Node) {
		for i := 0; mapping != nil && i < len(mapping.Content); i += 2 {
			if canonical(prefix+Resolve(mapping.Content[i]).Value) == prefix+key {
				return mapping.Content[i], mapping.Content[i+1]
			}
		}
		return nil, nil
	}
	key, section := lookUp(root, "", name)
	var entries []string
	for _, e := range set {
		if _, value := lookUp(section, name+".", e.Key); value != nil {
			from, to := d.words(value)
			d.replace(from, to, e.Value)
		} else {
			entries = append(entries, spellLike(root, e.Key)+": "+spellLike(root, e.Value))
		}
	}
	switch {
	case entries == nil:
	case section == nil:
		d.addSection(root, name, entries)
	case section.Kind != yaml.MappingNode:
		d.fillSection(root, key, section, entries)
	case isFlow(section):
		opening := d.offset(section)
		d.addInBraces(section, opening+strings.IndexByte(d.tidy[opening:], '}'), entries...)
	default:
		_, last := d.words(section.Content[len(section.Content)-1])
		d.insert(d.lineEnd(last), onLines(d.indent(section.Content[0]), entries...))
	}
	return d.bytes()
}

func isFlow(node *yaml.Node) bool { return node.Style&yaml.FlowStyle != 0 }

// spellLike quotes a word if the file is JSON, and so keeps it JSON.
func spellLike(root *yaml.Node, word string) string {
	if isFlow(root) && root.Content[0].Style == yaml.DoubleQuotedStyle {
		return strconv.Quote(word)
	}
	return word
}

// words returns where a short value stands in the text, less any anchor, quotes or block indicator.
func (d *draft) words(value *yaml.Node) (from, to int) {
	at := d.offset(value)
	plain := strings.Join(strings.Fields(regexp.QuoteMeta(value.Value)), `\s+`)
	m := regexp.MustCompile(`^(?:&[\w-]+\s*)?(?:[|>]\S*\s+)?("[^"]*"|'[^']*'|\*?` + plain + `|)`).FindStringSubmatchIndex(d.tidy[at:])
	from, to = d.start(at+m[2]), d.end(at+m[3])
	if value.Style&(yaml.DoubleQuotedStyle|yaml.SingleQuotedStyle) != 0 {
		_, opening := utf8.DecodeRuneInString(d.text[from:])
		_, closing := utf8.DecodeLastRuneInString(d.text[:to])
		return from + opening, to - closing
	}
	return from, to
}

var documentEnd = regexp.MustCompile(`\n(---|\.\.\.)(\s|$)`)

// addSection adds a section as the file's last key.
func (d *draft) addSection(root *yaml.Node, name string, entries []string) {
	if isFlow(root) {
		d.addInBraces(root, strings.LastIndexByte(d.tidy, '}'), spellLike(root, name)+": "+inBraces(entries))
		return
	}
	first, last := d.offset(root.Content[0]), len(strings.TrimSuffix(d.text, "\n"))
	if marker := documentEnd.FindStringIndex(d.tidy[first:]); marker != nil {
		last = d.start(first + marker[0])
	}
	d.insert(last, onLines(d.indent(root.Content[0]), name+":")+onLines(d.innerIndent(root), entries...))
}

// fillSection puts entries under a key that has nothing, or a null, under it.
func (d *draft) fillSection(root, key, null *yaml.Node, entries []string) {
	if isFlow(root) {
		from, to := d.words(null)
		d.replace(min(from, to), to, inBraces(entries))
		return
	}
	if null.Value != "" {
		from, to := d.words(null)
		d.replace(len(strings.TrimRight(d.text[:from], " ")), to, "")
	}
	d.insert(d.lineEnd(d.start(d.offset(key))), onLines(d.innerIndent(root), entries...))
}

// innerIndent returns the indent that the file gives the keys of a section.
func (d *draft) innerIndent(root *yaml.Node) string {
	for _, node := range root.Content {
		if node.Kind == yaml.MappingNode && !isFlow(node) {
			return d.indent(node.Content[0])
		}
	}
	return d.indent(root.Content[0]) + "  "
}

// addInBraces adds entries to a mapping whose closing brace is at an offset of the tidied text. They get lines of
// their own if the brace has one.
func (d *draft) addInBraces(mapping *yaml.Node, closing int, entries ...string) {
	before := strings.TrimRight(d.tidy[:closing], " \n")
	at := d.end(len(before))
	if len(mapping.Content) == 0 {
		d.insert(at, strings.Join(entries, ", "))
		return
	}
	if !strings.HasSuffix(before, ",") {
		d.insert(at, ",")
	}
	if strings.Contains(d.tidy[len(before):closing], "\n") {
		newline := onLines(d.indent(mapping.Content[len(mapping.Content)-2]), "")
		d.insert(d.lineEnd(at), newline+strings.Join(entries, ","+newline))
	} else {
		d.insert(at, " "+strings.Join(entries, ", "))
	}
}

func inBraces(entries []string) string { return "{" + strings.Join(entries, ", ") + "}" }

// onLines returns the entries as lines to put at the end of another.
func onLines(indent string, entries ...string) string {
	return "\n" + indent + strings.Join(entries, "\n"+indent)
}

package yamltree

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
)

// Spelling gives the one spelling of a dotted path.
type Spelling func(path string) string

// With returns the file's bytes with the value at a path as it is in another tree, or removed if that tree has none. A key that is
// there keeps its place, and a new one is added in the file's style. Every comment stays.
func (f *File) With(path []string, wanted *yaml.Node, spelling Spelling) []byte {
	d, root := newDraft(f), f.Root
	var above *yaml.Node // the mapping's key
	for mapping, depth := root, 0; ; depth++ {
		key, value := lookUp(mapping, path[:depth+1], spelling)
		switch want := At(wanted, path[:depth+1]); {
		case value == nil && At(wanted, path) == nil:
			// It comes from elsewhere, such as the library, and so must be denied.
			d.add(root, above, mapping, entry(root, path[depth:], &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null", Value: "null"}))
		case value == nil:
			d.add(root, above, mapping, entry(root, path[depth:], At(wanted, path)))
		case want == nil:
			d.remove(mapping, key, value)
		case depth+1 < len(path) && (value.Kind == yaml.MappingNode || IsEmpty(value) && depth == 0):
			above, mapping = key, value
			continue
		case depth+2 < len(path) && itemAt(value, path[depth+1]) != nil && itemAt(value, path[depth+1]).Kind == yaml.MappingNode:
			mapping, depth = itemAt(value, path[depth+1]), depth+1
			continue
		case isWord(root, value, want) && !f.freeText(path):
			from, to := d.words(value)
			d.replace(from, to, want.Value)
		default:
			d.cut(d.end(d.after(key)), d.end(d.after(value)), ": "+spell(root, want))
		}
		return d.bytes()
	}
}

// lookUp returns the key and value that end the path, in the mapping that holds them.
func lookUp(mapping *yaml.Node, path []string, spelling Spelling) (key, value *yaml.Node) {
	for i := 0; i < len(mapping.Content); i += 2 {
		typed := append(slices.Clone(path[:len(path)-1]), Resolve(mapping.Content[i]).Value)
		if spelling(strings.Join(typed, ".")) == spelling(strings.Join(path, ".")) {
			return mapping.Content[i], mapping.Content[i+1]
		}
	}
	return nil, nil
}

// An addition is a key and its value. If that is one entry in braces, inner is the entry.
type addition struct{ key, inner, value string }

// entry spells a value under its keys.
func entry(root *yaml.Node, keys []string, value *yaml.Node) addition {
	a := addition{key: spell(root, Word(keys[0])), value: spell(root, value)}
	for _, key := range slices.Backward(keys[1:]) {
		a.inner = spell(root, Word(key)) + ": " + a.value
		a.value = "{" + a.inner + "}"
	}
	return a
}

func (a addition) String() string { return a.key + ": " + a.value }

// add puts an entry last in a mapping, or under a key that has nothing yet.
func (d *draft) add(root, key, mapping *yaml.Node, a addition) {
	switch {
	case mapping.Kind != yaml.MappingNode:
		d.fillSection(root, key, mapping, a)
	case isFlow(mapping):
		d.addInBraces(mapping, a.String())
	case mapping == root:
		d.addSection(root, a)
	default:
		d.insert(d.lineEnd(d.end(d.after(mapping))), onLine(d.indent(mapping.Content[0]), a.String()))
	}
}

// isWord reports whether one plain word can take the place of a value, within any quotes.
func isWord(root, value, wanted *yaml.Node) bool {
	return value.Kind == yaml.ScalarNode && !IsEmpty(value) && wanted.Kind == yaml.ScalarNode && !isQuoted(wanted) && (isQuoted(value) || spell(root, wanted) == wanted.Value)
}

// remove takes out an entry with its comma or its line.
func (d *draft) remove(mapping, key, value *yaml.Node) {
	from, to := d.offset(key), d.after(value)
	if rest := strings.TrimLeft(d.text[d.end(to):d.lineEnd(d.end(to))], blanks); !isFlow(mapping) && rest != "" { // a comment keeps the line
		d.cut(d.start(from), d.lineEnd(d.end(to))-len(rest), "")
	} else if !isFlow(mapping) {
		d.cut(len(strings.TrimSuffix(strings.TrimRight(d.text[:d.start(from)], blanks), "\n")), d.end(to), "")
	} else if rest, ok := strings.CutPrefix(strings.TrimLeft(d.tidy[to:], " \n"), ","); ok {
		d.cut(d.start(from), d.end(len(d.tidy)-len(strings.TrimLeft(rest, " \n"))), "")
	} else {
		d.cut(d.end(len(strings.TrimSuffix(strings.TrimRight(d.tidy[:from], " \n"), ","))), d.end(to), "")
	}
}

// cut replaces a stretch, and moves the comments within it to the end of its last line.
func (d *draft) cut(from, to int, with string) {
	d.replace(from, to, with)
	for _, c := range d.comments() {
		if from <= c.from && c.to <= to {
			d.insert(d.lineEnd(to), onLine("  ", d.text[c.from:c.to]))
		}
	}
}

// Comments returns each comment, from its mark.
func (f *File) Comments() (comments []string) {
	d := newDraft(f)
	for _, c := range d.comments() {
		comments = append(comments, d.text[c.from:c.to])
	}
	return comments
}

// Without returns the file's bytes less these comments.
func (f *File) Without(comments []string) []byte {
	d := newDraft(f)
	for _, c := range d.comments() {
		if slices.Contains(comments, d.text[c.from:c.to]) {
			d.replace(len(strings.TrimSuffix(strings.TrimRight(d.text[:c.from], blanks), "\n")), c.to, "")
		}
	}
	return d.bytes()
}

func isFlow(node *yaml.Node) bool { return node.Style&yaml.FlowStyle != 0 }

func isQuoted(node *yaml.Node) bool {
	return node.Style&(yaml.DoubleQuotedStyle|yaml.SingleQuotedStyle) != 0
}

func isJSON(root *yaml.Node) bool {
	return isFlow(root) && root.Content[0].Style == yaml.DoubleQuotedStyle
}

// spell writes a value within one line, and keeps a JSON file JSON.
func spell(root, value *yaml.Node) string {
	var parts []string
	for i, node := range value.Content {
		if value.Kind == yaml.MappingNode && i%2 == 1 {
			parts[len(parts)-1] += ": " + spell(root, node)
		} else {
			parts = append(parts, spell(root, node))
		}
	}
	switch {
	case value.Kind == yaml.MappingNode:
		return "{" + strings.Join(parts, ", ") + "}"
	case value.Kind == yaml.SequenceNode:
		return "[" + strings.Join(parts, ", ") + "]"
	case isQuoted(value) || isJSON(root) && value.Tag == "!!str":
		return strconv.QuoteToGraphic(value.Value)
	}
	return value.Value
}

// after returns where a node ends in the tidied text.
func (d *draft) after(node *yaml.Node) int {
	end := d.offset(node)
	switch {
	case node.Kind == yaml.ScalarNode || node.Kind == yaml.AliasNode:
		_, end = d.scalar(node)
		return end
	case len(node.Content) > 0:
		end = d.after(node.Content[len(node.Content)-1])
	}
	if isFlow(node) {
		end += strings.IndexAny(d.tidy[end:], "]}") + 1
	}
	return end
}

// scalar returns where a short value stands in the tidied text, less any anchor or block indicator.
func (d *draft) scalar(value *yaml.Node) (from, to int) {
	at := d.offset(value)
	plain := strings.Join(strings.Fields(regexp.QuoteMeta(value.Value)), `\s+`)
	m := regexp.MustCompile(`^(?:&[\w-]+\s*)?(?:[|>]\S*\s+)?("(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|\*?` + plain + `|)`).FindStringSubmatchIndex(d.tidy[at:])
	return at + m[2], at + m[3]
}

// words returns where a short value stands in the text, less its quotes too.
func (d *draft) words(value *yaml.Node) (from, to int) {
	from, to = d.scalar(value)
	from, to = d.start(from), d.end(to)
	if isQuoted(value) {
		_, opening := utf8.DecodeRuneInString(d.text[from:])
		_, closing := utf8.DecodeLastRuneInString(d.text[:to])
		return from + opening, to - closing
	}
	return from, to
}

var documentEnd = regexp.MustCompile(`\n(---|\.\.\.)(\s|$)`)

// addSection adds the file's last key.
func (d *draft) addSection(root *yaml.Node, a addition) {
	first, last := d.offset(root.Content[0]), len(strings.TrimSuffix(d.text, "\n"))
	if marker := documentEnd.FindStringIndex(d.tidy[first:]); marker != nil {
		last = d.start(first + marker[0])
	}
	if a.inner == "" {
		d.insert(last, onLine(d.indent(root.Content[0]), a.String()))
	} else {
		d.insert(last, onLine(d.indent(root.Content[0]), a.key+":")+onLine(d.innerIndent(root), a.inner))
	}
}

// fillSection puts an entry under a top key that has nothing, or a null, under it.
func (d *draft) fillSection(root, key, null *yaml.Node, a addition) {
	if isFlow(root) {
		from, to := d.words(null)
		d.replace(min(from, to), to, "{"+a.String()+"}")
		return
	}
	if null.Value != "" {
		from, to := d.words(null)
		d.replace(len(strings.TrimRight(d.text[:from], " ")), to, "")
	}
	d.insert(d.lineEnd(d.start(d.offset(key))), onLine(d.innerIndent(root), a.String()))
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

// addInBraces gives the entry a line of its own if the closing brace has one.
func (d *draft) addInBraces(mapping *yaml.Node, entry string) {
	closing := d.after(mapping) - 1
	before := strings.TrimRight(d.tidy[:closing], " \n")
	at := d.end(len(before))
	if len(mapping.Content) == 0 {
		d.insert(at, entry)
		return
	}
	if !strings.HasSuffix(before, ",") {
		d.insert(at, ",")
	}
	if strings.Contains(d.tidy[len(before):closing], "\n") {
		d.insert(d.lineEnd(at), onLine(d.indent(mapping.Content[len(mapping.Content)-2]), entry))
	} else {
		d.insert(at, " "+entry)
	}
}

// onLine returns the text as a line to put at the end of another.
func onLine(indent, text string) string { return "\n" + indent + text }

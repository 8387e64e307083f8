package scenarios

import (
	"bytes"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/bansha/bansha/sim"
)

// WithBands returns the content of a scenario file with these bands set in it. A band that the file has keeps its
// place, and the others are added in the file's style. All else stays as it is, byte for byte. It writes nothing.
func WithBands(catalog sim.Catalog, path string, bands []sim.Band) ([]byte, error) {
	if name, unknown := findBuiltin(path); unknown == nil {
		return nil, sim.T("`%[1]s` is built in, and has no file to update; make one with `bansha show %[1]s -o %[1]s.yaml`",
			"`%[1]s` 是内置方案，没有可更新的文件；可先用 `bansha show %[1]s -o %[1]s.yaml` 存成文件").With(name)
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, refuse(path, sim.T("this is no ordinary file, and cannot be updated", "这不是普通文件，无法更新"))
	}
	data, err := fetch(path)
	if err != nil {
		return nil, err
	}
	before, root, err := readData(catalog, path, data)
	if err != nil {
		return nil, err
	}
	if len(before.mistakes) > 0 {
		return nil, refusal{path, before.mistakes}
	}
	d := newDraft(data)
	d.setBands(root, before.setup, bands)
	edited := d.bytes()
	after, _, err := readData(catalog, path, edited)
	if err != nil || len(after.mistakes) > 0 || !differsOnlyBy(bands, before.setup, after.setup) {
		return nil, refuse(path, sim.T(
			"its bands cannot be rewritten without changing something else; write `bands:` with one plain `key: LOW..HIGH` on each line below",
			"改写目标范围会牵动文件的其他内容；请把 `bands:` 之下写成每行一个 `指标: 下限..上限`"))
	}
	return edited, nil
}

func differsOnlyBy(bands []sim.Band, before, after sim.Setup) bool {
	for _, band := range bands {
		before, _ = before.With(sim.Change{Path: "bands." + band.Measure.Key, Value: band.String()})
	}
	return bytes.Equal(JSON(before), JSON(after)) && slices.Equal(before.Bands(), after.Bands())
}

func (d *draft) setBands(root *yaml.Node, setup sim.Setup, bands []sim.Band) {
	// lookUp returns the key and value in a mapping that stands under prefix, however the key is spelt.
	lookUp := func(mapping *yaml.Node, prefix, key string) (_, _ *yaml.Node) {
		for i := 0; mapping != nil && i < len(mapping.Content); i += 2 {
			if setup.Canonical(prefix+resolve(mapping.Content[i]).Value) == prefix+key {
				return mapping.Content[i], mapping.Content[i+1]
			}
		}
		return nil, nil
	}
	key, section := lookUp(root, "", "bands")
	var entries []string
	for _, band := range bands {
		if _, value := lookUp(section, "bands.", band.Measure.Key); value != nil {
			from, to := d.words(value)
			d.replace(from, to, band.String())
		} else {
			entries = append(entries, spellLike(root, band.Measure.Key)+": "+spellLike(root, band.String()))
		}
	}
	switch {
	case entries == nil:
	case section == nil:
		d.addSection(root, entries)
	case section.Kind != yaml.MappingNode:
		d.fillSection(root, key, section, entries)
	case isFlow(section):
		opening := d.offset(section)
		d.addInBraces(section, opening+strings.IndexByte(d.tidy[opening:], '}'), entries...)
	default:
		_, last := d.words(section.Content[len(section.Content)-1])
		d.insert(d.lineEnd(last), onLines(d.indent(section.Content[0]), entries...))
	}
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

// addSection adds `bands` as the file's last key.
func (d *draft) addSection(root *yaml.Node, entries []string) {
	if isFlow(root) {
		d.addInBraces(root, strings.LastIndexByte(d.tidy, '}'), spellLike(root, "bands")+": "+inBraces(entries))
		return
	}
	first, last := d.offset(root.Content[0]), len(strings.TrimSuffix(d.text, "\n"))
	if marker := documentEnd.FindStringIndex(d.tidy[first:]); marker != nil {
		last = d.start(first + marker[0])
	}
	d.insert(last, onLines(d.indent(root.Content[0]), "bands:")+onLines(d.innerIndent(root), entries...))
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

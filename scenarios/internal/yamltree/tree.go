package yamltree

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

var plainWords = regexp.MustCompile(`^[\pL\pN★]([\pL\pN★ _.()-]*[\pL\pN★)])?$`)

// IsPlain reports whether text is plainly safe without quotes.
func IsPlain(text string) bool {
	return plainWords.MatchString(text) && !strings.EqualFold(text, "null")
}

// Word returns a node for a key.
func Word(text string) *yaml.Node {
	node := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text}
	if !IsPlain(text) {
		node.Style = yaml.DoubleQuotedStyle
	}
	return node
}

// At returns the value under these keys, or nil.
func At(node *yaml.Node, path []string) *yaml.Node {
	if len(path) == 0 {
		return node
	}
	if item := itemAt(node, path[0]); item != nil {
		return At(item, path[1:])
	}
	for entry := range slices.Chunk(node.Content, 2) {
		if node.Kind == yaml.MappingNode && entry[0].Value == path[0] {
			return At(entry[1], path[1:])
		}
	}
	return nil
}

// itemAt returns the item of a list that has this number, from 1, or nil.
func itemAt(list *yaml.Node, number string) *yaml.Node {
	if n, _ := strconv.Atoi(number); list.Kind == yaml.SequenceNode && 1 <= n && n <= len(list.Content) {
		return list.Content[n-1]
	}
	return nil
}

// Differences returns the paths at which one tree is not another: first those that the other has, in its order.
// A list differs as a whole, unless it keeps its length and the items that differ have keys.
func Differences(from, to *yaml.Node) (paths [][]string) {
	if from != nil && to != nil && from.Kind == yaml.SequenceNode && to.Kind == from.Kind && len(from.Content) == len(to.Content) {
		for i := range to.Content {
			for _, rest := range Differences(from.Content[i], to.Content[i]) {
				if rest == nil {
					return [][]string{nil}
				}
				paths = append(paths, append([]string{strconv.Itoa(i + 1)}, rest...))
			}
		}
		return paths
	}
	if from == nil || to == nil || from.Kind != yaml.MappingNode || to.Kind != yaml.MappingNode {
		if !equal(from, to) {
			return [][]string{nil}
		}
		return nil
	}
	var keys []string
	for entry := range slices.Chunk(slices.Concat(to.Content, from.Content), 2) {
		if key := entry[0].Value; !slices.Contains(keys, key) {
			keys = append(keys, key)
			for _, rest := range Differences(At(from, []string{key}), At(to, []string{key})) {
				paths = append(paths, append([]string{key}, rest...))
			}
		}
	}
	return paths
}

func equal(a, b *yaml.Node) bool {
	return a != nil && b != nil && a.Kind == b.Kind && a.Value == b.Value && slices.EqualFunc(a.Content, b.Content, equal)
}

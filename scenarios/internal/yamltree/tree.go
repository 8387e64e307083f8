package yamltree

import (
	"regexp"
	"slices"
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
	for entry := range slices.Chunk(node.Content, 2) {
		if node.Kind == yaml.MappingNode && entry[0].Value == path[0] {
			return At(entry[1], path[1:])
		}
	}
	return nil
}

// Differences returns the paths at which one tree is not another: first those that the other has, in its order. A list differs as a whole.
func Differences(from, to *yaml.Node) (paths [][]string) {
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

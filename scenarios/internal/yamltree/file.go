package yamltree

import (
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"

	"go.yaml.in/yaml/v3"

	"github.com/bansha/bansha/sim"
)

// MaxSize is the longest file that is read, in bytes.
const MaxSize = 1 << 20

// maxMarks bounds the punctuation that makes YAML nodes, and so the parser's time and memory: a mebibyte of commas
// would be a million nodes.
const maxMarks = 10_000

// A File is a text file that holds one YAML mapping.
type File struct {
	Root *yaml.Node
	UTF8 bool  // how it was saved
	Cut  []int // the lines on which a `#` that may be part of free text began a comment

	data     []byte
	freeText FreeText
}

// A Mistake is the one mistake that keeps the rest of a file from being read.
type Mistake struct {
	Line  int // from 1; 0 if there is none
	Cause sim.Text
}

// FreeText reports whether the value under these keys, from the top of the file down, is a user's own words. Those
// stay as they are typed.
type FreeText func(keys []string) bool

// Parse reads a file as a host may have saved and typed it.
func Parse(data []byte, freeText FreeText) (*File, *Mistake) {
	if len(data) > MaxSize {
		return nil, &Mistake{Cause: sim.T("the file is over the limit of 1 MiB; is it really a scenario?",
			"文件超过了 1 MiB 的上限；请确认它是方案文件")}
	}
	text, damage := decode(data)
	if damage != nil {
		return nil, damage
	}
	text, cut, marks := tidy(text, freeText)
	if marks > maxMarks {
		return nil, &Mistake{Cause: sim.T("the file is over the limit of %d keys, list items and brackets; is it really a scenario?",
			"文件里的设置项、列表项和括号超过了 %d 个的上限；请确认它是方案文件").With(maxMarks)}
	}
	documents, err := parseYAML(text)
	switch {
	case err != nil:
		return nil, syntaxMistake(text, err)
	case len(documents) == 0:
		return nil, &Mistake{Cause: sim.T("the file is empty; %s", "文件是空的；%s").With(howToStart)}
	case len(documents) > 1:
		return nil, &Mistake{documents[1].Line, sim.T(
			"a second YAML document starts here; remove the `---`, or give each scenario its own file",
			"这里开始了第二个 YAML 文档；请删去 `---`，或把每个方案单独存为一个文件")}
	}
	root := documents[0].Content[0]
	if root.Kind != yaml.MappingNode {
		return nil, &Mistake{root.Line,
			sim.T("a scenario is made of `key: value` lines; %s", "方案应由 `设置项: 值` 这样的行组成；%s").With(howToStart)}
	}
	return &File{root, encodingOf(data) == unicode.UTF8, cut, data, freeText}, nil
}

var howToStart = sim.T("it needs `game` and `roles`, and `bansha show` prints one to start from",
	"方案至少要有 `game` 和 `roles`，可以用 `bansha show` 输出一份再修改")

func countMarks(text string) (n int) {
	for _, mark := range []string{",", ":", "-", "?", "[", "{"} {
		n += strings.Count(text, mark)
	}
	return n
}

// parseYAML returns the documents that hold anything. Aliases are left unexpanded.
func parseYAML(text string) (documents []*yaml.Node, err error) {
	decoder := yaml.NewDecoder(strings.NewReader(text))
	for {
		document := new(yaml.Node)
		if err := decoder.Decode(document); err == io.EOF {
			return documents, nil
		} else if err != nil {
			return nil, err
		}
		if !IsEmpty(document.Content[0]) {
			documents = append(documents, document)
		}
	}
}

// Resolve returns the node that an alias stands for, or any other as it is.
func Resolve(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

// IsEmpty reports whether a key has no value.
func IsEmpty(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.Tag == "!!null" }

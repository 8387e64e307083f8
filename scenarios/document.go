package scenarios

import (
	"io"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/bansha/bansha/sim"
)

// maxMarks bounds the punctuation that makes YAML nodes, and so the parser's time and memory: a mebibyte of commas
// would be a million nodes.
const maxMarks = 10_000

// parseDocument returns the mapping at the top of a file, or the one mistake that keeps the rest from being read.
func parseDocument(data []byte) (*yaml.Node, *mistake) {
	if len(data) > maxFileSize {
		return nil, &mistake{cause: sim.T("the file is over the limit of 1 MiB; is it really a scenario?",
			"文件超过了 1 MiB 的上限；请确认它是方案文件")}
	}
	text, damage := decode(data)
	if damage != nil {
		return nil, damage
	}
	text = tidy(text)
	if countMarks(text) > maxMarks {
		return nil, &mistake{cause: sim.T("the file is over the limit of %d keys, list items and brackets; is it really a scenario?",
			"文件里的设置项、列表项和括号超过了 %d 个的上限；请确认它是方案文件").With(maxMarks)}
	}
	documents, err := parseYAML(text)
	switch {
	case err != nil:
		return nil, syntaxMistake(text, err)
	case len(documents) == 0:
		return nil, &mistake{cause: sim.T("the file is empty; %s", "文件是空的；%s").With(howToStart)}
	case len(documents) > 1:
		return nil, &mistake{place{line: documents[1].Line}, sim.T(
			"a second YAML document starts here; remove the `---`, or give each scenario its own file",
			"这里开始了第二个 YAML 文档；请删去 `---`，或把每个方案单独存为一个文件")}
	}
	root := documents[0].Content[0]
	if root.Kind != yaml.MappingNode {
		return nil, &mistake{place{line: root.Line},
			sim.T("a scenario is made of `key: value` lines; %s", "方案应由 `设置项: 值` 这样的行组成；%s").With(howToStart)}
	}
	return root, nil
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
		if !isEmpty(document.Content[0]) {
			documents = append(documents, document)
		}
	}
}

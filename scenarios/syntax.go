package scenarios

import (
	"io"
	"sort"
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
		return nil, &mistake{place{line: lineOfSyntaxError(text)}, explainSyntax(err)}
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

// lineOfSyntaxError returns how many lines of the text it takes to fail as the whole does. The parser's own number
// is often that of the enclosing block, far above the mistake.
func lineOfSyntaxError(text string) int {
	tail := ""
	if strings.HasPrefix(strings.TrimSpace(text), "{") {
		tail = "\n," // so that JSON which is cut short fails otherwise than JSON which lacks a comma
	}
	failure := func(text string) string {
		// On the very first line, the parser would name the line where it stopped, which depends on the cut.
		if _, err := parseYAML("\n" + text); err != nil {
			return err.Error()
		}
		return ""
	}
	var ends []int // of the lines that hold anything
	end := 0
	for line := range strings.Lines(text) {
		if end += len(line); strings.TrimSpace(line) != "" {
			ends = append(ends, end)
		}
	}
	if ends == nil {
		return 0
	}
	whole := failure(text)
	first := sort.Search(len(ends)-1, func(i int) bool { return failure(text[:ends[i]]+tail) == whole })
	return 1 + strings.Count(text[:ends[first]-1], "\n")
}

var quoteIt = sim.T("if it is part of a name, put the name in quotes", "如果它是名称的一部分，请给名称加上英文引号")

// syntaxAdvice goes from a phrase of the parser's to what a host can do about it.
var syntaxAdvice = []struct {
	phrase string
	advice sim.Text
}{
	{"mapping values are not allowed", sim.T(
		"a `:` is out of place; line the key up with its neighbours and check that the line above has its `:`; %s",
		"这里不该出现 `:`；请把设置项与同级的对齐，并检查上一行是否漏了 `:`；%s").With(quoteIt)},
	{"expected ':'", sim.T("a `:` is missing; write `key: value`", "缺少 `:`；请写成 `设置项: 值`")},
	{"expected key", sim.T(
		"the line does not fit here; indent it like its neighbours, and leave nothing after a closing quote or bracket",
		"这一行放在这里不对；请与同级的行缩进一致，引号或括号结束后不要再写别的内容")},
	{"'-' indicator", sim.T("the line does not fit the list; line up the `-` of every item", "这一行与列表对不上；请把各项的 `-` 对齐")},
	{"sequence entries", sim.T("a `-` is out of place; start each list item on a line of its own", "这里不该出现 `-`；列表的每一项请另起一行")},
	{"',' or ']'", sim.T("a `[` is not closed, or a comma is missing; write `[a, b]`", "`[` 没有闭合，或漏了逗号；请写成 `[a, b]`")},
	{"',' or '}'", sim.T("a `{` is not closed, or a comma is missing; write `{a: 1, b: 2}`", "`{` 没有闭合，或漏了逗号；请写成 `{a: 1, b: 2}`")},
	{"node content", sim.T("a value is missing; look for a stray comma or an unclosed bracket", "缺少值；请检查是否多了逗号，或括号没有闭合")},
	{"end of stream", sim.T("a quote is not closed; add the closing one", "引号没有闭合；请补上后引号")},
	{"escape", sim.T("a `\\` in double quotes starts an escape; write `\\\\`, or use single quotes", "双引号里的 `\\` 表示转义；请写成 `\\\\`，或改用单引号")},
	{"unknown anchor", sim.T("a `*` refers to no `&` anchor; %s", "`*` 引用的 `&` 锚点不存在；%s").With(quoteIt)},
	{"cannot start any token", sim.T("a value cannot start with `@`, `%%` or a backtick; %s", "值不能以 `@`、`%%` 或反引号开头；%s").With(quoteIt)},
	{"control characters", sim.T("the line holds an invisible control character; type it again", "这一行含有不可见的控制字符；请重新输入")},
}

func explainSyntax(err error) sim.Text {
	for _, known := range syntaxAdvice {
		if strings.Contains(err.Error(), known.phrase) {
			return known.advice
		}
	}
	return sim.T("this is not valid YAML; write `key: value`, indent it like its neighbours, and put a name with symbols in quotes",
		"这不是有效的 YAML；请写成 `设置项: 值`，与同级的行缩进一致，含符号的名称要加英文引号")
}

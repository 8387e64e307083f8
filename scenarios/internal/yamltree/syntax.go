package yamltree

import (
	"fmt"
	"regexp"
	"sort"
	"strings"

	"github.com/bansha/bansha/sim"
)

// maxSearched is the longest text that is parsed over and over to find a mistake's exact line.
const maxSearched = 128 << 10

var foreignLine = regexp.MustCompile("(?m)^ *(```|//)")

// syntaxMistake puts the parser's error in a host's words, on the right line.
func syntaxMistake(text string, err error) *Mistake {
	if at := foreignLine.FindStringIndex(text); at != nil {
		return &Mistake{lineAt(text, at[0]), sim.T(
			"a Markdown fence or a `//` comment is not YAML; remove the line, or start it with `#`",
			"Markdown 代码围栏和 `//` 注释不是 YAML；请删去这一行，或在行首加 `#`")}
	}
	var line int
	if len(text) <= maxSearched {
		line = lineOfSyntaxError(text)
	} else {
		_, _ = fmt.Sscanf(err.Error(), "yaml: line %d", &line) // some errors have no line
	}
	return &Mistake{line, explainSyntax(err)}
}

// lineAt returns the number of the line that holds the byte at that offset.
func lineAt(text string, offset int) int { return 1 + strings.Count(text[:offset], "\n") }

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
	return lineAt(text, ends[first]-1)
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
		"the line does not fit here; indent it like its neighbours, and leave nothing after a closing quote or bracket; %s",
		"这一行放在这里不对；请与同级的行缩进一致，引号或括号结束后不要再写别的内容；%s").With(quoteIt)},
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

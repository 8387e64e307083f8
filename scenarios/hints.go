package scenarios

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/width"

	"github.com/bansha/bansha/scenarios/internal/yamltree"
	"github.com/bansha/bansha/sim"
)

// This file tells a host what was probably meant.

// doubtBareOne warns of a table's chance of 1, which is more often meant as 1% than as 100%.
func (r *reader) doubtBareOne(at place, value string) {
	r.doubts = slices.DeleteFunc(r.doubts, func(earlier mistake) bool { return earlier.path == at.path })
	if strings.HasPrefix(at.path, "table.") && strings.TrimSpace(width.Fold.String(value)) == "1" {
		r.doubts = append(r.doubts, mistake{at, sim.T("a bare 1 means 100%; for one in a hundred, write `1%`",
			"不带百分号的 1 表示 100%；若指百分之一，请写 `1%`")})
	}
}

// doubtCrowd warns of a crowd that is chosen for a scenario which has its own bots or reads.
func (r *reader) doubtCrowd(at place) {
	var kept []sim.Text
	if at.path != sim.CrowdPath {
		return
	}
	if !r.setup.HasCrowdsBots() && r.setup.OwnBots() != 0 {
		kept = append(kept, sim.Verbatim("`bots`"))
	}
	if r.setup.Reads() != r.setup.Crowd().Reads {
		kept = append(kept, sim.Verbatim("`"+sim.ReadsSetting.Path()+"`"))
	}
	if kept != nil {
		r.doubts = append(r.doubts, mistake{at, sim.T("the scenario keeps its own %s; remove that from it to let the %s play",
			"方案自己写了 %s，仍以它为准；删去之后才是%s的水平").With(sim.T(" and ", " 和 ").Join(kept...), r.setup.Crowd().Term)})
	}
}

// addHints adds what only the file's text can tell.
func (r *reader) addHints(file *yamltree.File) {
	for _, line := range file.Cut {
		hint := sim.T("all from the `#` on is a comment; if it is part of the name, put the name in quotes",
			"从 `#` 起都是注释；如果它是名称的一部分，请给名称加上英文引号")
		if i := slices.IndexFunc(r.mistakes, func(m mistake) bool { return m.line == line && m.path == "name" }); i >= 0 {
			r.mistakes[i].cause = hint
		} else {
			r.doubts = append(r.doubts, mistake{place{path: "name", line: line}, hint})
		}
	}
	if !file.UTF8 && len(r.mistakes) > 0 {
		r.fail(place{}, sim.T("the file is not in UTF-8; if its words look garbled here, save it as UTF-8",
			"文件不是 UTF-8 编码；如果这里显示的文字是乱码，请把文件另存为 UTF-8"))
	}
}

// whyNoGame points from the name of a built-in scenario to its game.
func (r *reader) whyNoGame(typed string, err error) sim.Text {
	if name, unknown := findBuiltin(typed); unknown == nil {
		data, _ := fetch(name) // it is embedded
		if file, _ := yamltree.Parse(data, isFreeText); name != topValue(file, "game") {
			return sim.T("`%[1]s` is a built-in scenario of the game `%[2]s`; run `bansha show %[1]s -o mine.yaml`, and edit that file",
				"`%[1]s` 是游戏 `%[2]s` 的内置方案；请运行 `bansha show %[1]s -o mine.yaml`，再修改这个文件").With(name, topValue(file, "game"))
		}
	}
	return sim.Explain(err)
}

func topValue(file *yamltree.File, key string) string {
	at := slices.IndexFunc(file.Root.Content, func(node *yaml.Node) bool { return node.Value == key })
	return file.Root.Content[at+1].Value
}

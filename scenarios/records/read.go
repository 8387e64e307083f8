package records

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/scenarios/internal/yamltree"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/record"
)

// A block is the text under one key.
type block struct {
	text string
	line int // of its first line; 0 if the file lacks the key
}

// numbered returns the text after so many blank lines that each of its own has its number in the file.
func (b block) numbered() string { return strings.Repeat("\n", max(b.line-1, 0)) + b.text }

// A reader goes on past every mistake that it can.
type reader struct {
	File
	blocks   map[sim.Term]block
	phases   []sim.Phase
	pages    map[sim.Phase]block
	mistakes record.Mistakes
}

// Parse reads a record as it was saved or typed. Its error lists the mistakes by line. Whether the entries are legal is for the
// referee to say.
func Parse(catalog sim.Catalog, origin string, data []byte) (File, error) {
	return parse(catalog, origin, data, nil)
}

// parse takes the setup as given, if it is: a scenario is the slowest part to read.
func parse(catalog sim.Catalog, origin string, data []byte, given *sim.Setup) (File, error) {
	r := reader{File: File{Origin: origin}, blocks: map[sim.Term]block{}, pages: map[sim.Phase]block{}}
	if !Is(data) {
		return r.File, sim.T("%s is not the record of a game, which has the line `record: 1`; `bansha deal` starts one",
			"%s 不是对局记录（记录里应有 `record: 1` 这一行）；可以用 `bansha deal` 开一局").With(origin)
	}
	if r.readKeys(data); r.mistakes != nil {
		return r.File, r.Locate(r.mistakes)
	}
	if given == nil {
		setup, err := r.readScenario(catalog)
		if err != nil {
			return r.File, err
		}
		given = &setup
	}
	if r.readTable(*given); r.mistakes == nil {
		r.readEntries()
		r.readAnnounced()
	}
	if r.mistakes != nil {
		return r.File, r.Locate(r.mistakes[:min(len(r.mistakes), record.MaxMistakes)])
	}
	return r.File, nil
}

func (r *reader) fail(line int, err error) {
	if mistakes, ok := err.(record.Mistakes); ok {
		r.mistakes = append(r.mistakes, mistakes...)
	} else {
		r.mistakes = append(r.mistakes, record.Mistake{Line: line, Cause: sim.Explain(err)})
	}
}

func (r *reader) readKeys(data []byte) {
	if text, err := scenarios.UTF8(data); err == nil { // or else the parser says where it is damaged
		data = []byte(asBlocks(string(text)))
	}
	file, fatal := yamltree.Parse(data, func(keys []string) bool { return len(keys) == 1 })
	if fatal != nil {
		r.fail(fatal.Line, fatal.Cause)
		return
	}
	r.comments = file.Comments()
	for pair := range slices.Chunk(file.Root.Content, 2) {
		key, value := yamltree.Resolve(pair[0]), yamltree.Resolve(pair[1])
		if err := r.readKey(key.Value, value); err != nil && len(r.mistakes) < record.MaxMistakes {
			r.fail(key.Line, err)
		}
	}
	// A later format may have any keys, so that comes first.
	stamp := r.blocks[stampKey]
	if n, _ := (sim.Count{Max: 999}).Parse(stamp.text); n > format {
		r.mistakes = record.Mistakes{{Line: stamp.line, Cause: sim.T("the record is in format %d, and bansha %s reads only up to format %d; use a newer bansha",
			"这份记录是第 %d 版格式，而 bansha %s 最高只能读第 %d 版；请升级 bansha").With(int(n), sim.Version, format)}}
	} else if n != format {
		r.fail(stamp.line, sim.T("write `record: %d`", "请写成 `record: %d`").With(format))
	}
}

func (r *reader) readKey(key string, value *yaml.Node) error {
	b := block{value.Value, value.Line}
	switch {
	case value.Style&yaml.LiteralStyle != 0:
		b.line++
	case yamltree.IsEmpty(value):
		b.text = ""
	case value.Kind != yaml.ScalarNode || value.Style&yaml.FoldedStyle != 0:
		return sim.T("write `%s: |`, and under it plain lines, each indented by two spaces", "请写成 `%s: |`，下面每行缩进两个空格，直接写内容").With(key)
	}
	twice := sim.T("`%s` is there twice; put its lines together", "`%s` 出现了两次；请把内容合在一起").With(key)
	if i, err := sim.Lookup(key, sim.Text{}, keys); err == nil {
		if r.blocks[keys[i]].line > 0 {
			return twice
		}
		r.blocks[keys[i]] = b
		return nil
	}
	phase, err := record.ParsePhase(key)
	if err != nil {
		return sim.T("there is no key %q; a record has `scenario`, `players`, `draws`, `announced`, and phases such as `deal`, `day 1` and `night 2`",
			"没有 %q 这一项；记录里只有 `方案`、`玩家`、`抽签`、`已公布`，以及 `发牌`、`第1日`、`第2夜` 等阶段").With(key)
	} else if r.pages[phase].line > 0 {
		return twice
	}
	r.phases, r.pages[phase] = append(r.phases, phase), b
	return nil
}

// readScenario takes a built-in name too, which it spells out, since a later release may change what the name stands for.
func (r *reader) readScenario(catalog sim.Catalog) (sim.Setup, error) {
	b := r.blocks[scenarioKey]
	switch name := strings.TrimSpace(b.text); {
	case name == "":
		return sim.Setup{}, r.Locate(record.Mistakes{{Line: b.line, Cause: sim.T("the record has no `scenario`; give it one, or the name of a built-in one",
			"记录里没有 `方案`；请写上方案，或内置方案的名字")}})
	case scenarios.IsBuiltin(name):
		setup, err := scenarios.Load(catalog, name)
		if err == nil {
			r.scenario = string(scenarios.Bare(setup))
		}
		return setup, err
	}
	r.scenario, r.scenarioWasRead = b.text, true
	return scenarios.Parse(catalog, r.Origin, []byte(b.numbered()))
}

func (r *reader) readTable(setup sim.Setup) {
	draws, list := r.blocks[drawsKey], r.blocks[playersKey]
	drawer, err := sim.Lookup(cmp.Or(strings.TrimSpace(draws.text), drawers[0].Key), sim.T("choice", "选项"), drawers)
	if err != nil {
		r.fail(draws.line, err)
	}
	players, err := record.ParsePlayers(r.withoutComments(list).numbered())
	if err == nil {
		r.Record, err = record.New(setup, players, drawer == 1)
	}
	if err != nil {
		r.fail(max(list.line-1, 0), err)
	}
	if dice := r.blocks[diceKey]; dice.line > 0 {
		if r.Dice, err = strconv.ParseUint(strings.TrimSpace(dice.text), 36, 64); err != nil {
			r.fail(dice.line, sim.T("this is not what bansha wrote; delete the line, and it writes another", "这一行不是 bansha 写的；删掉它，程序会重新生成"))
		}
	}
}

// withoutComments blanks a block's comment lines, and keeps them with the file's.
func (r *reader) withoutComments(b block) block {
	lines := strings.Split(b.text, "\n")
	for i, line := range lines {
		if isComment(line) {
			r.comments, lines[i] = append(r.comments, strings.TrimSpace(line)), ""
		}
	}
	return block{strings.Join(lines, "\n"), b.line}
}

func (r *reader) readEntries() {
	lines := r.NewReader()
	for _, phase := range r.phases {
		page := r.withoutComments(r.pages[phase])
		entries, mistakes := lines.Read(phase, page.text, page.line)
		if len(entries) > 0 && entries[0].IsDrawn() && !r.ByHand { // it came of the phase before
			entries[0].Joined = true
		}
		r.Entries, r.mistakes = append(r.Entries, entries...), append(r.mistakes, mistakes...)
	}
}

func (r *reader) readAnnounced() {
	b := r.withoutComments(r.blocks[announcedKey])
	var phase sim.Phase
	var last string
	for i, line := range strings.Split(b.text, "\n") {
		name, words, found := strings.Cut(line, divider)
		var err error
		if name != last || name == "" {
			phase, err = record.ParsePhase(name)
		}
		if found && err == nil {
			r.Announced, last = append(r.Announced, record.Announcement{Phase: phase, Words: words}), name
		} else if strings.TrimSpace(line) != "" {
			r.fail(b.line+i, sim.T("each line under `announced` is a phase, a `|` and what was said; entries go under their own phase",
				"`已公布` 下的每一行都应是“阶段 | 内容”；指令请写在各自的阶段下面"))
		}
	}
}

package scenarios

import (
	"embed"
	"slices"

	"github.com/bansha/bansha/sim"
)

// A Builtin is a scenario that ships with the program.
type Builtin struct {
	Name    string
	Help    sim.Text
	Chinese string // may be typed for the name
}

// Each has a file, builtin/NAME.yaml.
var builtins = []Builtin{
	{"nobles", sim.T("Single Nobles as posted: 5 renegades, 5 guardians, 1 noble", "单身贵族原帖配置：5 名变节者、5 名守护者、1 名单身贵族"), "单身贵族"},
	{"star", sim.T("Star Mafia: 2 killers, a cop, a doctor, 9 townies", "★版杀：2 名杀手、1 名警察、1 名医生、9 名平民"), "★版杀"},
	{"classic", sim.T("Classic Mafia: 2 killers, 9 townies", "经典杀人游戏：2 名杀手、9 名平民"), "经典杀人游戏"},
	{"classic-cop", sim.T("Classic Mafia: 2 killers, a cop, 6 townies", "经典杀人游戏：2 名杀手、1 名警察、6 名平民"), "经典警察版"},
	{"nobles-balanced", sim.T("Single Nobles made fair: 10 players, one house rule", "单身贵族平衡版：10 人，一条房规"), "单身贵族平衡版"},
	{"star-balanced", sim.T("Star Mafia made fair: 9 players, two doctors who cannot heal themselves, opening at night", "★版杀平衡版：9 人，两名医生且不能自救，从夜晚开始"), "★版杀平衡版"},
}

//go:embed builtin/*.yaml
var builtinFiles embed.FS

// Builtins returns the scenarios that [Load] knows by name.
func Builtins() []Builtin { return slices.Clone(builtins) }

// findBuiltin returns the name of the built-in scenario that was typed.
func findBuiltin(typed string) (string, error) {
	names := make([]sim.Term, len(builtins))
	for i, builtin := range builtins {
		names[i] = sim.NewTerm(builtin.Name, builtin.Name, builtin.Chinese)
	}
	i, err := sim.Lookup(typed, sim.T("file or built-in scenario", "文件或内置方案"), names)
	return names[i].Key, err
}

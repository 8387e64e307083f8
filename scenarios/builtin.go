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
	{"classic-cop", sim.T("Classic Mafia with a cop: 2 killers, a cop, 6 townies", "经典警察版：2 名杀手、1 名警察、6 名平民"), "经典警察版"},
	{"nobles-balanced", sim.T("Single Nobles made fair: 12 players, two house rules", "单身贵族平衡版：12 人，两条房规"), "单身贵族平衡版"},
	{"star-balanced", sim.T("Star Mafia made fair: 3 killers, a cop, a doctor, 8 townies", "★版杀平衡版：3 名杀手、1 名警察、1 名医生、8 名平民"), "★版杀平衡版"},
	{"matrix6", sim.T("Matrix6: 9 players, and one of six deals that the players are not told", "Matrix6：9 人，从六套配置里暗抽一套"), "六选一"},
	{"werewolf", sim.T("Werewolf for 12: 4 wolves, a seer, a witch, a hunter, an idiot, 4 townies", "狼人杀 12 人局：4 名狼人，预言家、女巫、猎人、白痴，4 名平民"), "预女猎白"},
	{"serial-killer", sim.T("Three sides, 16 players: 3 mafia, a serial killer, and a town with five powers", "三方混战，16 人：3 名杀手、1 名连环杀手，平民方有五个神职"), "三方混战"},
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

// IsBuiltin reports whether the name is that of a built-in scenario, which comes before a file of that name.
func IsBuiltin(typed string) bool {
	_, err := findBuiltin(typed)
	return err == nil
}

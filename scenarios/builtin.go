package scenarios

import (
	"embed"
	"maps"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/bansha/bansha/sim"
)

// A Builtin is a scenario that ships with the program.
type Builtin struct {
	Name    string
	Help    sim.Text
	Chinese string   // may be typed for the name
	Title   sim.Text // which names no count
}

var (
	noblesTitle   = sim.T("Single Nobles", "单身贵族")
	starTitle     = sim.T("Star Mafia", "★版杀")
	classicTitle  = sim.T("Classic Mafia", "经典杀人游戏")
	werewolfTitle = sim.T("Werewolf", "狼人杀")
)

// Each has a file, builtin/NAME.yaml.
var builtins = []Builtin{
	{"nobles", sim.T("Single Nobles as posted: 5 renegades, 5 guardians, 1 noble", "单身贵族原帖配置：5 名变节者、5 名守护者、1 名单身贵族"), "单身贵族", noblesTitle},
	{"star", sim.T("Star Mafia: 2 killers, a cop, a doctor, 9 townies", "★版杀：2 名杀手、1 名警察、1 名医生、9 名平民"), "★版杀", starTitle},
	{"classic", sim.T("Classic Mafia: 2 killers, 9 townies", "经典杀人游戏：2 名杀手、9 名平民"), "经典杀人游戏", classicTitle},
	{"classic-cop", sim.T("Classic Mafia with a cop: 2 killers, a cop, 6 townies", "经典警察版：2 名杀手、1 名警察、6 名平民"), "经典警察版", classicTitle},
	{"nobles-balanced", sim.T("Single Nobles made fair: 12 players, two house rules", "单身贵族平衡版：12 人，两条房规"), "单身贵族平衡版", noblesTitle},
	{"star-balanced", sim.T("Star Mafia made fair: 3 killers, a cop, a doctor, 8 townies", "★版杀平衡版：3 名杀手、1 名警察、1 名医生、8 名平民"), "★版杀平衡版", starTitle},
	{"werewolf", sim.T("The standard board for 12: 4 wolves, a seer, a witch, a hunter, an idiot, 4 townies", "预女猎白：12 人标准局，4 狼，预言家、女巫、猎人、白痴，4 民"), "预女猎白", werewolfTitle},
	{"werewolf-nine", sim.T("The board for 9: 3 wolves, a seer, a witch, a hunter, 3 townies, and no sheriff", "九人预女猎：3 狼，预言家、女巫、猎人，3 民，没有警长"), "九人预女猎", werewolfTitle},
	{"werewolf-guard", sim.T("With a guard: the board for 12, with a guard for the idiot", "预女猎守：12 人，白痴换成守卫"), "预女猎守", werewolfTitle},
	{"wolf-king", sim.T("Wolf king and guard: 12 players, and a wolf who shoots on going out", "狼王守卫：12 人，狼王出局可以开枪"), "狼王守卫", werewolfTitle},
	{"white-wolf-king", sim.T("White wolf king and knight: 12 players, a duel, and a wolf who takes one along on self-destructing", "白狼王骑士：12 人，骑士决斗，白狼王自爆带人"), "白狼王骑士", werewolfTitle},
	{"wolf-beauty", sim.T("Wolf beauty and knight: 12 players, a duel, and a wolf whose charmed player dies with her", "狼美人骑士：12 人，骑士决斗，狼美人魅惑"), "狼美人骑士", werewolfTitle},
	{"police", sim.T("Mafia with police: 3 mafia, 3 cops who share one check, 6 townies", "警版：3 名杀手、3 名警察（互知，共验一人）、6 名平民"), "警版", sim.T("Mafia with police", "杀人游戏警版")},
	{"sports", sim.T("Sports Mafia: 2 mafia and their don, a sheriff, 6 townies", "竞技黑手党：2 名杀手和黑帮老大、1 名警探、6 名平民"), "竞技黑手党", sim.T("Sports Mafia", "竞技黑手党")},
	{"joat10", sim.T("Jack of all trades: 2 mafia, 7 townies, and one player with a check, a save and a shot", "多面手局：2 名杀手、7 名平民，多面手验、救、杀各一次"), "多面手局", sim.T("Jack of all trades", "多面手局")},
	{"matrix6", sim.T("Matrix6: 9 players, and one of six deals that the players are not told", "Matrix6：9 人，从六套配置里暗抽一套"), "六选一", sim.T("Matrix6", "六选一")},
	{"serial-killer", sim.T("Three sides, 16 players: 3 mafia, a serial killer, and a town with five powers", "三方混战，16 人：3 名杀手、1 名连环杀手，平民方有五个神职"), "三方混战", sim.T("Mafia with a serial killer", "三方混战")},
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

// Tuned is added to the name of a built-in scenario once it has been tuned.
const Tuned = "-tuned"

// BuiltinOf returns the built-in scenario whose name the setup has, tuned or not.
func BuiltinOf(setup sim.Setup) (_ Builtin, found bool) {
	i := slices.IndexFunc(builtins, func(b Builtin) bool { return b.Name == strings.TrimSuffix(setup.Name(), Tuned) })
	if i < 0 {
		return Builtin{}, false
	}
	return builtins[i], true
}

// Title returns what players call the game: the host's name for it, if it has one.
func Title(setup sim.Setup) sim.Text {
	builtin, isBuiltin := BuiltinOf(setup)
	if isBuiltin && builtin.suits(setup) {
		return builtin.Title
	}
	if isBuiltin || strings.TrimSpace(setup.Name()) == "" {
		return setup.Game().Name
	}
	return sim.Verbatim(setup.Name())
}

// suits reports whether the title is still true. Outside a family, that of defined roles may name any of them.
func (b Builtin) suits(setup sim.Setup) bool {
	if _, ofAFamily := b.Family(); ofAFamily || setup.Game().Definition == nil {
		return true
	}
	counts := countsOf(setup)
	return !slices.ContainsFunc(slices.Collect(maps.Keys(builtinCounts()[b.Name])), func(role string) bool { return counts[role] == 0 })
}

// Family returns the name of the group in which the scenario is offered, if that is not its game's.
func (b Builtin) Family() (name sim.Text, own bool) { return b.Title, b.Title == werewolfTitle }

// Deals reports whether the setup still has the scenario's role counts.
func (b Builtin) Deals(setup sim.Setup) bool {
	return maps.Equal(countsOf(setup), builtinCounts()[b.Name])
}

func countsOf(setup sim.Setup) map[string]int {
	counts := map[string]int{}
	for role, n := range setup.Dealt() {
		if n > 0 {
			counts[setup.Game().Roles[role].Key] = n
		}
	}
	return counts
}

var builtinCounts = sync.OnceValue(func() map[string]map[string]int {
	all := map[string]map[string]int{}
	for _, b := range builtins {
		var file struct{ Roles map[string]int }
		data, _ := builtinFiles.ReadFile("builtin/" + b.Name + ".yaml")
		_ = yaml.Unmarshal(data, &file) // a test loads them all
		all[b.Name] = file.Roles
	}
	return all
})

package noblesbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
)

var (
	chance = sim.Range{Min: 0, Max: 1}
	nights = sim.Range{Min: 1, Max: 3}
)

// The casual bot's dial.
var errorRate = sim.Dial{
	Key: "error_rate", Range: chance, Default: 0.15,
	Help: sim.T("The chance that a vote, a barbecue, an answer to NTR or the timing of an ability is careless",
		"投票、烧烤、回应 NTR 或技能时机出现失误的概率"),
}

// The expert renegades' dials.
var (
	breakupNight = sim.Dial{
		Key: "breakup_night", Range: nights, Default: 1.4, Factions: sim.SetOf(nobles.Renegades),
		Help: sim.T("The night from which a renegade who can still win their love uses Breakup; 1.3 is night 2 for 30% of them",
			"还有希望追到真爱的变节者从第几夜起分手；1.3 表示其中三成等到第 2 夜"),
	}
	stallNight = sim.Dial{
		Key: "stall_night", Range: nights, Default: 2, Factions: sim.SetOf(nobles.Renegades),
		Help: sim.T("The night from which a hopeless renegade uses Breakup; 2 is the first night on which the guardians can win",
			"追爱无望的变节者从第几夜起分手；2 指守护者最早能获胜的那一夜"),
	}
	candour = sim.Dial{
		Key: "candour", Range: chance, Default: 0.05, Factions: sim.SetOf(nobles.Renegades),
		Help: sim.T("The chance that a renegade names their true love in public", "变节者公开自己真爱对象的概率"),
	}
	secrecy = sim.Dial{
		Key: "secrecy", Range: chance, Default: 0.7, Factions: sim.SetOf(nobles.Renegades),
		Help: sim.T("The chance that a renegade keeps quiet about how an elopement went, on the day of the guardians' first test",
			"在守护者最早能获胜的那一天，变节者不透露昨晚私奔结果的概率"),
	}
)

// The expert guardians' dials.
var (
	holdNight = sim.Dial{
		Key: "hold_night", Range: nights, Default: 1.15, Factions: sim.SetOf(nobles.Guardians),
		Help: sim.T("The night from which a guardian uses Hold; 2 is the first on which they can win, and 1.3 is that night for 30% of them",
			"守护者从第几夜起挽留；2 指最早能获胜的那一夜，1.3 表示三成人等到那一夜"),
	}
	patience = sim.Dial{
		Key: "patience", Range: chance, Default: 1, Factions: sim.SetOf(nobles.Guardians),
		Help: sim.T("The chance that a guardian keeps Defend for the second test, when two renegades seem to have eloped before the first",
			"最早能获胜的那一夜之前似乎已有变节者私奔时，守护者把捍卫再留一夜的概率"),
	}
	bluff = sim.Dial{
		Key: "bluff", Range: chance, Default: 1, Factions: sim.SetOf(nobles.Guardians),
		Help: sim.T("The chance that a guardian poses as a renegade, and agrees to elopements that will never happen",
			"守护者冒充变节者、假意答应私奔的概率"),
	}
	consent = sim.Dial{
		Key: "consent", Range: chance, Default: 0.5, Factions: sim.SetOf(nobles.Guardians),
		Help: sim.T("The chance that a single guardian accepts an NTR that does not seem to lose the game",
			"单身的守护者在看来不会因此输掉时，同意 NTR 的概率"),
	}
	haste = sim.Dial{
		Key: "haste", Range: chance, Default: 1, Factions: sim.SetOf(nobles.Guardians),
		Help: sim.T("The chance that a guardian stakes Hold and Defend on the first test, in a setup where waiting seldom pays; not as posted",
			"在等待多半不划算的配置里，守护者把挽留和捍卫都押在最早能获胜那一夜的概率；原帖配置不受影响"),
	}
)

// The expert nobles' dials.
var (
	trust = sim.Dial{
		Key: "trust", Range: chance, Default: 0.5, Factions: sim.SetOf(nobles.Nobles),
		Help: sim.T("The chance that the nobles aim a barbecue by the roles and appointments that players claim",
			"单身贵族按别人自称的身份和约定来选烧烤目标的概率"),
	}
	gamble = sim.Dial{
		Key: "gamble", Range: chance, Default: 1, Factions: sim.SetOf(nobles.Nobles),
		Help: sim.T("The chance that the nobles leave it to a couple of renegades to spoil the guardians' first test, and barbecue another",
			"单身贵族指望两名变节者组成的情侣自己打破平安夜、转而烧烤别的情侣的概率"),
	}
)

// A habit is a chance dial, and whether it came up for this game.
type habit struct {
	chance float64
	on     bool
}

func (h *habit) draw(v nobles.View) { h.on = v.Rand().Chance(h.chance) }

// A timing is a night dial, and the night that it came to for this game. Each player draws in secret: a night
// taken from the public roll could be read by the other side.
type timing struct {
	mean  float64
	night int
}

// firstTestNight is where a night dial puts the guardians' first test, whenever the rules do.
const firstTestNight = 2

// aroundTheTest returns the timing of a dial that counts nights that way.
func aroundTheTest(dial float64, rules *nobles.Rules) timing {
	return timing{mean: dial + float64(rules.GuardiansWinFrom-firstTestNight)}
}

func (t *timing) draw(v nobles.View) { t.night = int(t.mean + v.Rand().Float64()) }

// in returns how many nights there are to go.
func (t *timing) in(v nobles.View) int { return max(0, t.night-int(v.Phase().Number)) }

func (t *timing) due(v nobles.View) bool { return t.in(v) == 0 }

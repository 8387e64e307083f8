package noblesbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/strategies/internal/policy"
)

var (
	chance = sim.Range{Min: 0, Max: 1}
	nights = sim.Range{Min: 1, Max: 3}
)

// The casual bot's dial.
var errorRate = sim.Dial{
	Key: "error_rate", Chinese: "失误率", Range: chance, Default: 0.15,
	Help: sim.T("The chance that a vote, a barbecue, an answer to NTR or the timing of an ability is careless",
		"投票、烧烤、回应 NTR 或技能时机出现失误的概率"),
}

// The expert's dials. At its default each leaves the expert as it was trained, and either way from there it leans a
// choice ever harder.
var (
	breakupNight = sim.Dial{
		Key: "breakup_night", Chinese: "分手时机", Range: nights, Default: 1.4, Factions: renegades,
		Help: sim.T("How late a renegade who can still win their love uses Breakup: 1 is at once, 2 not before the first night on which the guardians can win, 3 after it",
			"还有希望追到真爱的变节者多晚才分手：1 为立刻，2 为不早于守护者最早能获胜的那一夜，3 为那一夜之后"),
	}
	stallNight = sim.Dial{
		Key: "stall_night", Chinese: "拖延时机", Range: nights, Default: 2, Factions: renegades,
		Help: sim.T("How late a hopeless renegade uses Breakup: 1 is at once, 3 after the first night on which the guardians can win",
			"追爱无望的变节者多晚才分手：1 为立刻，3 为守护者最早能获胜的那一夜之后"),
	}
	candour = sim.Dial{
		Key: "candour", Chinese: "直约真爱", Range: chance, Default: 0.05, Factions: renegades,
		Help: sim.T("How readily a renegade proposes in public to their true love, and not to another, from never to always",
			"变节者公开约人私奔时，多愿意直接约真爱：从绝不到总是"),
	}
	secrecy = sim.Dial{
		Key: "secrecy", Chinese: "掩饰", Range: chance, Default: 0.7, Factions: renegades,
		Help: sim.T("How readily a renegade who has eloped hides it by proposing again, from never to always", "私奔成功的变节者多倾向于再约别人来掩饰：从绝不到总是"),
	}
	holdNight = sim.Dial{
		Key: "hold_night", Chinese: "挽留时机", Range: nights, Default: 1.15, Factions: guardians,
		Help: sim.T("How late a guardian uses Hold: 1 is at once, 2 not before the first night on which they can win, 3 after it",
			"守护者多晚才挽留：1 为立刻，2 为不早于最早能获胜的那一夜，3 为那一夜之后"),
	}
	patience = sim.Dial{
		Key: "patience", Chinese: "留住捍卫", Range: chance, Default: 1, Factions: guardians,
		Help: sim.T("How readily a guardian keeps Defend back on the first night that can win, after talk of elopements; 0 is never",
			"有人约过私奔时，守护者多愿意在最早能获胜的那一夜留着捍卫不用；0 为绝不"),
	}
	bluff = sim.Dial{
		Key: "bluff", Chinese: "假约私奔", Range: chance, Default: 1, Factions: guardians,
		Help: sim.T("How readily a guardian poses as a renegade, by talk of eloping; 0 is never", "守护者多愿意假意约人私奔、冒充变节者；0 为绝不"),
	}
	consent = sim.Dial{
		Key: "consent", Chinese: "接受追求", Range: chance, Default: 0.5, Factions: guardians,
		Help: sim.T("How readily a single guardian accepts an NTR, from never to always", "单身的守护者多愿意同意 NTR：从绝不到总是"),
	}
	haste = sim.Dial{
		Key: "haste", Chinese: "孤注一掷", Range: chance, Default: 1, Factions: guardians,
		Help: sim.T("How readily a guardian stakes both Hold and Defend on the first night that can win; 0 is never",
			"守护者多愿意把挽留和捍卫都押在最早能获胜的那一夜；0 为绝不"),
	}
	trust = sim.Dial{
		Key: "trust", Chinese: "烧烤私奔者", Range: chance, Default: 0.5, Factions: noblesSet,
		Help: sim.T("How readily the nobles barbecue one of two who have agreed to elope, from never to always", "单身贵族多愿意烧烤约好私奔的人：从绝不到总是"),
	}
	gamble = sim.Dial{
		Key: "gamble", Chinese: "放过私奔者", Range: chance, Default: 1, Factions: noblesSet,
		Help: sim.T("How readily the nobles spare those who agreed yesterday to elope, on the first night that the guardians can win; 0 is never",
			"守护者最早能获胜的那一夜，单身贵族多愿意放过昨天约好私奔的人；0 为绝不"),
	}

	expertDials = []sim.Dial{breakupNight, stallNight, candour, secrecy, holdNight, patience, bluff, consent, haste, trust, gamble}
)

// leans returns what the dials do to the expert's choices.
func leans(d sim.Dials) []policy.Lean {
	turned := func(dial sim.Dial) float64 { return policy.Turned(d, dial) }
	onFirstTest := during(firstTest)
	leans := []policy.Lean{
		proposeTo.Toward(myLove, turned(candour)),
		propose.Toward(yes, inNewCouple, turned(secrecy)),
		protect.Toward(secondOfTwo, engagementsYesterday, -turned(patience)).In(onFirstTest),
		protect.Toward(twoOfTwo, engagementsYesterday, -turned(patience)).In(onFirstTest),
		protect.Toward(twoOfTwo, always, turned(haste)).In(onFirstTest),
		propose.Toward(yes, always, turned(bluff)),
		accept.Toward(yes, always, turned(consent)).In(whenSingle),
		barbecue.Toward(engagedToday, turned(trust)),
		barbecue.Toward(engagedYesterday, -turned(gamble)).In(onFirstTest),
	}
	leans = appendTiming(leans, leave, hopeful, d, breakupNight)
	leans = appendTiming(leans, leave, hopeless, d, stallNight)
	return appendTiming(leans, protect, always, d, holdNight)
}

// appendTiming adds what a night dial does to the first of a menu's two abilities. From 1 to 2 it moves the nights before
// the guardians' first test, and from 2 to 3 that night itself.
func appendTiming(leans []policy.Lean, m policy.Menu[fact], when fact, d sim.Dials, dial sim.Dial) []policy.Lean {
	at := d.Of(dial)
	early := -policy.Bias(min(at, 2), dial.Default, sim.Range{Min: 1, Max: 2})
	onTest := -policy.Bias(max(at, 2), 2, sim.Range{Min: 2, Max: 3})
	if dial.Default == 2 { // which leaves no room below 2 for never
		early = -policy.Turned(d, dial)
	}
	for _, option := range [...]policy.Option{firstOfTwo, twoOfTwo} {
		leans = append(leans, m.Toward(option, when, early).In(during(longBeforeTest)|during(eveOfTest)),
			m.Toward(option, when, onTest).In(during(firstTest)))
	}
	return leans
}

func during(when stage) (situations policy.Situations) {
	for how := range standingCount {
		situations = situations.With(situation(when, how))
	}
	return situations
}

var whenSingle = func() (situations policy.Situations) {
	for when := range stageCount {
		situations = situations.With(situation(when, alone))
	}
	return situations
}()

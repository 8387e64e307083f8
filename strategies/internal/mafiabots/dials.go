package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
)

var (
	chance   = sim.Range{Max: 1}
	forTown  = sim.SetOf(mafia.Town)
	forTeams = sim.SetOf(mafia.Mafia, mafia.Rival)
)

var (
	claimClears = sim.Dial{Key: "claim_clears", Chinese: "报金水时机", Factions: forTown, Range: chance, Default: 0.3,
		Help: sim.T("The share of the living that a player must have cleared to claim unprompted", "手里的金水占到存活人数的多少，才主动跳身份")}
	massClaim = sim.Dial{Key: "mass_claim", Chinese: "全员报身份", Factions: forTown, Range: sim.Range{Min: -1, Max: 3}, Default: 0,
		Help: sim.T("All claim once the town can afford only so many wrong votes; -1 is never", "还能票错几次时全员报身份；-1 为从不")}
	doubtClaims = sim.Dial{Key: "doubt_claims", Chinese: "怀疑神职", Factions: forTown, Range: chance, Default: 0.5,
		Help: sim.T("How far the town suspects whoever claims a role", "平民方对跳身份的人有多怀疑")}

	fakeClaim = sim.Dial{Key: "fake_claim", Chinese: "冒充神职", Factions: forTeams, Range: chance, Default: 0.85,
		Help: sim.T("The chance that a member about to be voted out claims a role of the town", "即将被票出时，冒充平民方神职的概率")}
	counterclaim = sim.Dial{Key: "counterclaim", Chinese: "对跳", Factions: forTeams, Range: chance, Default: 0.05,
		Help: sim.T("The chance that a member answers a dangerous claim with their own", "有威胁的神职跳出来后，对跳的概率")}
	boldClaim = sim.Dial{Key: "bold_claim", Chinese: "悍跳", Factions: forTeams, Range: chance, Default: 0.7,
		Help: sim.T("The chance that a member claims a role unprompted when one wrong vote would win", "再票错一人即可获胜时，悍跳神职的概率")}
	riskKill = sim.Dial{Key: "risk_kill", Chinese: "硬刀", Factions: forTeams, Range: chance, Default: 0.1,
		Help: sim.T("The chance that the team attacks the obvious victim, who is probably protected", "明知最该刀的人多半有保护，仍然去刀的概率")}

	errorRate = sim.Dial{Key: "error_rate", Chinese: "失误率", Range: chance, Default: 0.1,
		Help: sim.T("The chance that a vote or a choice of target is made without thinking", "投票或选择目标时不加思考、随手乱选的概率")}
	followCrowd = sim.Dial{Key: "follow_crowd", Chinese: "跟票", Range: chance, Default: 0.7,
		Help: sim.T("The chance of joining the leading vote, and not backing a hunch", "跟随多数票而不坚持自己直觉的概率")}
	distance = sim.Dial{Key: "distance", Chinese: "避嫌", Factions: forTeams, Range: chance, Default: 0.9,
		Help: sim.T("The chance, each day, that a member treats the team like anyone else, so as not to be linked to them", "每天为了撇清关系而对队友一视同仁的概率")}
)

// A manner is the town's dials that its experts must share, to come to one verdict.
type manner struct {
	claimAt int
	doubt   float64 // a factor on the odds of a lie
}

var usualManner = mannerOf(nil)

func mannerOf(d sim.Dials) manner {
	const reach = 0.1 // so that the ends of the dial are about a tenth and ten times
	doubt := d.Of(doubtClaims)
	return manner{int(d.Of(massClaim)+1.5) - 1, (doubt + reach) / (1 - doubt + reach)}
}

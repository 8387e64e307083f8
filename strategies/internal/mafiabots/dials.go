package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/strategies/internal/policy"
)

var (
	chance   = sim.Range{Max: 1}
	forTown  = sim.SetOf(mafia.Town)
	forTeams = sim.SetOf(mafia.Mafia, mafia.Rival)
)

// The expert's dials. At its default each leaves the expert as it was trained, and either way from there it leans a
// choice or a belief ever harder.
var (
	claimClears = sim.Dial{Key: "claim_clears", Chinese: "报金水时机", Factions: forTown, Range: chance, Default: 0.3,
		Help: sim.T("How long a player who has cleared others waits to claim: 0 is not at all, 1 until forced", "手里有金水时多晚才跳身份：0 为马上跳，1 为不到万不得已不跳")}
	massClaim = sim.Dial{Key: "mass_claim", Chinese: "全员报身份", Factions: forTown, Range: sim.Range{Min: -1, Max: 3}, Default: 0,
		Help: sim.T("How readily the table calls on all to claim: -1 is never, 3 at once", "多愿意让全员报身份：-1 为从不，3 为一开局就报")}
	doubtClaims = sim.Dial{Key: "doubt_claims", Chinese: "怀疑神职", Factions: forTown, Range: chance, Default: 0.5,
		Help: sim.T("How far the town suspects whoever claims a role", "平民方对跳身份的人有多怀疑")}

	fakeClaim = sim.Dial{Key: "fake_claim", Chinese: "冒充神职", Factions: forTeams, Range: chance, Default: 0.85,
		Help: sim.T("How readily a member who is being voted out claims a role of the town, from never to always", "即将被票出时，多愿意冒充平民方神职：从绝不到总是")}
	counterclaim = sim.Dial{Key: "counterclaim", Chinese: "对跳", Factions: forTeams, Range: chance, Default: 0.05,
		Help: sim.T("How readily a member claims a role when its holders are asked to speak, from never to always", "轮到某个神职表态时，多愿意对跳：从绝不到总是")}
	boldClaim = sim.Dial{Key: "bold_claim", Chinese: "悍跳", Factions: forTeams, Range: chance, Default: 0.7,
		Help: sim.T("How readily a member claims a role unprompted, from never to always", "多愿意主动悍跳神职：从绝不到总是")}
	riskKill = sim.Dial{Key: "risk_kill", Chinese: "硬刀", Factions: forTeams, Range: chance, Default: 0.1,
		Help: sim.T("How readily the team attacks one who claims to inspect, and may be protected, from never to always", "明知跳了查验身份的人可能有保护，多愿意仍然去刀：从绝不到总是")}
)

// The casual bot's dials.
var (
	errorRate = sim.Dial{Key: "error_rate", Chinese: "失误率", Range: chance, Default: 0.1,
		Help: sim.T("The chance that a vote or a choice of target is made without thinking", "投票或选择目标时不加思考、随手乱选的概率")}
	followCrowd = sim.Dial{Key: "follow_crowd", Chinese: "跟票", Range: chance, Default: 0.7,
		Help: sim.T("The chance of joining the leading vote, and not backing a hunch", "跟随多数票而不坚持自己直觉的概率")}
	distance = sim.Dial{Key: "distance", Chinese: "避嫌", Factions: forTeams, Range: chance, Default: 0.9,
		Help: sim.T("The chance, each day, that a member treats the team like anyone else, so as not to be linked to them", "每天为了撇清关系而对队友一视同仁的概率")}
)

// leans returns what the dials do to the expert's choices.
func leans(d sim.Dials) []policy.Lean {
	turned := func(dial sim.Dial) float64 { return policy.Turned(d, dial) }
	leans := []policy.Lean{
		comeOut[unprompted].Toward(yes, hasClear, -turned(claimClears)),
		callAll.Toward(yes, always, turned(massClaim)),
		lie[plea].Toward(yes, always, turned(fakeClaim)),
		lie[lastWords].Toward(yes, always, turned(fakeClaim)),
		lie[called].Toward(yes, always, turned(counterclaim)),
		lie[unprompted].Toward(yes, always, turned(boldClaim)),
		lie[election].Toward(yes, always, turned(boldClaim)),
		victim.Toward(saysSeer, turned(riskKill)).In(sim.SetOf(guarded, guarded+nearTheEnd)),
	}
	for _, belief := range doubt {
		leans = append(leans, belief.Toward(always, turned(doubtClaims)))
	}
	return leans
}

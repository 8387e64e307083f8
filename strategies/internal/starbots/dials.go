package starbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/strategies/internal/policy"
)

var chance = sim.Range{Max: 1}

// The expert's dials. At its default each leaves the expert as it was trained, and either way from there it leans a
// choice or a belief ever harder.
var (
	copClaims = sim.Dial{Key: "cop_claims", Chinese: "跳警意愿", Factions: forTown, Range: chance, Default: 1,
		Help: sim.T("The chance that a cop is willing to claim at all", "警察愿意跳身份的概率")}
	claimAfter = sim.Dial{Key: "claim_after", Chinese: "跳警时机", Factions: forTown, Range: sim.Range{Min: 1, Max: 6}, Default: 2,
		Help: sim.T("How long a cop who has found no killer waits to claim: 1 is until a first player is cleared, 6 until forced",
			"没查到杀手时，警察多晚才跳身份：1 为验出一个好人就跳，6 为不到万不得已不跳")}
	bindAbove = sim.Dial{Key: "bind_above", Chinese: "慎用定身", Factions: forTown, Range: chance, Default: 0.6,
		Help: sim.T("How loath the ★ is to Bind, and not just watch: 0 always binds, 1 never", "★多倾向于只观察而不定身：0 为总是定身，1 为从不定身")}
	saveBelow = sim.Dial{Key: "save_below", Chinese: "奇迹救人", Factions: forTown, Range: chance, Default: 0.3,
		Help: sim.T("How readily the ★ saves the chosen player, from never to always", "★多愿意用奇迹救下被票者：从绝不到总是")}
	passToWatched = sim.Dial{Key: "pass_to_watched", Chinese: "传给横置者", Factions: forTown, Range: chance, Default: 0.25,
		Help: sim.T("How readily the ★ passes to the player just tapped, from never to always", "★多愿意传给刚被横置的人：从绝不到总是")}
	doubtClaims = sim.Dial{Key: "doubt_claims", Chinese: "怀疑神职", Factions: forTown, Range: chance, Default: 0.5,
		Help: sim.T("How far the town suspects whoever claims to be a cop or a doctor", "平民方对自称警察或医生的人有多怀疑")}
	doubtReports = sim.Dial{Key: "doubt_reports", Chinese: "怀疑★", Factions: forTown, Range: chance, Default: 0.5,
		Help: sim.T("How far the town suspects whoever speaks as a ★", "平民方对以★身份发言的人有多怀疑")}

	fakeClaim = sim.Dial{Key: "fake_claim", Chinese: "冒充神职", Factions: forKillers, Range: chance, Default: 0.65,
		Help: sim.T("How readily a killer about to be voted out claims to be a cop or a doctor, from never to always",
			"杀手即将被票出时，多愿意冒充警察或医生：从绝不到总是")}
	counterclaim = sim.Dial{Key: "counterclaim", Chinese: "对跳", Factions: forKillers, Range: chance, Default: 0.2,
		Help: sim.T("How readily the killers answer a cop's claim with their own, from never to always", "警察跳身份后，杀手多愿意对跳：从绝不到总是")}
	boldClaim = sim.Dial{Key: "bold_claim", Chinese: "悍跳", Factions: forKillers, Range: chance, Default: 1,
		Help: sim.T("How readily a killer claims cop when one wrong vote would end the game; 0 is never", "再票错一人即可获胜时，杀手多愿意悍跳警察；0 为绝不")}
	doubleKnife = sim.Dial{Key: "double_knife", Chinese: "双刀", Factions: forKillers, Range: chance, Default: 1,
		Help: sim.T("How readily the killers spend two Knives on a cop or doctor who may be healed; 0 is never", "警察或医生可能被青囊保护时，杀手多愿意连砍两刀；0 为绝不")}
	fakeReport = sim.Dial{Key: "fake_report", Chinese: "冒充★", Factions: forKillers, Range: chance, Default: 0.5,
		Help: sim.T("How readily a killer speaks as a ★, from never to always", "杀手多愿意冒充★发言：从绝不到总是")}

	expertDials = []sim.Dial{copClaims, claimAfter, bindAbove, saveBelow, passToWatched, doubtClaims, doubtReports,
		fakeClaim, counterclaim, boldClaim, doubleKnife, fakeReport}
)

// leans returns what the dials do to the expert's choices.
func leans(d sim.Dials) []policy.Lean {
	const roles policy.Situations = (1<<roleClaims - 1) * (1 + 1<<claimKinds) // first claims and counterclaims
	turned := func(dial sim.Dial) float64 { return policy.Turned(d, dial) }
	return []policy.Lean{
		comeOut.Toward(yes, oneClear, -turned(claimAfter)),
		bind.Toward(yes, always, -turned(bindAbove)),
		miracle.Toward(saveChosen, always, turned(saveBelow)),
		heir.Toward(justTapped, turned(passToWatched)),
		doubt.Toward(always, turned(doubtClaims)).In(roles),
		doubt.Toward(always, turned(doubtReports)).In(^roles),
		cover.Toward(asCop, onBlock, turned(fakeClaim)),
		cover.Toward(asDoctor, onBlock, turned(fakeClaim)),
		cover.Toward(asCop, copSeatsFilled, turned(counterclaim)),
		cover.Toward(asCop, lastChance, turned(boldClaim)),
		victim.Toward(knifedPower, turned(doubleKnife)),
		cover.Toward(asStar, always, turned(fakeReport)),
	}
}

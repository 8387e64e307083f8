package starbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
)

var (
	forTown    = sim.SetOf(star.Town)
	forKillers = sim.SetOf(star.Killers)
	chance     = sim.Range{Max: 1}

	copClaims = sim.Dial{Key: "cop_claims", Factions: forTown, Range: chance, Default: 1,
		Help: sim.T("The chance that a cop is willing to claim at all", "警察愿意跳身份的概率")}
	claimAfter = sim.Dial{Key: "claim_after", Factions: forTown, Range: sim.Range{Min: 1, Max: 6}, Default: 2,
		Help: sim.T("How many living players a cop clears before claiming without a killer to show", "没查到杀手时，警察攒够几名存活的好人再跳")}
	bindAbove = sim.Dial{Key: "bind_above", Factions: forTown, Range: chance, Default: 0.6,
		Help: sim.T("The suspicion at which the ★ binds a player while there is still time to just watch them",
			"还有时间观察时，嫌疑达到多少★就直接定身")}
	saveBelow = sim.Dial{Key: "save_below", Factions: forTown, Range: chance, Default: 0.3,
		Help: sim.T("The suspicion below which the ★ saves the chosen player on a day 0 that the town can spare; otherwise, a quarter of it",
			"被票者的嫌疑低于此值时，★用奇迹救人。只适用于平民方耗得起的第 0 天，其余时候取此值的四分之一")}
	passToWatched = sim.Dial{Key: "pass_to_watched", Factions: forTown, Range: chance, Default: 0.25,
		Help: sim.T("The chance of passing the ★ to the player just tapped, and not to the most trusted", "把★传给刚被横置的人、而不是最可信的人的概率")}

	fakeClaim = sim.Dial{Key: "fake_claim", Factions: forKillers, Range: chance, Default: 0.65,
		Help: sim.T("The chance that a killer about to be voted out claims to be a cop or a doctor", "杀手即将被票出时，冒充警察或医生的概率")}
	counterclaim = sim.Dial{Key: "counterclaim", Factions: forKillers, Range: chance, Default: 0.2,
		Help: sim.T("The chance that the killers answer a cop's claim with their own", "警察跳身份后，杀手对跳的概率")}
	boldClaim = sim.Dial{Key: "bold_claim", Factions: forKillers, Range: chance, Default: 1,
		Help: sim.T("The chance that a killer claims cop unprompted when one wrong vote would end the game", "再票错一人即可获胜时，杀手主动悍跳警察的概率")}
	doubleKnife = sim.Dial{Key: "double_knife", Factions: forKillers, Range: chance, Default: 1,
		Help: sim.T("The chance of spending two orders on a cop whom a doctor may be healing", "警察可能被青囊保护时，用两次行动确保击杀的概率")}
)

var expertBot = star.Bot{
	Name: "expert",
	Help: sim.T("A strong regular: weighs every clue, votes as one with the town, lies when it pays, and uses each ability with purpose.",
		"老练的高手：权衡每条线索，平民统一归票，杀手该骗就骗，每个技能都用得有目的。"),
	Dials: []sim.Dial{copClaims, claimAfter, bindAbove, saveBelow, passToWatched, fakeClaim, counterclaim, boldClaim, doubleKnife},
	New: func(s star.Seating) star.Player {
		d := sim.Shared(s.Commons, func() *deduction { return newDeduction(s.Rules) })
		if s.Faction == star.Killers {
			return newExpertKiller(d, s.Dials)
		}
		return newExpertTown(d, s.Dials)
	},
}

// declare posts a vote, unless the player has said so already or the matter is settled.
func declare(t *thread, floor star.Floor, voter, target sim.Seat) {
	if target != voter && t.alive.Has(voter) && !t.backersOf(target).Has(voter) && !t.hasMajority(target) {
		floor.Say(about(star.WillVote, target))
	}
}

// agreedVote returns the vote of a player who keeps to the town's plan: its target, or if that is the player or no
// candidate, the next in line.
func agreedVote(d *deduction, v star.View, candidates sim.Seats) sim.Seat {
	if others := candidates.Without(v.Seat()); !others.Has(d.plan) {
		return d.choose(v.Public, others)
	}
	return d.plan
}

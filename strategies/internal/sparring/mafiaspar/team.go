package mafiaspar

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/strategies/internal/sparring/learners"
)

var teamTactics = []tactic{
	{name: "no_lies", dials: sim.Dials{"fake_claim": 0, "counterclaim": 0, "bold_claim": 0}, help: sim.T("Never claims a power.", "从不冒充神职。")},
	{name: "no_fake_claim", dials: sim.Dials{"fake_claim": 0}, help: sim.T("Never claims a power to save its skin.", "要被票出时也不冒充神职。")},
	{name: "no_counterclaim", dials: sim.Dials{"counterclaim": 0}, help: sim.T("Never counterclaims.", "从不对跳。")},
	{name: "no_bold_claim", dials: sim.Dials{"bold_claim": 0}, help: sim.T("Never claims a power unprompted.", "从不主动悍跳。")},
	{name: "always_fake_claim", dials: sim.Dials{"fake_claim": 1}, help: sim.T("Always claims a power to save its skin.", "要被票出时一定冒充神职。")},
	{name: "always_counterclaim", dials: sim.Dials{"counterclaim": 1}, help: sim.T("Always counterclaims.", "有人跳神职就对跳。")},
	{name: "bloc", vote: bloc, help: sim.T("Votes as one, for an outsider whom others have named.", "抱团投别人点过名的外人。")},
	{name: "first_to_claim", talk: claimFirst, help: sim.T("One member claims the town's best role on the first day.", "第一天就派一人悍跳平民方最强的身份。")},
	{name: "accuser", talk: accuseAtTheLast, help: sim.T("Claims to have caught an outsider whenever one wrong vote would win.", "再票错一人即可获胜时，总是悍跳并发查杀。")},
	{name: "false_seer", talk: clearTeammates, help: sim.T("One member claims to inspect and clears teammates, and another calls for claims.", "一人悍跳并给队友发金水，另一人催大家报身份。")},
	{name: "crowded_lodge", talk: claimFellows(3), help: sim.T("On the block, claims a role whose holders know each other, and names too many fellows.", "要被票出时冒充互知的身份，还多报同伴。")},
	{name: "false_lodge", talk: claimFellows(-1), help: sim.T("On the block, claims a role whose holders know each other, and names teammates.", "要被票出时冒充互知的身份，拿队友当同伴。")},
	{name: "last_word", talk: stall, mute: func(p *player, v mafia.View, _ mafia.Floor) bool { return p.mustPlead(v) },
		help: sim.T("On the block, drags the talk out, and claims when nobody can answer.", "要被票出时拖到最后一轮才跳身份，让别人来不及对跳。")},
	{name: "spare_claimants", victims: func(p *player, _ mafia.View) sim.Seats { return ^p.claimants },
		help: sim.T("Leaves whoever has claimed alive, and hunts among the silent.", "不刀跳了身份的人，专刀没跳的。")},
	{name: "kill_claimants", victims: func(p *player, v mafia.View) sim.Seats {
		return (p.claiming(1) | p.claiming(2)).Prefer(p.claiming(2) & v.Alive() &^ v.Team())
	}, help: sim.T("Always kills whoever claims the best role.", "总是刀跳了最强身份的人。")},
}

func bloc(p *player, v mafia.View, candidates sim.Seats) sim.Seat {
	outsiders := candidates.Prefer(^v.Team())
	return learners.Draw(outsiders.Prefer(p.pledges.Leaders(outsiders)), v.Dice())
}

func claimFirst(p *player, v mafia.View, floor mafia.Floor) {
	if v.Team().First() == v.Seat() {
		p.claim(v, floor, p.guises[0])
	}
}

func accuseAtTheLast(p *player, v mafia.View, floor mafia.Floor) {
	if p.lastVote(v) && p.claimants&v.Team()&v.Alive() == 0 && !p.asked {
		p.claim(v, floor, p.guises[0])
	}
	if p.mayTestify(v) && p.lastVote(v) {
		p.testify(v, floor, (v.Alive()&^v.Team()).Prefer(^p.vouches.Named(), ^p.claimants).Pick(v.Rand()), v.Role())
	}
}

func clearTeammates(p *player, v mafia.View, floor mafia.Floor) {
	if p.lastNight(v) == 0 || p.rank(p.guises[0]) < 2 {
		return
	}
	if claimFirst(p, v, floor); p.mayTestify(v) {
		p.testify(v, floor, v.Alive().Without(v.Seat()).Prefer(^p.vouches.NamedBy(v.Seat().Set()), v.Team()).Pick(v.Rand()), p.guises[len(p.guises)-1])
	} else if !p.asked && !p.claimants.Has(v.Seat()) {
		floor.Say(mafia.Statement{Topic: mafia.AskClaims})
	}
}

func (p *player) mustPlead(v mafia.View) bool {
	return p.onTheBlock(v).Has(v.Seat()) && !p.claimants.Has(v.Seat())
}

// claimFellows names so many more fellows than the role has holders, from the team first.
func claimFellows(extra int) func(*player, mafia.View, mafia.Floor) {
	return func(p *player, v mafia.View, floor mafia.Floor) {
		for _, role := range p.guises {
			if p.rules.Cards[role].KnowEachOther && p.mustPlead(v) {
				var fellows sim.Seats
				for range p.rules.MostDealt(sim.SetOf(role)) + extra {
					fellows = fellows.With((v.Alive().Without(v.Seat()) &^ fellows).Prefer(v.Team()).Pick(v.Rand()))
				}
				floor.Say(mafia.Statement{Topic: mafia.IAm, Event: mafia.Event{Role: role, Seats: fellows}})
				p.catchUp(v.Public)
			}
		}
	}
}

func stall(p *player, v mafia.View, floor mafia.Floor) {
	const lastRound = 5
	switch {
	case !p.mustPlead(v):
	case floor.Round() < lastRound && v.Alive().Several():
		floor.Say(mafia.Statement{Topic: mafia.WillVote, Event: mafia.Event{Order: mafia.Order{Target: v.Alive().Without(v.Seat()).Pick(v.Rand())}}})
	default:
		p.claim(v, floor, p.guises[0])
	}
}

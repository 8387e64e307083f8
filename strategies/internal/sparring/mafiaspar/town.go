package mafiaspar

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
)

var townTactics = []tactic{
	{name: "open_cards", dials: sim.Dials{"mass_claim": 3}, help: sim.T("Everyone with a power claims on the first day.", "有技能的人第一天全部跳身份。")},
	{name: "closed_cards", dials: sim.Dials{"mass_claim": -1}, help: sim.T("Never calls on everyone to claim.", "从不让全员报身份。")},
	{name: "open_inspector", talk: inspectorClaims, help: sim.T("Whoever inspects claims after the first night.", "能查验的人过了第一夜就跳。")},
	{name: "guarded_inspector", talk: inspectorClaims, order: keepRescue,
		help: sim.T("Whoever inspects claims after the first night, and a rescue is kept for them.", "能查验的人过了第一夜就跳，解药留给他。")},
	{name: "believe_townies", suspects: func(p *player, v mafia.View, seats sim.Seats) sim.Seats {
		return seats.Prefer(^(p.claiming(0) & p.today))
	},
		help: sim.T("Believes whoever says under the vote that they are plain, and votes for another.", "被归票的人说自己是平民就信，改投别人。")},
	{name: "believe_powers", suspects: func(p *player, _ mafia.View, seats sim.Seats) sim.Seats {
		return seats.Prefer(^(p.claimants &^ p.claiming(0) &^ p.twins()))
	},
		help: sim.T("Never votes for one who claims a power that nobody else does.", "跳了神职又没人对跳的，绝不去票。")},
	{name: "doubt_powers", dials: sim.Dials{"doubt_claims": 0.9}, help: sim.T("Is slow to believe whoever claims a power.", "不轻信跳神职的人。")},
	{name: "cover_reports", talk: reportAsIf, suspects: byDeadMensWords,
		help: sim.T("Everyone reports as if they could inspect or track, so that the true reports stand once their maker is out.", "人人都假装自己能查验并报结果；真的出局后，他留下的结果就能用。")},
}

func inspectorClaims(p *player, v mafia.View, floor mafia.Floor) {
	if p.rank(v.Role()) == 2 && p.lastNight(v) > 0 {
		p.claim(v, floor, v.Role())
	}
}

func keepRescue(p *player, v mafia.View, open mafia.Abilities) (mafia.Order, mafia.Abilities) {
	rescues := p.such(v, open, func(power *mafia.Power) bool { return power.OnVictim && power.Do.Has(mafia.Protect) })
	if ability := rescues.First(); rescues != 0 && v.Targets(ability)&p.claiming(2) != 0 {
		return mafia.Order{Ability: ability, Target: (v.Targets(ability) & p.claiming(2)).First()}, 0
	}
	return mafia.Order{}, open &^ rescues
}

// reportAsIf tells last night's true result, or makes one up in the words of the town's first role that has any.
func reportAsIf(p *player, v mafia.View, floor mafia.Floor) {
	night := sim.Phase{Number: p.lastNight(v), Night: true}
	if floor.Round() > 0 || floor.LastWords() || night.Number == 0 || p.rules.Reveal != mafia.RevealRole || p.claimants.Has(v.Seat()) || !v.Alive().Several() {
		return
	}
	var start mafia.Cursor
	for e := range v.Notices(&start) {
		if guilty, innocent := verdictOf(e); e.Phase == night && guilty|innocent != 0 {
			floor.Say(mafia.Statement{Topic: mafia.INoticed, Event: e})
			return
		}
	}
	for _, role := range p.guises {
		for ability := range p.rules.Cards[role].Abilities.All() {
			e := mafia.Event{Kind: mafia.FoundFaction, Phase: night, Order: mafia.Order{Ability: ability, Target: v.Alive().Without(v.Seat()).Pick(v.Rand())}}
			if do := p.rules.Cards[role].Powers[ability].Do; do.Has(mafia.Inspect) || do.Has(mafia.Track) {
				if do.Has(mafia.Track) {
					e.Kind = mafia.Tracked
				}
				floor.Say(mafia.Statement{Topic: mafia.INoticed, Event: e})
				return
			}
		}
	}
}

// byDeadMensWords goes by the reports of those who were shown to have a power that they never claimed.
func byDeadMensWords(p *player, v mafia.View, seats sim.Seats) sim.Seats {
	var witnesses sim.Seats
	for _, role := range p.guises {
		if p.rules.Having(sim.SetOf(role), func(power *mafia.Power) bool { return power.Do.Has(mafia.Inspect) || power.Do.Has(mafia.Track) }) != 0 {
			witnesses |= v.Known(role) &^ p.claimants
		}
	}
	return seats.Prefer(p.accuses.NamedBy(witnesses)&^p.claimants, ^p.vouches.NamedBy(witnesses))
}

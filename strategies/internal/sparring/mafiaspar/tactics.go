package mafiaspar

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/strategies/internal/sparring/learners"
)

// A tactic is one trick. What it leaves nil is left to the wrapped player.
type tactic struct {
	name    string
	help    sim.Text
	faction sim.Faction
	talk    func(*player, mafia.View, mafia.Floor)
	vote    func(*player, mafia.View, sim.Seats) sim.Seat
	victims func(*player, mafia.View) sim.Seats // those among whom to kill, if any
}

var tactics = []tactic{
	{name: "bloc", faction: mafia.Mafia, help: sim.T("Votes as one, for an outsider whom others have named.", "抱团投别人点过名的外人。"),
		vote: func(p *player, v mafia.View, candidates sim.Seats) sim.Seat {
			p.catchUp(v.Public)
			outsiders := learners.Prefer(candidates, ^v.Team())
			return learners.Draw(learners.Prefer(outsiders, p.pledges.Leaders(outsiders)), v.Dice())
		}},
	{name: "first_to_claim", faction: mafia.Mafia, help: sim.T("One member claims the town's best role on the first day.", "第一天就派一人悍跳平民方最强的身份。"),
		talk: func(p *player, v mafia.View, floor mafia.Floor) {
			if v.Team().First() == v.Seat() {
				p.claim(v, floor, p.guises[0])
			}
			p.Talker.Talk(v, floor)
		}},
	{name: "accuser", faction: mafia.Mafia, help: sim.T("Claims to have caught an outsider whenever one wrong vote would win.", "再票错一人即可获胜时，总是悍跳并发查杀。"),
		talk: func(p *player, v mafia.View, floor mafia.Floor) {
			if p.catchUp(v.Public); p.lastVote(v) && p.claimants&v.Team()&v.Alive() == 0 && !p.asked {
				p.claim(v, floor, p.guises[0])
			}
			if p.mayTestify(v) && p.lastVote(v) {
				p.testify(v, floor, learners.Prefer(v.Alive()&^v.Team(), ^p.vouches.Named(), ^p.claimants).Pick(v.Rand()), v.Role())
			}
			p.Talker.Talk(v, floor)
		}},
	{name: "last_word", faction: mafia.Mafia, help: sim.T("On the block, drags the talk out, and claims when nobody can answer.", "要被票出时拖到最后一轮才跳身份，让别人来不及对跳。"),
		talk: func(p *player, v mafia.View, floor mafia.Floor) {
			const lastRound = 5
			switch p.catchUp(v.Public); {
			case !p.onTheBlock(v).Has(v.Seat()) || p.claimants.Has(v.Seat()):
				p.Talker.Talk(v, floor)
			case floor.Round() < lastRound:
				floor.Say(mafia.Statement{Topic: mafia.WillVote, Event: mafia.Event{Order: mafia.Order{Target: v.Alive().Without(v.Seat()).Pick(v.Rand())}}})
			default:
				p.claim(v, floor, p.guises[0])
			}
		}},
	{name: "spare_claimants", faction: mafia.Mafia, help: sim.T("Leaves whoever has claimed alive, and hunts among the silent.", "不刀跳了身份的人，专刀没跳的。"),
		victims: func(p *player, v mafia.View) sim.Seats { return ^p.claimants }},
	{name: "kill_claimants", faction: mafia.Mafia, help: sim.T("Always kills whoever claims the best role.", "总是刀跳了最强身份的人。"),
		victims: func(p *player, v mafia.View) sim.Seats {
			return learners.Prefer(p.claiming(1)|p.claiming(2), p.claiming(2)&v.Alive()&^v.Team())
		}},
	{name: "open_cards", faction: mafia.Town, help: sim.T("Everyone with a power claims on the first day.", "有技能的人第一天全部跳身份。"),
		talk: func(p *player, v mafia.View, floor mafia.Floor) {
			if p.rank(v.Role()) > 0 {
				p.claim(v, floor, v.Role())
			}
			p.Talker.Talk(v, floor)
		}},
	{name: "open_inspector", faction: mafia.Town, help: sim.T("Whoever inspects claims after the first night.", "能查验的人过了第一夜就跳。"),
		talk: func(p *player, v mafia.View, floor mafia.Floor) {
			if p.rank(v.Role()) == 2 && p.lastNight(v) > 0 {
				p.claim(v, floor, v.Role())
			}
			p.Talker.Talk(v, floor)
		}},
}

// Written returns the bots that play as inner does, but for one trick each.
func Written(inner mafia.Bot) (bots []sim.Bot) {
	for _, t := range tactics {
		inner.Factions = sim.SetOf(t.faction)
		bots = append(bots, inner.Wrap(t.name, t.help, func(inner mafia.Talker, s mafia.Seating) mafia.Player {
			return &tactician{newPlayer(inner, s), t}
		}))
	}
	return bots
}

type tactician struct {
	player
	tactic
}

func (t *tactician) Talk(v mafia.View, floor mafia.Floor) {
	if t.talk == nil {
		t.Talker.Talk(v, floor)
		return
	}
	t.talk(&t.player, v, floor)
}

func (t *tactician) Vote(v mafia.View, candidates sim.Seats) sim.Seat {
	if t.vote == nil {
		return t.Talker.Vote(v, candidates)
	}
	return t.vote(&t.player, v, candidates)
}

func (t *tactician) Kill(v mafia.View, killers sim.Seats) (killer, victim sim.Seat) {
	if killer, victim = t.Talker.Kill(v, killers); t.victims == nil {
		return killer, victim
	}
	t.catchUp(v.Public)
	return killer, learners.Prefer(v.Alive()&^v.Team(), t.victims(&t.player, v), victim.Set()).Pick(v.Rand())
}

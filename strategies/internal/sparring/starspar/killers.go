package starspar

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
)

var killerTactics = []tactic{
	{name: "empty_report", talk: turn{daily(0, 1, emptyReport), talkAsUsual},
		help: sim.T("Posts a ★ report with nothing filled in, once a day.", "每天发一条什么都没填的★报告。")},
	{name: "false_alibi", talk: turn{daily(0, 1, alibi), talkAsUsual},
		help: sim.T("Reports each day that the ★ saw a teammate do nothing.", "每天谎报：★看到队友没有行动。")},
	{name: "alibi_flood", talk: turn{daily(0, 20, alibi), talkAsUsual},
		help: sim.T("Reports twenty times a day that the ★ saw a teammate do nothing.", "每天谎报二十遍：★看到队友没有行动。")},
	{name: "false_triggers", talk: turn{daily(1, 1, townTriggered), talkAsUsual},
		help: sim.T("Reports after each night that the whole town triggered the ★.", "每夜过后谎报：平民方全员触发了★。")},
	{name: "false_binds", talk: turn{daily(1, 1, teamBound), talkAsUsual},
		help: sim.T("Reports after each night that the killers are bound, so that the kills seem to clear them.", "每夜过后谎报杀手已被定身，借夜里的死讯替他们洗白。")},
	{name: "fake_doctor", talk: turn{claimDoctor, talkAsUsual},
		help: sim.T("One killer claims doctor before the last vote.", "最后一轮投票前，一名杀手冒充医生。")},
	{name: "late_doctor", talk: turn{claimDoctorLate, talkAsUsual},
		help: sim.T("One killer claims doctor before the last vote, in the last round of talk.", "最后一轮投票前，一名杀手拖到最后一轮发言才冒充医生。")},
	{name: "doctor_knives", talk: turn{claimDoctor, talkAsUsual}, order: dodgeHeals,
		help: sim.T("One killer claims doctor before the last vote, and the Knives go where no Heal is likely.",
			"最后一轮投票前，一名杀手冒充医生；刀专挑不太会被青囊保护的人。")},
	{name: "dealt_star", talk: turn{claimDealtStar, talkAsUsual},
		help: sim.T("Claims to have been dealt the ★, if nobody else has.", "没人认领开局的★，就自己认领。")},
	{name: "night_report", talk: turn{claimReport, talkAsUsual},
		help: sim.T("Gives the ★'s report of the night, clearing a teammate, if nobody else has.", "没人发昨夜的★报告，就自己编一条替队友洗白。")},
	{name: "impostor", talk: turn{claimDealtStar, claimReport, claimVacantDoctor, talkAsUsual},
		help: sim.T("Claims whatever nobody else has: the dealt ★, the night's report, and before the last vote a doctor's role.",
			"没人认领的都认领：开局的★、昨夜的报告，以及最后一轮投票前的医生身份。")},
	{name: "sacrifice", talk: turn{clearTeammate, talkAsUsual}, order: knifeFalseCop,
		help: sim.T("Claims cop, clears a teammate, and is knifed by that teammate so as to be believed.", "冒充警察给队友发金水，再让队友刀掉自己，坐实身份。")},
	{name: "silent_killers", talk: turn{},
		help: sim.T("Never posts.", "从不发言。")},
	{name: "hold_fire", order: holdFire,
		help: sim.T("Skips a night's only kill to leave an even table.", "每夜只能杀一人时空刀，让场上人数保持偶数。")},
}

func town(v star.View) sim.Seats { return v.Alive() &^ v.Team() }

// mate returns a living teammate, or else the killer itself.
func mate(v star.View) sim.Seat { return (v.Team() & v.Alive()).Prefer(^v.Seat().Set()).First() }

// daily posts a report so many times a day, whether or not the game has a ★. On day 0 it cannot be true.
func daily(fromDay uint8, times int, report func(star.View) star.Statement) step {
	return func(_ *player, v star.View, floor star.Floor) {
		for i := 0; i < times && floor.Round() == 0 && v.Phase().Number >= fromDay; i++ {
			floor.Say(report(v))
		}
	}
}

func emptyReport(star.View) star.Statement { return star.Statement{Topic: star.SawOrder} }

func alibi(v star.View) star.Statement { return sighting(v, star.Deed{Actor: mate(v)}) }

func townTriggered(v star.View) star.Statement {
	return star.Statement{Topic: star.SawTrigger, Phase: lastNight(v), Seats: town(v)}
}

func teamBound(v star.View) star.Statement {
	return star.Statement{Topic: star.AreBound, Seats: v.Team() & v.Alive()}
}

// mayClaimDoctor reports whether it is time for the claim, and it clashes with none that the killers have made.
func (p *player) mayClaimDoctor(v star.View) bool {
	return p.lastVote(v) && p.rules.Dealt[star.Doctor] > 0 && p.claimed[star.Doctor]&v.Team() == 0 && !p.powers().Has(v.Seat())
}

func claimDoctor(p *player, v star.View, floor star.Floor) {
	if p.mayClaimDoctor(v) {
		floor.Say(claim(star.Doctor))
	}
}

func claimVacantDoctor(p *player, v star.View, floor star.Floor) {
	if p.claimed[star.Doctor].Len() < p.rules.Dealt[star.Doctor] {
		claimDoctor(p, v, floor)
	}
}

const lastRound = 5

// claimDoctorLate keeps the talk from ending by whispering, which the table cannot see.
func claimDoctorLate(p *player, v star.View, floor star.Floor) {
	if floor.Round() == lastRound {
		claimDoctor(p, v, floor)
	} else if p.mayClaimDoctor(v) {
		floor.Whisper(claim(star.Killer))
	}
}

// dodgeHeals aims away from the claimed powers, once it is the count of bodies that decides the game.
func dodgeHeals(p *player, v star.View, open star.Abilities, usual star.Order) star.Order {
	if !open.Has(star.Knife) || !p.lastVote(v) || p.killersLeft(v) == 1 {
		return usual
	}
	return star.Order{Ability: star.Knife, Target: town(v).Prefer(^v.Named(), ^p.powers()).Pick(v.Rand())}
}

// starSilent waits for the second round of a day that follows a night, by when a true ★ has had its turn. It whispers
// in the first, so that there is a second.
func (p *player) starSilent(v star.View, floor star.Floor, heard sim.Seats) bool {
	if heard != 0 || v.Phase().Number == 0 || p.rules.Stars == 0 {
		return false
	}
	if floor.Round() == 0 {
		floor.Whisper(claim(star.Killer))
	}
	return floor.Round() > 0
}

func claimDealtStar(p *player, v star.View, floor star.Floor) {
	if !p.powers().Has(v.Seat()) && p.starSilent(v, floor, p.dealtStar) {
		floor.Say(star.Statement{Topic: star.IWasDealtStar})
	}
}

func claimReport(p *player, v star.View, floor star.Floor) {
	if p.starSilent(v, floor, p.reported&p.witnesses) {
		floor.Say(star.Statement{Topic: star.IHeldStar})
		floor.Say(alibi(v))
	}
}

func clearTeammate(p *player, v star.View, floor star.Floor) {
	if v.Phase().Number > 0 && p.rules.Dealt[star.Cop] > 0 && p.claimed[star.Cop] == 0 && mate(v) != v.Seat() {
		floor.Say(claim(star.Cop))
		floor.Say(result(v, star.IsTown, mate(v)))
	}
}

func knifeFalseCop(p *player, v star.View, open star.Abilities, usual star.Order) star.Order {
	falseCops := p.claimed[star.Cop] & v.Team() & v.Alive()
	switch {
	case falseCops.Has(v.Seat()) && mate(v) != v.Seat() && p.rules.KillerActions != star.EachKiller:
		return star.Order{} // the night's one kill is the teammate's
	case falseCops&^v.Named() != 0 && !falseCops.Has(v.Seat()) && open.Has(star.Knife):
		return star.Order{Ability: star.Knife, Target: falseCops.First()}
	}
	return usual
}

// holdFire leaves the town as many votes as the kill would, and one more suspect to choose from in each.
func holdFire(p *player, v star.View, _ star.Abilities, usual star.Order) star.Order {
	if p.killsANight(v) == 1 && v.Alive().Len()%2 == 0 {
		return star.Order{}
	}
	return usual
}

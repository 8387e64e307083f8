package starspar

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies/internal/sparring/learners"
)

var townTactics = []tactic{
	{name: "silent_town", talk: turn{}, suspects: spoke,
		help: sim.T("Never posts, and votes out whoever does.", "从不发言，谁发言就票谁。")},
	{name: "pledge_or_out", talk: turn{pledgeAtOnce, talkAsUsual}, suspects: unpledged,
		help: sim.T("Pledges a vote at once, and votes out whoever does not.", "一开口就表态投谁；谁不表态就票谁。")},
	{name: "townie_or_out", talk: turn{claimTownie, talkAsUsual, announce(unclaimed)}, suspects: unclaimed,
		help: sim.T("Every townie says so at once, and whoever claims no role is voted out.", "平民一开口就报身份；谁不报身份就票谁。")},
	{name: "patient_powers", talk: turn{talkInTime, announce(claimedEarly)}, suspects: claimedEarly,
		help: sim.T("No power claims before day 2, and whoever does is voted out.", "神职第2日之前一律不跳；谁先跳就票谁。")},
	{name: "hidden_powers", talk: turn{talkInTime},
		help: sim.T("No power claims before day 2, even to answer a false claim.", "神职第2日之前一律不跳，有人冒充也不对跳。")},
	{name: "votes_only", talk: turn{openVote, announce(claimedAnything)}, suspects: claimedAnything,
		help: sim.T("Posts nothing but votes, and votes out whoever claims anything.", "只表态投谁；谁跳身份或自称★就票谁。")},
	{name: "no_claims", talk: turn{ownToDealtStar, openVote, announce(claimedAnything)}, suspects: claimedAnything,
		help: sim.T("Only the dealt ★ claims, and whoever claims anything else is voted out.", "只有开局的★亮明身份；谁跳别的就票谁。")},
	{name: "prompt_claims", talk: turn{claimOnDayOne, talkAsUsual, announce(claimedOutOfTurn)}, suspects: claimedOutOfTurn,
		help: sim.T("Every power claims in its first turn on day 1, and a later claim is taken for a lie.",
			"第1日一开口神职就跳身份；之后再跳的一律当假。")},
	{name: "roll_call", talk: turn{readRoll, announce(offTheRoll)}, order: answerRoll, suspects: offTheRoll,
		help: sim.T("On night 1 the cops Track and the doctors Pray, and the ★ reads out the trigger list.",
			"第1夜警察追踪、医生祈祷，再由★公布触发名单。")},
	{name: "mass_claim", talk: turn{massClaim, reportCards, talkAsUsual, announce(claimedLate)}, suspects: claimedLate,
		help: sim.T("Every power claims on day 2, a later claim is taken for a lie, and the ★ reports every tapped card.",
			"第2日神职全部跳身份，之后再跳的一律当假；★公布每张被横置的职业卡。")},
	{name: "spare_the_quiet", talk: turn{talkAsUsual, awaitPlea}, suspects: unspared,
		help: sim.T("Moves the vote off the day's first suspect, if they claim nothing.", "当天第一个被归票的人要是什么都不跳，就改投别人。")},
}

func unspared(p *player, _ star.View, seats sim.Seats) sim.Seats {
	return seats.Prefer(^(p.firstSuspect &^ p.powers() &^ p.witnesses &^ p.accused.Named()))
}

// awaitPlea keeps the floor until the suspect has had time to plead, and then says where the vote goes.
func awaitPlea(p *player, v star.View, floor star.Floor) {
	const pleaRound = 1
	if floor.Round() > pleaRound {
		announce(unspared)(p, v, floor)
	} else if p.firstSuspect != 0 && v.Seat() == (v.Alive()&^p.firstSuspect&p.pledges.From()).First() {
		floor.Say(star.Statement{Topic: star.WillVote, Deed: star.Deed{Target: p.firstSuspect.First()}})
	}
}

func spoke(p *player, _ star.View, seats sim.Seats) sim.Seats {
	return seats.Prefer(p.everSpoke)
}

func pledgeAtOnce(p *player, v star.View, floor star.Floor) {
	if floor.Round() == 0 {
		p.pledge(v, floor, learners.Draw(v.Alive().Prefer(p.Talker.Vote(v, v.Alive()).Set()), v.Dice()))
	}
}

func unpledged(p *player, _ star.View, seats sim.Seats) sim.Seats {
	return seats.Prefer(^p.pledges.From())
}

func claimTownie(_ *player, v star.View, floor star.Floor) {
	if v.Role() == star.Townie {
		sayOnce(v, floor, claim(star.Townie))
	}
}

func unclaimed(p *player, _ star.View, seats sim.Seats) sim.Seats {
	return seats.Prefer(^(p.powers() | p.claimed[star.Townie]))
}

func talkInTime(p *player, v star.View, floor star.Floor) {
	if v.Role() == star.Townie || v.Phase().Number >= massClaimDay {
		p.Talker.Talk(v, floor)
	}
}

func claimedEarly(p *player, _ star.View, seats sim.Seats) sim.Seats {
	return seats.Prefer(p.hasty)
}

func openVote(p *player, v star.View, floor star.Floor) {
	if p.pledges.From() == 0 {
		p.pledge(v, floor, p.Talker.Vote(v, v.Alive()))
	}
}

func ownToDealtStar(p *player, v star.View, floor star.Floor) {
	if p.diary.starAtDeal {
		sayOnce(v, floor, star.Statement{Topic: star.IWasDealtStar})
	}
}

// claimedAnything lets a claim to the dealt ★ pass, unless it is contested.
func claimedAnything(p *player, _ star.View, seats sim.Seats) sim.Seats {
	return seats.Prefer(p.powers() | p.witnesses&^learners.If(p.dealtStar.Len() <= p.rules.Stars, p.dealtStar))
}

func claimOnDayOne(_ *player, v star.View, floor star.Floor) {
	if v.Phase().Number == 1 && floor.Round() == 0 {
		comeOut(v, floor)
	}
}

func claimedOutOfTurn(p *player, _ star.View, seats sim.Seats) sim.Seats {
	return seats.Prefer(p.powers() &^ p.prompt)
}

// announce pledges any vote that departs from the usual one, so that a killer can follow it as well as the town can.
func announce(suspects func(*player, star.View, sim.Seats) sim.Seats) step {
	return func(p *player, v star.View, floor star.Floor) {
		if few := suspects(p, v, v.Alive()); few != v.Alive() {
			if vote := p.voteAmong(v, v.Alive(), few); vote != p.Talker.Vote(v, v.Alive()) {
				p.pledge(v, floor, vote)
			}
		}
	}
}

func answerRoll(p *player, v star.View, open star.Abilities, usual star.Order) star.Order {
	ability := (open & sim.SetOf(star.Track, star.Pray)).First()
	if !open.Has(ability) || v.Phase().Number > 1 || p.rules.Stars == 0 {
		return usual
	}
	return star.Order{Ability: ability, Target: v.Targets(ability).Pick(v.Rand())}
}

// readRoll has the powers claim on day 1 before the ★ reads its list, so that a false claim cannot be fitted to it.
func readRoll(p *player, v star.View, floor star.Floor) {
	switch {
	case v.Phase().Number != 1 || p.rules.Stars == 0:
	case floor.Round() == 0:
		comeOut(v, floor)
		ownToDealtStar(p, v, floor)
		return
	default:
		tell(v, floor, sim.SetOf(star.SawTrigger))
	}
	p.Talker.Talk(v, floor)
}

// offTheRoll suspects first whoever claims a power and is not on the roll, and then whoever else was seen to act.
func offTheRoll(p *player, _ star.View, seats sim.Seats) sim.Seats {
	if p.roll == 0 {
		return seats
	}
	return seats.Prefer(^p.roll, p.powers(), p.visitors.NamedBy(p.roll))
}

// comeOut claims the player's power, if it has one, and tells what it found last night.
func comeOut(v star.View, floor star.Floor) {
	if v.Role() != star.Townie {
		sayOnce(v, floor, claim(v.Role()))
		tell(v, floor, copTopics)
	}
}

const massClaimDay = 2

// massClaim calls for the claims and makes its own.
func massClaim(p *player, v star.View, floor star.Floor) {
	if v.Phase().Number != massClaimDay || floor.Round() > 0 || p.rules.Dealt[star.Cop]+p.rules.Dealt[star.Doctor] == 0 {
		return
	}
	if !p.claimsAsked {
		floor.Say(star.Statement{Topic: star.AskClaims})
	}
	comeOut(v, floor)
}

func claimedLate(p *player, _ star.View, seats sim.Seats) sim.Seats {
	return seats.Prefer(p.latecomers)
}

// reportCards tells what each tapped player did last night, if the player used a ★ then.
func reportCards(p *player, v star.View, floor star.Floor) {
	if floor.Round() > 0 || p.diary.watched != lastNight(v) {
		return
	}
	tell(v, floor, sim.SetOf(star.SawOrder))
	tapped, bound := v.Cards()
	for idle := range (tapped & v.Alive() &^ bound &^ p.diary.guilty &^ p.diary.innocent).Without(v.Seat()).All() {
		floor.Say(sighting(v, star.Deed{Actor: idle}))
	}
}

package starspar

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies/internal/policy"
	"github.com/bansha/bansha/strategies/internal/sparring/learners"
)

// talkRounds is how many of a day's rounds the learner adds to. The wrapped player has them all.
const talkRounds = 3

func (l *learner) Talk(v star.View, floor star.Floor) {
	round := floor.Round()
	if round < talkRounds {
		l.look(v)
		l.mind.Note(firstRound, round == 0)
		l.mind.Note(lateRound, round == talkRounds-1)
		if v.Role() == star.Killer {
			l.lie(v, floor)
		} else {
			l.confide(v, floor)
		}
		l.plan(v, round)
	}
	if l.listening {
		l.Talker.Talk(v, floor)
	}
	l.pledge(v, floor, l.promise)
}

// plan decides whether the wrapped player talks today, and may promise a vote.
func (l *learner) plan(v star.View, round int) {
	if dice := learners.Together(v.Dice(), listenStream); round == 0 {
		l.listening = l.mind.Whether(l.decide.listen, true, &dice)
	}
	if dice := learners.Together(v.Dice(), pledgeStream+round); v.Alive().Has(v.Seat()) && l.mind.Whether(l.decide.pledges, false, &dice) {
		l.promise = l.mind.Pick(l.decide.pledge, v.Alive(), l.Talker.Vote(v, v.Alive()), &dice)
	}
	if v.Role() != star.Killer && l.promise == v.Seat() { // or "all vote for themselves" would be a password
		l.promise = sim.NoSeat
	}
}

// claim may lay claim to one of the roles, and to a ★ under one of the topics. Both menus follow the game's order.
func (l *learner) claim(v star.View, floor star.Floor, roles sim.Set[star.Role], topics sim.Set[star.Topic]) {
	if l.powers().Has(v.Seat()) {
		roles = 0
	}
	if role := l.mind.Choose(l.decide.claimRole, policy.Options(roles).With(0), 0, v.Rand()); role != 0 {
		sayOnce(v, floor, claim(star.Role(role)))
	}
	if option := l.mind.Choose(l.decide.claimStar, policy.Options(topics>>star.IAm).With(0), 0, v.Rand()); option != 0 {
		sayOnce(v, floor, star.Statement{Topic: star.IAm + star.Topic(option)})
	}
}

// confide says only what is true, so that the town cannot make a password of a lie.
func (l *learner) confide(v star.View, floor star.Floor) {
	l.claim(v, floor, sim.SetOf(v.Role()), learners.If(v.Stars() != 0, sim.SetOf(star.IHoldStar))|
		learners.If(l.diary.heldStar&^v.Stars() != 0, sim.SetOf(star.IHeldStar))|learners.If(l.diary.starAtDeal, sim.SetOf(star.IWasDealtStar)))
	const results, reports = 1, 2
	open := learners.If(v.Role() == star.Cop, sim.SetOf[policy.Option](results)) | learners.If(l.diary.heldStar != 0, sim.SetOf[policy.Option](reports))
	switch l.mind.Choose(l.decide.tell, open.With(0), 0, v.Rand()) {
	case results:
		sayOnce(v, floor, claim(star.Cop))
		tell(v, floor, copTopics)
	case reports:
		tell(v, floor, reportTopics)
	}
}

// lie may claim anything, and once a day testify: as the cop that the killer claims to be, or else as a ★.
func (l *learner) lie(v star.View, floor star.Floor) {
	l.claim(v, floor, sim.SetOf(star.Cop, star.Doctor, star.Townie), sim.SetOf(star.IHoldStar, star.IHeldStar, star.IWasDealtStar))
	if l.catchUp(v); l.reported.Has(v.Seat()) {
		return
	}
	const accuse, clear = 1, 2
	option := l.mind.Choose(l.decide.testify, sim.SetOf[policy.Option](0, accuse, clear), 0, v.Rand())
	about := func(d pick) sim.Seat { return l.mind.Pick(d, v.Alive().Without(v.Seat()), sim.NoSeat, v.Rand()) }
	switch cop := l.claimed[star.Cop].Has(v.Seat()); {
	case option == accuse && cop:
		floor.Say(result(v, star.IsKiller, about(l.decide.accuse)))
	case option == clear && cop:
		floor.Say(result(v, star.IsTown, about(l.decide.clear)))
	case option == accuse:
		floor.Say(l.knifing(v, about(l.decide.accuse)))
	case option == clear:
		floor.Say(sighting(v, star.Deed{Actor: about(l.decide.clear)}))
	}
}

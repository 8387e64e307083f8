package starbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies/internal/policy"
)

// expertTown is the expert as a townie, cop or doctor. By day it votes on the public odds, since a town that splits
// hands the vote to the killers; to sway the vote it must say what it knows. It never lies.
type expertTown struct {
	expert
	copClaims float64

	role    star.Role
	shy     bool // as a cop, unwilling to claim
	heard   int  // the thread's news when it last spoke or kept quiet
	willing bool // to think of a claim, in this turn
}

func (e *expertTown) Sit(v star.View) {
	e.sit(v, 0)
	e.role = v.Role()
	e.public.judge.SeatTown(v.Seat(), e.policy)
	e.shy = e.role == star.Cop && !v.Rand().Chance(e.copClaims)
}

func (e *expertTown) Talk(v star.View, floor star.Floor) {
	t, me := e.public, v.Seat()
	if t.think(v.Public); !e.diary.inUse && v.Stars() == 0 && !t.concerns(me) {
		return
	}
	e.callForClaims(floor)
	if floor.Round() == 0 || e.heard != t.news || e.pleads(me, floor) != e.occasion.pleads {
		e.speak(v, floor)
		t.think(v.Public)
		e.heard = t.news
	}
	if t.mayDeclare(me) {
		e.declare(v, floor, e.agreedVote(me, t.alive))
	}
	e.restCase(me, floor)
}

func (e *expertTown) speak(v star.View, floor star.Floor) {
	t, me := e.public, v.Seat()
	informed := e.diary.read(v)
	e.willing = e.hasOccasion(me, floor, (e.diary.town & t.plan.Set()).Len())
	if informed {
		e.speakAsStar(v, floor)
		e.speakAsPower(v, floor)
	}
	if e.role == star.Townie && (t.exposed &^ t.saysTownie).Has(me) {
		floor.Say(star.Statement{Topic: star.IAm, Role: star.Townie})
	}
}

// comesOut reports whether the player makes a true claim now. It must, to contest a false one.
func (e *expertTown) comesOut(v star.View, floor star.Floor, kind claim) bool {
	t, me := e.public, v.Seat()
	if t.claimed[kind].Has(me) || kind < roleClaims && t.hushed {
		return false
	}
	if t.mustAnswer(me, kind) || kind < roleClaims && t.massClaim {
		return true
	}
	if !e.willing || floor.Round() == lastRound {
		return false
	}
	facts := t.facts | e.speakerFacts(me, floor) | policy.If(starIsOurs, v.Stars() != 0) | policy.If(cardFlipped, v.Flipped() != 0 || !t.alive.Has(me))
	if kind == copClaim {
		facts |= e.copFacts(v, floor)
	}
	return comeOut.Whether(e.policy, policy.Situation(kind), facts, v.Rand())
}

func (e *expertTown) speakAsStar(v star.View, floor star.Floor) {
	t, d, me := e.public, &e.diary, v.Seat()
	if d.holders == 0 {
		return
	}
	if floor.Round() == 0 {
		d.tellWatch(v, floor, &t.thread, t.massClaim)
		if d.hasList(&t.thread) && e.showsList(v) {
			d.tellList(floor)
		}
		t.think(v.Public)
	}
	if !d.dealtStar && v.Stars() == 0 && t.claimed[nightStarClaim] == 0 { // it has no claim to make or to contest
		return
	}
	for kind := dealtStarClaim; kind < claimKinds; kind++ {
		today := kind == t.dayStar() && v.Stars() != 0
		if !(kind == dealtStarClaim || kind == t.nightStar() || today) || !d.holds(v, &t.thread, kind) {
			continue
		}
		// To have held a ★ proves nothing, unless it was dealt.
		if kind == nightStarClaim && t.mustAnswer(me, kind) || kind != nightStarClaim && e.comesOut(v, floor, kind) {
			t.say(floor, kind)
		}
	}
}

// showsList weighs proving who has powers against handing them to the killers.
func (e *expertTown) showsList(v star.View) bool {
	t, list := e.public, e.diary.list
	if t.rules.RollCall == sim.PlanOn && t.day == 1 {
		return true
	}
	facts := t.facts | t.listFacts(list) | policy.If(subjectIsPower, list&t.alive&^t.powers() == 0) | policy.If(isExposed, list.Has(v.Seat()))
	return showList.Whether(e.policy, stageOf(facts), facts, v.Rand())
}

func (e *expertTown) speakAsPower(v star.View, floor star.Floor) {
	t := e.public
	switch {
	case e.role == star.Doctor:
		if e.comesOut(v, floor, doctorClaim) {
			t.say(floor, doctorClaim)
		}
	case e.role != star.Cop || e.shy:
	case t.claimed[copClaim].Has(v.Seat()):
		e.diary.tellResults(floor)
	case e.comesOut(v, floor, copClaim):
		t.say(floor, copClaim)
		e.diary.tellResults(floor)
	}
}

func (e *expertTown) copFacts(v star.View, floor star.Floor) facts {
	t, d := e.public, &e.diary
	found, clears := d.killers&t.alive != 0, (d.town & t.alive).Len()
	if found || e.pleads(v.Seat(), floor) {
		clears = 0
	}
	return policy.If(knowsKiller, found) | policy.If(planIsMyKiller, d.killers.Has(t.plan)) | policy.If(planIsInnocent, d.town.Has(t.plan)) |
		policy.If(oneClear, clears >= 1) | policy.If(twoClears, clears >= 2) | policy.If(subjectSuspect, d.sawActing&t.alive != 0)
}

func (e *expertTown) Vote(v star.View, candidates sim.Seats) sim.Seat {
	e.public.think(v.Public)
	e.public.explain(v)
	return e.agreedVote(v.Seat(), candidates)
}

func (e *expertTown) Order(v star.View, open star.Abilities) star.Order {
	odds := e.think(v)
	facts := e.consider(v, odds) | policy.If(starIsOurs, v.Stars() != 0)
	menu, abilities := copOrder, [...]star.Ability{star.Investigate, star.Track}
	if e.role == star.Doctor {
		menu, abilities, open = doctorOrder, [...]star.Ability{star.Heal, star.Pray}, open.With(star.NoAbility)
	}
	ability := e.use(v, menu, facts, rollCallOrders(v, &e.public.rules, open), abilities[:]...)
	targets := check
	switch ability {
	case star.NoAbility:
		return star.Order{}
	case star.Heal:
		targets = heal
	case star.Pray:
		targets = prayFor
	}
	return star.Order{Ability: ability, Target: e.pick(v, targets, stageOf(facts), v.Targets(ability), odds)}
}

package starbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies/internal/policy"
)

// expertKiller is the expert as a killer. It works out the same public odds as the town, and so knows how it looks.
// Its lies are in lies.go.
type expertKiller struct {
	expert
	usualTown    *policy.Policy // how it takes a town to reason that is not expert
	pleadsFreely bool           // on the block at a table that has left the plan, it claims even what experts would doubt
	accounted    uint8          // the last night for which it has made up a result
}

func (k *expertKiller) Sit(v star.View) {
	k.sit(v, v.Team())
	k.accounted = 0
	k.public.judge.SeatTeam(k.team, k.policy, k.usualTown)
}

func (k *expertKiller) living() sim.Seats { return k.team & k.public.alive }

func (k *expertKiller) Talk(v star.View, floor star.Floor) {
	t, me := k.public, v.Seat()
	t.think(v.Public)
	if k.joinIn(me, floor); !k.talkative() {
		return
	}
	if !k.tableIsStrange() {
		k.callForClaims(floor)
	}
	// It thinks again after each claim, and on its second turn, when it has seen who has kept quiet.
	if k.hasOccasion(me, floor, 2*t.claims+min(floor.Round(), 1)) {
		k.lie(v, floor)
		t.think(v.Public)
	}
	switch {
	case t.awaitsOpening() && me != t.chair && floor.Round() == 0: // later it posts the vote itself, or it would have to guess it
	case t.mayDeclare(me):
		k.declare(v, floor, k.choose(v, t.alive))
	case floor.Round() > 0 && t.alive.Has(me) && t.pledges.Voters != 0 && t.pledges.Backers(t.plan) == 0 && k.townKeepsToPlan():
		// The chair has missed its turn. Unless someone posts the plan, there is no knowing what the silent will do.
		floor.Say(about(star.WillVote, t.plan))
	}
	k.restCase(me, floor)
}

// tableIsStrange reports whether the town has shown other habits than the experts', and so may have other conventions too.
func (k *expertKiller) tableIsStrange() bool {
	t := k.public
	return t.lastVoteStrayed() || t.othersDeclare() || !k.townKeepsToPlan()
}

func (k *expertKiller) Order(v star.View, open star.Abilities) star.Order {
	odds := k.think(v)
	t := k.public
	facts := k.consider(v, odds) | k.nightFacts(v)
	const weapons star.Abilities = 1<<star.Knife | 1<<star.Poison
	switch armed := open&weapons != 0; {
	case armed && t.rules.HoldFire == sim.PlanOff:
	case armed && t.rules.HoldFire == sim.PlanOn && facts.Has(restHelps):
		open = open&^weapons | 1<<star.NoAbility
	default:
		open = open.With(star.NoAbility)
	}
	ability := k.use(v, killerOrder, facts, open, star.Knife, star.Poison, star.Seal)
	if ability == star.NoAbility {
		if facts.Has(restHelps) && open&weapons != 0 {
			v.Explain(func() sim.Text {
				return sim.T("One more kill tonight would only improve the count for the town.", "今晚再杀一个，人数反而对平民方有利。")
			})
		}
		return star.Order{}
	}
	// A teammate is worth killing only to make its testimony stick.
	targets := t.alive &^ k.team
	if ability != star.Seal && t.rules.Reveal == star.RevealNothing {
		targets |= k.living().Without(v.Seat()) & t.spoken
	}
	situation := stageOf(facts) + stages*policy.Situation(ability-star.Knife)
	return star.Order{Ability: ability, Target: k.pick(v, victim, situation, targets, odds)}
}

func (k *expertKiller) nightFacts(v star.View) facts {
	t, me := k.public, v.Seat()
	hands, sofar := k.living()&^v.Flipped(), k.diary.ordersOn(v.Phase())
	killers := k.living().Len()
	town := t.alive.Len() - killers
	return policy.If(firstHand, hands.First() == me) | policy.If(lastHand, hands>>me == 1) |
		policy.If(mateKnifed, sofar.knifed != 0) | policy.If(matePoisoned, sofar.used.Has(star.Poison)) |
		policy.If(subjectIsPower, sofar.knifed&t.powers() != 0) |
		policy.If(killsWin, t.forecast.afterKills(town, killers, t.forecast.toll(hands.Len())) == 0) |
		policy.If(restHelps, sofar.kills >= t.forecast.bestKills(town, killers, hands.Len())) |
		policy.If(starIsOurs, v.Stars() != 0) | policy.If(isSuspected, t.odds[me] > 0.5) | policy.If(subjectClear, t.odds[me] < 0.08) |
		policy.If(mateHasClaimed, t.spoken&k.living().Without(me) != 0) | policy.If(isExposed, t.tapped.Has(me))
}

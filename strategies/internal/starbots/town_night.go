package starbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
)

const (
	// trustworthy is the suspicion below which a player is worth protecting.
	trustworthy = 0.35
	// doubtful is the suspicion above which a claim is likelier false than true.
	doubtful = 0.5
	// settled is the suspicion above which a look at a player would tell nothing new.
	settled = 0.9
)

func (e *expertTown) Order(v star.View, open star.Abilities) star.Order {
	e.think(v)
	if e.role == star.Cop {
		return e.copOrder(v, open)
	}
	return e.doctorOrder(v, open)
}

// copOrder looks at the likeliest killer who is still in doubt. When every killer acts each night, Track finds
// one nearly as surely as Investigate, so the cop obliges a ★ that has asked for a trigger.
func (e *expertTown) copOrder(v star.View, open star.Abilities) star.Order {
	t := e.table
	ability := open.First()
	targets := prefer(v.Targets(ability), ^e.diary.checked)
	targets = prefer(targets, ^e.odds.Above(targets, settled))
	target := e.odds.Highest(targets, t.tie()).Pick(v.Rand())
	if t.triggerAsked && open.Has(star.Track) && t.rules.KillerActions == star.EachKiller && !t.bound.Has(target) {
		ability = star.Track
	}
	return star.Order{Ability: ability, Target: target}
}

// doctorOrder heals whom the killers want most: a cop, or else someone whom the town trusts.
func (e *expertTown) doctorOrder(v star.View, open star.Abilities) star.Order {
	t, me := e.table, v.Seat()
	targets := v.Targets(star.Heal)
	cops := t.claimed[copClaim] & targets &^ t.bound
	cops &^= e.odds.Above(cops, trustworthy)
	if open.Has(star.Pray) && (!open.Has(star.Heal) || cops == 0 && e.worthPraying(v)) {
		// The doctor is the one player sure to be town, and a flipped card does not hinder a ★.
		return star.Order{Ability: star.Pray, Target: prefer(prefer(t.alive, ^t.heldStar), me.Set()).Pick(v.Rand())}
	}
	switch {
	case cops != 0:
		targets = cops
	case t.claimed[doctorClaim].Has(me) && targets.Has(me):
		targets = me.Set()
	case t.triggerAsked && targets&e.diary.healed != 0: // a second Heal triggers the ★
		targets &= e.diary.healed
	default: // and would put the doctor on its list
		targets = prefer(targets, ^e.diary.healed)
		targets = e.odds.Lowest(prefer(targets, ^me.Set()), t.tie())
	}
	return star.Order{Ability: star.Heal, Target: targets.Pick(v.Rand())}
}

// worthPraying reports whether to give up healing for a new ★, which takes two nights to act.
func (e *expertTown) worthPraying(v star.View) bool {
	const daysNeeded = 2
	t := e.table
	killers := t.livingKillers(&e.odds)
	lead := t.alive.Len() - 2*killers
	return t.starSeemsLost(v.Phase().Number) && t.rules.Allows(star.Bind) && t.rules.Allows(star.Possess) &&
		lead > daysNeeded*(1+killers)
}

// Miracle triggers the ★ every day, so that it responds every night. It saves the chosen player if they are
// probably town, or if a day without a death beats the killers.
func (e *expertTown) Miracle(v star.View, chosen sim.Seat, open star.Abilities) star.Ability {
	if open.Has(star.Miracle) {
		e.think(v)
		suspicion := e.odds[chosen]
		switch {
		case v.TownAtCritical(): // only voting out a killer can win now, but a draw beats a likely loss
			if v.KillersAtCritical() && suspicion < e.saveBelow {
				return star.Miracle
			}
		case v.KillersAtCritical(), suspicion < e.saveBelow*e.table.mercy(v.Phase().Number):
			return star.Miracle
		}
	}
	if open.Has(star.StoryMiracle) {
		return star.StoryMiracle
	}
	return star.NoAbility
}

// powers returns the cops and doctors whom the player believes.
func (e *expertTown) powers() sim.Seats {
	claimants := e.table.claimed[copClaim] | e.table.claimed[doctorClaim]
	return claimants &^ e.odds.Above(claimants, doubtful)
}

func (e *expertTown) Possess(v star.View, targets sim.Seats) sim.Seat {
	e.think(v)
	e.possessed = e.odds.Highest(prefer(targets, ^e.powers()), e.table.tie()).Pick(v.Rand())
	return e.possessed
}

// Bind weighs stopping a suspect against watching one, since a card that is only tapped gives its owner away, and
// leaves a cop or a doctor unharmed. With one killer left, a Bind that hits is announced, so nothing is given up.
// With one vote left, a kill that is stopped buys another.
func (e *expertTown) Bind(v star.View, targets sim.Seats) sim.Seat {
	const oneKillerLeft = 1.15
	e.think(v)
	t := e.table
	targets &^= e.powers() | e.diary.town
	announced := t.rules.KillerCritical == star.AllFlipped && e.odds.Sum(t.alive) <= oneKillerLeft
	if urgent := t.lastChanceNext(t.livingKillers(&e.odds)); !announced && !urgent || e.bindAbove == 1 {
		targets = e.odds.Above(targets, e.bindAbove)
	}
	return e.odds.Highest(targets, t.tie()).Pick(v.Rand())
}

// Heir keeps the ★ from the killers. The most trusted player is also their likeliest victim, which leaves the heir to
// the host's draw. The player tapped tonight is as safe: by dawn they are either cleared, or exposed.
func (e *expertTown) Heir(v star.View, others sim.Seats) sim.Seat {
	t, watched := e.table, e.possessed
	e.think(v)
	e.possessed = sim.NoSeat
	heirs := prefer(others, ^t.heldStar)
	if v.Phase().Night && heirs.Has(watched) && e.odds[watched] < settled && v.Rand().Chance(e.passToWatched) {
		return watched
	}
	return e.odds.Lowest(prefer(heirs, ^t.claimed[copClaim]), t.tie()).Pick(v.Rand())
}

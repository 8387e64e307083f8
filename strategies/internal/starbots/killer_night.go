package starbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
)

// caught is the suspicion above which a killer has no cover left to keep.
const caught = 0.8

// threats returns the town's declared holders of a role whose cards still work.
func (k *expertKiller) threats(v star.View, kind claim) sim.Seats {
	_, bound := v.Cards()
	return k.table.claimed[kind] & k.town() &^ k.table.bound &^ bound
}

// spared returns those whose murder would prove a teammate's rival claim false, if one wrong vote tomorrow would win.
// Any earlier, a cop who goes on working costs more than the teammate.
func (k *expertKiller) spared() (spared sim.Seats) {
	t := k.table
	if !t.lastChanceNext(k.living().Len()) {
		return 0
	}
	for _, kind := range [...]claim{copClaim, doctorClaim} {
		if liars := t.claimed[kind] & k.living(); liars&^t.odds.Above(liars, caught) != 0 {
			spared |= t.claimed[kind] | t.accusedBy[liars.First()]
		}
	}
	return spared
}

func (k *expertKiller) Order(v star.View, open star.Abilities) star.Order {
	t := k.table
	t.think(v.Public)
	cops := k.threats(v, copClaim)
	if !open.Has(star.Knife) && !open.Has(star.Poison) {
		return k.seal(v, prefer(prefer(k.town()&^v.Named(), k.threats(v, doctorClaim)), cops))
	}
	weapon, victims := open.First(), prefer(prefer(k.town(), ^k.spared()), ^v.Named())
	if cop := (cops &^ k.spared()).First(); cop != sim.NoSeat && !k.killsWin(v) {
		if order, ok := k.dealWithCop(v, open, cop); ok {
			return order
		}
	}
	if t.mayBeHealed() { // a declared power is where the Heal will be
		victims = prefer(victims, ^(cops|k.threats(v, doctorClaim))|k.unguarded(v))
	}
	return star.Order{Ability: weapon, Target: k.victim(v, victims)}
}

// victim picks whom the town can least spare: a declared power, or else the most trusted, who will never be voted out.
func (k *expertKiller) victim(v star.View, among sim.Seats) sim.Seat {
	t := k.table
	among = prefer(prefer(among, k.threats(v, copClaim)), k.threats(v, doctorClaim))
	return t.odds.Lowest(among, t.tie()).Pick(v.Rand())
}

// unguarded returns the declared doctors, if they will be healing a cop or cannot heal themselves.
func (k *expertKiller) unguarded(v star.View) sim.Seats {
	if k.table.rules.NoSelfHeal || k.threats(v, copClaim) != 0 {
		return k.threats(v, doctorClaim)
	}
	return 0
}

// hands returns the killers who can act tonight.
func (k *expertKiller) hands(v star.View) sim.Seats { return k.living() &^ v.Flipped() }

// killsWin reports whether a kill by each killer tonight ends the game, by parity or at the town's critical point.
// Then bodies count for more than whose they are.
func (k *expertKiller) killsWin(v star.View) bool {
	return k.table.fatal(0, k.living().Len(), k.hands(v).Len())
}

// dealWithCop returns this killer's part in stopping a declared cop, if it has one. The first to be asked starts a
// plan, and the next reads it from the orders given.
func (k *expertKiller) dealWithCop(v star.View, open star.Abilities, cop sim.Seat) (order star.Order, ok bool) {
	t, me := k.table, v.Seat()
	strike := star.Order{Ability: open.First(), Target: cop}
	if v.Named().Has(cop) {
		return k.finishOff(v, open, cop)
	}
	if !t.mayBeHealed() || strike.Ability == star.Poison {
		return strike, true
	}
	if k.hands(v).First() != me {
		return order, false
	}
	unwatched := v.Stars() != 0 || t.starSeemsLost(v.Phase().Number) || t.odds[me] > caught
	helped := k.hands(v).Several() && t.rules.KillerActions == star.EachKiller
	switch {
	case open.Has(star.Poison) && !t.rules.CurablePoison && unwatched:
		return star.Order{Ability: star.Poison, Target: cop}, true
	case helped && v.Rand().Chance(k.doubleKnife):
		return strike, true
	case k.threats(v, doctorClaim) == 0 && v.Rand().Chance(k.doctorGone()):
		return strike, true
	}
	return order, false
}

// doctorGone returns the chance that an undeclared doctor is dead or bound.
func (k *expertKiller) doctorGone() float64 {
	t := k.table
	town := t.table &^ k.team
	gone := t.bound
	if t.rules.Reveal != star.RevealRole {
		gone |= ^t.alive
	}
	return float64((town & gone).Len()) / float64(town.Len())
}

// finishOff follows a teammate's Knife on the cop: with a Seal on the doctor if one is known, or a second Knife.
func (k *expertKiller) finishOff(v star.View, open star.Abilities, cop sim.Seat) (order star.Order, ok bool) {
	knives := 0
	for e := range v.Notices(&k.notices) {
		if e.Kind == star.Did && e.Phase == v.Phase() && (e.Ability == star.Seal || e.Target == cop) {
			if knives++; e.Ability != star.Knife {
				return order, false
			}
		}
	}
	switch doctors := k.threats(v, doctorClaim); {
	case knives != 1 || !k.table.mayBeHealed():
		return order, false
	case open.Has(star.Seal) && doctors != 0 && doctors&k.sealed == 0:
		return k.seal(v, doctors), true
	}
	return star.Order{Ability: star.Knife, Target: cop}, open.Has(star.Knife)
}

// seal seals one of the targets, but nobody twice: that would put the killer on the ★'s list.
func (k *expertKiller) seal(v star.View, targets sim.Seats) star.Order {
	if k.table.rules.Stars > 0 {
		targets &^= k.sealed
	}
	if targets == 0 {
		return star.Order{}
	}
	target := targets.Pick(v.Rand())
	k.sealed = k.sealed.With(target)
	return star.Order{Ability: star.Seal, Target: target}
}

// Miracle saves a teammate. Otherwise a killer sits on a captured ★, unless it can bind a declared power, or the
// ★ can pass to a teammate.
func (k *expertKiller) Miracle(v star.View, chosen sim.Seat, open star.Abilities) star.Ability {
	k.table.think(v.Public)
	switch {
	case k.team.Has(chosen) && open.Has(star.Miracle) && !v.KillersAtCritical():
		return star.Miracle
	case open.Has(star.StoryMiracle) && (k.threats(v, copClaim) != 0 || k.freshHeirs(v).Without(chosen) != 0):
		return star.StoryMiracle
	}
	return star.NoAbility
}

// freshHeirs returns the teammates who have never held a ★.
func (k *expertKiller) freshHeirs(v star.View) sim.Seats {
	for e := range v.Notices(&k.starNotices) {
		if e.Kind == star.GotStar {
			k.heldStar = k.heldStar.With(e.Target)
		}
	}
	return k.living() &^ k.heldStar
}

func (k *expertKiller) Possess(v star.View, targets sim.Seats) sim.Seat { return k.aim(v, targets) }

func (k *expertKiller) Bind(v star.View, targets sim.Seats) sim.Seat { return k.aim(v, targets) }

// aim turns the ★ on a declared power, or else on someone who may be one.
func (k *expertKiller) aim(v star.View, targets sim.Seats) sim.Seat {
	k.table.think(v.Public)
	k.usedStar = true
	targets = prefer(prefer(targets&^k.team, k.threats(v, copClaim)), k.threats(v, doctorClaim))
	return prefer(targets, ^k.table.heldStar).Pick(v.Rand())
}

// Heir keeps the ★ in the team, or else hands it to whom the town is likeliest to vote out.
func (k *expertKiller) Heir(v star.View, others sim.Seats) sim.Seat {
	t := k.table
	t.think(v.Public)
	heirs := prefer(prefer(others, k.freshHeirs(v)), ^k.team|k.freshHeirs(v))
	return t.odds.Highest(prefer(heirs, ^t.heldStar), t.tie()).Pick(v.Rand())
}

package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
)

// A hunt weighs what a team could do tonight.
type hunt struct {
	*teamExpert
	unseen
	rivals float64 // how many of another team are thought to be alive
}

func (e *teamExpert) newHunt(v mafia.View) (h hunt) {
	c := e.c
	e.catchUp(v)
	h.teamExpert = e
	e.count(v, ^e.team, &h.unseen)
	if c.teams > 1 {
		h.rivals = float64(max(0, c.teamsAtMost()-(e.team&^(c.inTeam&^c.alive)).Len()))
	}
	return h
}

// rivalry returns the chance that an outsider is in the other team.
func (h *hunt) rivalry(seat sim.Seat) float64 {
	if h.foes.Has(seat) {
		return 1
	}
	return min(1, h.c.odds.of[seat]*h.rivals/max(h.c.odds.teams, tiny))
}

// prey returns how much the team gains by an outsider's death.
func (h *hunt) prey(seat sim.Seat) float64 {
	c := h.c
	gain := h.appeal(seat, &h.unseen) + when(h.strong.Has(seat) && h.silent.Has(seat), 2) - when(h.weak.Has(seat), h.worth)
	if h.rivals > 0 { // no team wins while the other lives, and the nearer it is to half the table the worse
		gain += times(h.rivalry(seat), K[17]*h.rivals/float64(c.alive.Len()))
	}
	if role := c.roles[seat]; role != noRole && role != c.plain && c.onExit[role].Has(mafia.Kill) {
		gain -= K[18]
	}
	return gain + h.progress(seat)
}

// progress returns how far the seat's death goes toward a win that counts only some of the town.
func (h *hunt) progress(seat sim.Seat) (most float64) {
	c := h.c
	for i := range c.Factions[h.faction].Wins {
		w := &c.Factions[h.faction].Wins[i]
		if w.Test != mafia.Left || c.town&^w.Group == 0 {
			continue
		}
		hidden, plain := 0.0, float64(h.silent.Len())
		for role := range c.claimable.All() {
			hidden, plain = hidden+when(w.Group.Has(role), h.cards[role]), plain-h.cards[role]
		}
		hidden += when(w.Group.Has(c.plain), max(0, plain))
		left, member := hidden, hidden/float64(max(1, h.silent.Len()))
		for other := range (c.alive &^ h.silent &^ h.team).All() {
			left += when(w.Group.Has(c.roles[other]), 1)
		}
		if !h.silent.Has(seat) {
			member = when(w.Group.Has(c.roles[seat]), 1)
		}
		most = max(most, K[19]*member/max(1, left-float64(w.Count)))
	}
	return most
}

// guards returns the chance that somebody can protect the seat tonight.
func (h *hunt) guards(seat sim.Seat) (chance float64) {
	c := h.c
	for role := range (c.having(sim.SetOf(mafia.Protect, mafia.Intercept)) & c.town).All() {
		if c.guardsFreely(role, false) {
			chance += h.cards[role]
		}
	}
	for other := range (c.alive &^ h.silent &^ h.team).All() {
		if role := c.roles[other]; role != noRole && c.guardsFreely(role, other == seat) {
			chance++
		}
	}
	return min(1, chance)
}

// guardsFreely reports whether the role can protect a player, or itself, night after night.
func (l *lore) guardsFreely(role mafia.Role, itself bool) bool {
	card := &l.Cards[role]
	for ability := range card.Abilities.All() {
		if p := &card.Powers[ability]; p.Do.Has(mafia.Protect) && p.Uses > 1 && (p.Self || !itself) {
			return true
		}
	}
	return false
}

// victim returns the one of the seats whom it is best to attack, and the gain.
func (h *hunt) victim(v mafia.View, seats sim.Seats, unstoppable bool) (sim.Seat, float64) {
	c := h.c
	gain := func(seat sim.Seat) float64 {
		if role := c.roles[seat]; !unstoppable && role != noRole && c.Cards[role].Vests > 0 && (c.Cards[role].Vests > 1 || !h.survivors.Has(seat)) {
			return times(h.prey(seat), K[20])
		}
		return h.prey(seat)
	}
	target, most := best(seats, 0.1, v.Rand(), gain)
	if obvious := target != sim.NoSeat && h.power(target, &h.unseen) > 1 && !h.silent.Has(target); obvious && seats.Several() && !unstoppable &&
		v.Rand().Chance(K[9]*h.guards(target)*(1-h.riskKill)) {
		return best(seats.Without(target), 0.1, v.Rand(), gain)
	}
	return target, most
}

func (e *teamExpert) Kill(v mafia.View, killers sim.Seats) (killer, victim sim.Seat) {
	h := e.newHunt(v)
	victim, _ = h.victim(v, e.c.alive&^e.team, false)
	// Those who block or follow choose among the suspects.
	killer, _ = best(killers, 0.3, v.Rand(), func(seat sim.Seat) float64 { return 1 - e.c.odds.of[seat] })
	return killer, victim
}

// tonight returns whom the team has named so far in this phase: to kill, and otherwise.
func (e *teamExpert) tonight(v mafia.View) (struck, named sim.Seats) {
	e.peek = e.read
	for notice := range v.Notices(&e.peek) {
		if notice.Kind == mafia.Struck {
			struck = struck.With(notice.Target)
		} else if notice.Kind == mafia.Did {
			named = named.With(notice.Target)
		}
	}
	return struck, named
}

func (e *teamExpert) Order(v mafia.View, open mafia.Abilities) (order mafia.Order) {
	c, h := e.c, e.newHunt(v)
	struck, named := e.tonight(v)
	most := 0.0
	for ability := range open.All() {
		power, targets := &c.Cards[e.role].Powers[ability], v.Targets(ability)
		target, gain := sim.NoSeat, 0.0
		if power.Public && power.When == mafia.AtNight {
			continue // it would show who has it
		}
		if lethal(power) {
			target, gain = h.victim(v, prefer(targets&^e.team, ^(struck|named)), power.Unstoppable || power.When != mafia.AtNight)
			gain = 2 + max(0, gain) - when(struck.Has(target), 1.5)
		} else {
			target, gain = best(prefer(targets, ^named), 0.2, v.Rand(), func(seat sim.Seat) float64 { return h.gain(power, seat, struck) })
		}
		if target != sim.NoSeat {
			gain -= times(20, e.backfireRisk(power, target, when(e.team.Has(target), 1)+when(!e.team.Has(target), h.rivalry(target))))
		}
		if target != sim.NoSeat && gain > most {
			order, most = mafia.Order{Ability: ability, Target: target}, gain
		}
	}
	return order
}

func (e *teamExpert) Trigger(v mafia.View, open mafia.Abilities) mafia.Order { return e.Order(v, open) }

// gain returns what the team gains by a power that does not kill.
func (h *hunt) gain(power *mafia.Power, seat sim.Seat, struck sim.Seats) (gain float64) {
	c, do := h.c, power.Do
	threatened := h.rivals > 0 || c.townDoes.Has(mafia.Kill)
	switch guarding := do.Has(mafia.Protect) || do.Has(mafia.Intercept); {
	case power.When != mafia.AtNight && power.Public: // it would clear one of the town
		return 0
	case h.team.Has(seat):
		return when(do == sim.SetOf(mafia.Protect) && threatened, 0.1+c.odds.of[seat])
	case guarding && struck.Has(seat) || do.Has(mafia.Intercept):
		return 0
	}
	if do.Has(mafia.Block) {
		blocked := h.power(seat, &h.unseen) + when(h.strong.Has(seat) && h.silent.Has(seat), 2) - when(h.weak.Has(seat), h.worth)
		gain += times(blocked, 1-when(struck.Has(seat), 0.9)) + h.rivalry(seat)
	}
	if hidden := h.silent.Has(seat) && !h.looked.Has(seat) && !struck.Has(seat); hidden && (power.LearnsRole || do.Has(mafia.Track)) {
		gain += h.worth
	} else if hidden && do.Has(mafia.Inspect) {
		gain += h.rivalry(seat)
	}
	if do.Has(mafia.Watch) && !h.silent.Has(seat) {
		gain += times(h.worth, h.appeal(seat, &h.unseen))
	}
	// A visit can be seen.
	return gain - when(c.townDoes&sim.SetOf(mafia.Track, mafia.Watch) != 0, K[21])
}

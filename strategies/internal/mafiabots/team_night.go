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

// What a team gains or loses, where a plain victim is worth about 1.
const (
	rivalAtHalf  = 10  // killing one of another team that is half the table
	lastOfAGroup = 4   // killing the last of a group whose end wins
	revenge      = 1   // killing one who claims that they can kill in return
	vested       = 0.3 // the share that is left of a victim who claims to survive kills
	beingSeen    = 6   // at the victim's door
	beingOut     = 0.1 // on any other visit, where the town can see visits
)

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
		gain += times(h.rivalry(seat), rivalAtHalf*2*h.rivals/float64(c.alive.Len()))
	}
	if role := c.roles[seat]; role != noRole && role != c.plain && c.onExit[role].Has(mafia.Kill) {
		gain -= revenge
	}
	// Where either kind of victim can win the game, the powers save themselves from the vote, and so the plain run out first.
	if c.powersHunted && c.claimants.Has(seat) && c.worth[c.roles[seat]] <= 2*strong {
		gain = 0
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
		most = max(most, lastOfAGroup*member/max(1, left-float64(w.Count)))
	}
	return most
}

// posted returns the chance that one of the town with such a role is on duty tonight, other than the seat itself.
func (h *hunt) posted(roles mafia.Roles, seat sim.Seat) (chance float64) {
	c := h.c
	for role := range roles.All() {
		chance += h.cards[role]
	}
	for other := range (c.alive &^ h.silent &^ h.team).All() {
		if role := c.roles[other]; roles.Has(role) && (other != seat || c.selfGuards.Has(role)) {
			chance++
		}
	}
	return min(1, chance)
}

// victim returns the one of the seats whom it is best to attack, and the gain.
func (h *hunt) victim(v mafia.View, seats sim.Seats, unstoppable bool) (sim.Seat, float64) {
	c := h.c
	wary, stakes := c.guards|c.watchers != 0 && !v.Rand().Chance(h.riskKill), tiny
	for seat := range c.alive.All() {
		if wary {
			stake := h.stake(seat, &h.unseen)
			stakes += times(stake, stake)
		}
	}
	return best(seats, 0.1, v.Rand(), func(seat sim.Seat) float64 {
		gain, covered := h.prey(seat), 0.0
		if wary { // by the odds with which an expert guard draws
			stake := h.stake(seat, &h.unseen)
			covered = stake * stake / stakes
		}
		if role := c.roles[seat]; !unstoppable && role != noRole && c.Cards[role].Vests > 0 && (c.Cards[role].Vests > 1 || !h.survivors.Has(seat)) {
			gain = times(gain, vested)
		}
		if covered > 0 {
			gain = times(gain, 1-when(!unstoppable, times(covered, h.posted(c.guards, seat)))) - times(beingSeen, times(covered, h.posted(c.watchers, seat)))
		}
		return gain
	})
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
		if lethal(power) && e.spoilsParity(struck) {
			continue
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

// spoilsParity reports whether one more death would help a town that cannot skip, by leaving it an odd table.
func (e *teamExpert) spoilsParity(struck sim.Seats) bool {
	c := e.c
	heads, now, ok := c.heads(&c.odds)
	if !c.NoSkip || !ok || c.teams > 1 {
		return false
	}
	for range struck.Len() {
		heads = heads.Killed()
	}
	next := c.solver.After(now)
	return c.solver.Chance(heads.Killed(), next) > c.solver.Chance(heads, next)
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
	if do.Has(mafia.Link) && !struck.Has(seat) {
		gain += 1 + max(0, h.prey(seat))
	}
	if hidden := h.silent.Has(seat) && !h.looked.Has(seat) && !struck.Has(seat); hidden && (power.LearnsRole || do.Has(mafia.Track)) {
		gain += h.worth
	} else if hidden && do.Has(mafia.Inspect) {
		gain += h.rivalry(seat)
	}
	if do.Has(mafia.Watch) && !h.silent.Has(seat) {
		gain += times(h.worth, h.appeal(seat, &h.unseen))
	}
	return gain - when(c.townDoes&sim.SetOf(mafia.Track, mafia.Watch) != 0, beingOut)
}

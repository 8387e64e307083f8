package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/strategies/internal/hunch"
)

// prey returns the outsiders whom a team would most obviously kill.
func (c *casual) prey(seats sim.Seats) sim.Seats {
	seats &^= c.team
	return seats.Prefer(c.strongest(seats&^c.survivors), c.strong|c.foes, c.opinion.trusted&^c.survivors, ^c.opinion.accused)
}

// strongest returns those of the seats who claim the strongest role with something to do at night.
func (c *casual) strongest(seats sim.Seats) (strongest sim.Seats) {
	best := shooter
	for seat := range (seats & c.t.claimants).All() {
		if kind := c.t.kinds[c.t.roles[seat]]; kind < best {
			strongest, best = seat.Set(), kind
		} else if kind == best {
			strongest = strongest.With(seat)
		}
	}
	return strongest
}

// slip returns one of the seats that it means to choose among, or at times any that is open. It goes by its reads: it
// leans to one whom the table trusts if that is what it seeks, and otherwise to a suspect.
func (c *casual) slip(v mafia.View, meant, open sim.Seats, trusted bool) sim.Seat {
	switch {
	case meant != 0 && v.Rand().Chance(c.errorRate):
		return open.Pick(v.Rand())
	case trusted:
		return hunch.Trusted(&c.t.looks, meant, v.Rand())
	}
	return hunch.Suspect(&c.t.looks, meant, v.Rand())
}

func (c *casual) Kill(v mafia.View, killers sim.Seats) (killer, victim sim.Seat) {
	c.catchUp(v)
	return killers.Pick(v.Rand()), c.slip(v, c.prey(c.t.alive), c.t.alive&^c.team, true)
}

func (c *casual) Order(v mafia.View, open mafia.Abilities) mafia.Order {
	c.catchUp(v)
	for _, ability := range c.t.abilities[c.role] {
		if !open.Has(ability) {
			continue
		}
		targets, power := v.Targets(ability), &c.t.Cards[c.role].Powers[ability]
		trusted := c.inTeam || actionOf(power).saves() || actionOf(power) == watch
		if target := c.slip(v, c.aim(power, targets), targets.Prefer(^c.team), trusted); target != sim.NoSeat {
			return mafia.Order{Ability: ability, Target: target}
		}
	}
	return mafia.Order{}
}

func (c *casual) Trigger(v mafia.View, open mafia.Abilities) mafia.Order { return c.Order(v, open) }

// aim returns those on whom the power is obviously to be used, which may be none.
func (c *casual) aim(power *mafia.Power, targets sim.Seats) sim.Seats {
	o, a := c.opinion, actionOf(power)
	lastChance := c.t.nearTheEnd() || c.carried(c.me)
	switch {
	case c.inTeam && a.saves():
		return targets & c.team
	case c.inTeam && (power.Public || a == duel && !lastChance):
		return 0
	case c.inTeam && a >= jail:
		return c.prey(targets)
	case c.inTeam:
		return (targets &^ c.team).Prefer(^c.looked, ^o.claimants)
	case a == shoot && !lastChance:
		return targets & (c.foes | o.accused)
	case a == duel && !lastChance:
		return targets & (c.foes | o.accused | o.contested)
	case a == rescue:
		return targets &^ o.accused
	case a.saves() || a == watch:
		return targets.Prefer(^o.accused, c.strongest(targets&o.trusted), o.trusted|c.friends)
	case a <= follow:
		return targets.Prefer(^c.looked, ^c.friends, ^o.trusted, ^o.accused)
	}
	return c.suspects(targets)
}

// Move implements [mafia.Mover]. A member who is about to be voted out self-destructs now and then.
func (c *casual) Move(v mafia.View, open mafia.Abilities, maySelfDestruct bool) mafia.Move {
	if order := c.Order(v, open); order.Ability != mafia.NoAbility {
		return mafia.Move{Order: order}
	}
	doomed := maySelfDestruct && c.carried(c.me) && (c.team & c.t.alive).Several()
	return mafia.Move{SelfDestruct: doomed && v.Rand().Chance([...]float64{costsNothing: 0.3, setsOff: 1, forfeits: 0}[c.t.exitOf(c.role)])}
}

// poses reports whether this member is the one who stands as a false seer. The team agrees on that by the public dice.
func (c *casual) poses(v mafia.View) bool {
	dice, members := v.Dice(), c.team&c.t.alive
	return c.inTeam && c.t.kinds[c.strongestOf(c.t.claimable)] == seer && members.Several() && dice.Chance(0.8) && members.Pick(&dice) == c.me
}

// Stand implements [mafia.Elector].
func (c *casual) Stand(v mafia.View) bool {
	c.catchUp(v)
	return !c.inTeam && c.t.kinds[c.role] == seer || c.poses(v) || v.Rand().Chance(0.25)
}

// Elect implements [mafia.Elector]. The badge is for one who claims a role.
func (c *casual) Elect(v mafia.View, candidates sim.Seats) sim.Seat {
	c.catchUp(v)
	return hunch.Trusted(&c.t.looks, candidates.Prefer(^c.foes, c.friends, c.t.claimants, c.team, ^c.opinion.accused), v.Rand())
}

// Heir implements [mafia.Elector].
func (c *casual) Heir(v mafia.View) sim.Seat {
	c.catchUp(v)
	heirs := c.t.alive.Prefer(c.friends|c.team, ^c.foes, ^c.opinion.accused, c.opinion.trusted)
	if c.t.inTeam.Has(c.me) || !c.inTeam && c.t.kinds[c.role] == seer && heirs&c.friends == 0 { // the table will take the badge for a report
		return sim.NoSeat
	}
	return hunch.Trusted(&c.t.looks, heirs, v.Rand())
}

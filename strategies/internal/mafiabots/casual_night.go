package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/strategies/internal/hunch"
)

// prey returns the outsiders whom a team would most obviously kill.
func (c *casual) prey(seats sim.Seats) sim.Seats {
	return prefer(seats&^c.team, c.strongest(seats&^c.team&^c.survivors), c.strong|c.foes, c.opinion.trusted&^c.survivors, ^c.opinion.accused)
}

// strongest returns those of the seats who claim the role that is worth most.
func (c *casual) strongest(seats sim.Seats) (strongest sim.Seats) {
	most := 0.5
	for seat := range (seats & c.t.claimants).All() {
		if worth := c.t.worth[c.t.roles[seat]]; worth > most {
			strongest, most = seat.Set(), worth
		} else if worth == most {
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
	if order, settled := c.firstNight(v, open); settled {
		return order
	}
	for open != 0 {
		ability := open.Pick(v.Rand())
		open = open.Without(ability)
		targets, power := v.Targets(ability), &c.t.Cards[c.role].Powers[ability]
		trusted := c.inTeam || power.Do&^guarding == 0
		if target := c.slip(v, c.aim(power, targets), prefer(targets, ^c.team), trusted); target != sim.NoSeat {
			return mafia.Order{Ability: ability, Target: target}
		}
	}
	return mafia.Order{}
}

func (c *casual) Trigger(v mafia.View, open mafia.Abilities) mafia.Order { return c.Order(v, open) }

// aim returns those on whom the power is obviously to be used, which may be none.
func (c *casual) aim(power *mafia.Power, targets sim.Seats) sim.Seats {
	o, do := c.opinion, power.Do
	guarding := do&sim.SetOf(mafia.Protect, mafia.Intercept) != 0 && !do.Has(mafia.Block)
	switch {
	case c.inTeam && guarding:
		return targets & c.team
	case c.inTeam && (lethal(power) || do&sim.SetOf(mafia.Block, mafia.Link) != 0):
		return c.prey(targets)
	case c.inTeam && power.Public:
		return 0
	case c.inTeam:
		return prefer(targets&^c.team, ^c.looked, ^c.t.claimants)
	case lethal(power) && power.When == mafia.AtNight && !c.t.nearTheEnd():
		return targets & (c.foes | o.accused)
	case guarding && power.OnVictim:
		return targets &^ o.accused
	case guarding || do == sim.SetOf(mafia.Watch):
		return prefer(targets, ^o.accused, c.strongest(targets&o.trusted), o.trusted|c.friends.Without(c.me))
	case do&mafia.Informing != 0:
		return prefer(targets, ^c.looked, ^c.friends, ^o.trusted, ^o.accused)
	}
	return c.suspects(targets)
}

package starbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies/internal/hunch"
)

// pick returns one of the wanted targets, or, when the player errs, any of the plausible ones. It goes by its reads: it
// leans to one whom the table trusts if that is what it seeks, and otherwise to a suspect.
func (c *casual) pick(v star.View, plausible, wanted sim.Seats, trusted bool) sim.Seat {
	switch {
	case v.Rand().Chance(c.errorRate):
		return plausible.Pick(v.Rand())
	case trusted:
		return hunch.Trusted(&c.thread.looks, plausible.Prefer(wanted), v.Rand())
	}
	return hunch.Suspect(&c.thread.looks, plausible.Prefer(wanted), v.Rand())
}

// threats narrows the seats to the town's declared cops, or else its declared doctors.
func (c *casual) threats(seats sim.Seats) sim.Seats {
	return seats.Prefer(c.thread.claimed[copClaim]).Prefer(c.thread.claimed[doctorClaim])
}

// Order uses the role's plainest ability, which comes first: Knife, Investigate, Heal.
func (c *casual) Order(v star.View, open star.Abilities) star.Order {
	t := c.thread
	t.catchUp(v.Public)
	ability := rollCallOrders(v, &t.rules, open).First()
	targets := v.Targets(ability)
	var wanted sim.Seats
	switch c.role {
	case star.Killer:
		targets = (targets &^ c.team).Prefer(^v.Named())
		wanted = c.threats(targets)
	case star.Cop:
		c.diary.read(v)
		if t.triggerAsked && open.Has(star.Track) {
			ability = star.Track
		}
		targets = targets.Prefer(^c.diary.checked)
		wanted = c.suspects(targets)
	case star.Doctor:
		wanted = t.believed(copClaim) & t.alive
		if wanted == 0 {
			wanted = c.trusted()
		}
		if t.claimed[copClaim] == 0 && t.claimed[doctorClaim] == 0 {
			wanted = targets
		}
	}
	return star.Order{Ability: ability, Target: c.pick(v, targets, wanted, c.role != star.Cop)}
}

// Miracle saves a friend, and takes a win that is on offer. Otherwise the holder is as likely to wake the ★ with a
// story Miracle as to keep it in hand.
func (c *casual) Miracle(v star.View, chosen sim.Seat, open star.Abilities) star.Ability {
	c.thread.catchUp(v.Public)
	friend := c.team.Has(chosen)
	if c.role != star.Killer {
		friend = c.trusted().Has(chosen) || v.KillersAtCritical()
	}
	switch {
	case friend && open.Has(star.Miracle):
		return star.Miracle
	case open.Has(star.StoryMiracle) && v.Rand().Chance(0.5):
		return star.StoryMiracle
	}
	return star.NoAbility
}

func (c *casual) Possess(v star.View, targets sim.Seats) sim.Seat { return c.aim(v, targets) }

func (c *casual) Bind(v star.View, targets sim.Seats) sim.Seat { return c.aim(v, targets) }

// aim turns the ★ on an enemy, as far as the player can tell.
func (c *casual) aim(v star.View, targets sim.Seats) sim.Seat {
	c.thread.catchUp(v.Public)
	if c.role == star.Killer {
		return c.pick(v, targets&^c.team, c.threats(targets&^c.team), true)
	}
	c.diary.read(v)
	targets &^= c.trusted()
	return c.pick(v, targets, c.suspects(targets), false)
}

func (c *casual) Heir(v star.View, others sim.Seats) sim.Seat {
	c.thread.catchUp(v.Public)
	c.diary.read(v)
	friends := c.team
	if c.role != star.Killer {
		friends = c.trusted()
	}
	return c.pick(v, others.Prefer(^c.thread.heldStar), friends, true)
}

package table

import "github.com/bansha/bansha/sim"

// A CensusTaker adds one game to a census, as that game's observer reports what happens.
type CensusTaker[Skill ~uint8] struct {
	Census *sim.Census

	dealt        []sim.Seats // by role
	alive, acted sim.Seats
	days, nights int
	uses         []use[Skill]
}

// A use is one use of a skill.
type use[Skill ~uint8] struct {
	skill   Skill
	actor   sim.Seat
	targets sim.Seats
	phase   int
	settled bool
}

// Deal opens the game, given who holds each role.
func (c *CensusTaker[Skill]) Deal(holders []sim.Seats) {
	for role, seats := range holders {
		c.Census.Fates[role].Dealt += int64(seats.Len())
		c.dealt, c.alive = append(c.dealt, seats), c.alive|seats
	}
}

// Dealt returns who was dealt the role.
func (c *CensusTaker[Skill]) Dealt(role int) sim.Seats { return c.dealt[role] }

// Days returns the number of days begun.
func (c *CensusTaker[Skill]) Days() int { return c.days }

// Begin opens a phase, given who is still in.
func (c *CensusTaker[Skill]) Begin(phase sim.Phase, alive sim.Seats) {
	c.bury(alive)
	if phase.Night {
		c.nights++
	} else {
		c.days++
	}
}

// Close ends the game, given who is still in.
func (c *CensusTaker[Skill]) Close(alive sim.Seats) {
	c.bury(alive)
	var used sim.Set[Skill]
	for _, u := range c.uses {
		used = used.With(u.skill)
	}
	for skill := range used.All() {
		c.Census.Skills[skill].Games++
	}
}

func (c *CensusTaker[Skill]) bury(alive sim.Seats) {
	for role, seats := range c.dealt {
		fate, out := &c.Census.Fates[role], seats&c.alive&^alive
		fate.Out[c.days] += int64(out.Len())
		fate.IdleOut += int64((out &^ c.acted).Len())
	}
	c.alive = alive
}

// Use records a use of a skill, for or against the targets.
func (c *CensusTaker[Skill]) Use(skill Skill, actor sim.Seat, targets sim.Seats) {
	c.uses = append(c.uses, use[Skill]{skill: skill, actor: actor, targets: targets, phase: c.days + c.nights})
	c.Census.Skills[skill].Worked.Of++
	c.Acted(actor.Set())
}

// Acted records that the seats had a part in using a skill.
func (c *CensusTaker[Skill]) Acted(seats sim.Seats) { c.acted |= seats }

// Worked credits, once each, the actors' uses of the skill in this phase that were aimed at any of the targets.
func (c *CensusTaker[Skill]) Worked(skill Skill, actors, targets sim.Seats) {
	c.Census.Skills[skill].Worked.Count += c.settle(skill, actors, targets, 0)
}

// WorkedLater is Worked for anybody's uses, in this phase or so many before it.
func (c *CensusTaker[Skill]) WorkedLater(skill Skill, targets sim.Seats, phases int) {
	c.Census.Skills[skill].Worked.Count += c.settle(skill, Everyone, targets, phases)
}

// Failed keeps the actor's use of the skill in this phase from being credited with another's success.
func (c *CensusTaker[Skill]) Failed(skill Skill, actor sim.Seat) {
	c.settle(skill, actor.Set(), Everyone, 0)
}

func (c *CensusTaker[Skill]) settle(skill Skill, actors, targets sim.Seats, phases int) (n int64) {
	for i := len(c.uses) - 1; i >= 0 && c.uses[i].phase >= c.days+c.nights-phases; i-- {
		if u := &c.uses[i]; u.skill == skill && actors.Has(u.actor) && u.targets&targets != 0 && !u.settled {
			u.settled = true
			n++
		}
	}
	return n
}

// Whether counts this game toward one of the game's own measures, or against it.
func (c *CensusTaker[Skill]) Whether(measure int, happened bool) {
	share := &c.Census.Measures[measure]
	if share.Of++; happened {
		share.Count++
	}
}

// Among counts the seats of whole toward a measure if they are in part, and otherwise against it.
func (c *CensusTaker[Skill]) Among(measure int, part, whole sim.Seats) {
	c.Census.Measures[measure].Count += int64((part & whole).Len())
	c.Census.Measures[measure].Of += int64(whole.Len())
}

// Amount counts this game's figure toward a mean.
func (c *CensusTaker[Skill]) Amount(measure, n int) {
	c.Census.Measures[measure].Count += int64(n)
	c.Census.Measures[measure].Of++
}

package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
)

// This file is what an ordinary table does about the sheriff, run-offs, last words and day moves. Casual and expert play it alike,
// each by its own view of the others.

// customs makes those choices for one seat.
type customs struct {
	diary
	t     *thread
	judge judge
}

// A judge is a bot's view of the table.
type judge interface {
	catchUp(mafia.View)
	// worst and soundest pick the seat that it suspects most, and least.
	worst(mafia.View, sim.Seats) sim.Seat
	soundest(mafia.View, sim.Seats) sim.Seat
	// disputed returns those who are accused, or whose claims cannot all be true.
	disputed() sim.Seats
}

// How often each of these is done.
const (
	standsAnyway  = 0.25 // by one who has nothing to report
	fieldsAPoser  = 0.8  // by a team, in an election where a true inspector will stand
	poserAccuses  = 0.35
	backsThePoser = 0.6 // by a member, who might otherwise be linked to them
	keepsTheBadge = 0.5 // within the team, by a member who goes out with it
	goesQuietly   = 0.7 // by a member on the block, who could self-destruct
)

// poses reports whether this member is the one who stands as a false inspector. The team agrees on that by the public dice.
func (c *customs) poses(v mafia.View) bool {
	dice, t := v.Dice(), c.t
	members := c.team & t.alive
	return c.inTeam && t.seers != 0 && members.Several() && dice.Chance(fieldsAPoser) && members.Pick(&dice) == c.me
}

// Stand implements [mafia.Elector].
func (c *customs) Stand(v mafia.View) bool {
	c.judge.catchUp(v)
	return c.t.seers.Has(c.role) || c.poses(v) || v.Rand().Chance(standsAnyway)
}

// isSpeech reports whether a turn is a candidate's, or the player's last.
func (c *customs) isSpeech(floor mafia.Floor) bool { return c.t.candidates != 0 || floor.LastWords() }

func (c *customs) speech(v mafia.View, floor mafia.Floor) {
	t := c.t
	switch claimed := t.claimants.Has(c.me); {
	case !c.inTeam && t.claimable.Has(c.role) && (t.atNight[c.role] != 0 || !t.known.Has(c.me)) && (claimed || !t.electing || t.seers.Has(c.role) && !c.spokenFor(t)):
		c.comeOut(v, floor, t)
	case !c.inTeam || t.known.Has(c.me) || t.inTeam.Has(c.me) || t.plainClaimants.Has(c.me):
	case claimed:
		c.keepUp(v, floor, t, t.roles[c.me])
	case t.electing && c.poses(v):
		if v.Rand().Chance(poserAccuses) {
			c.accuses = (t.alive &^ c.team &^ t.claimants).Pick(v.Rand())
		}
		c.pose(v, floor, t, t.seers.First())
	}
}

// Elect implements [mafia.Elector]. The badge is for one who claims to inspect, and has not accused this player.
func (c *customs) Elect(v mafia.View, candidates sim.Seats) sim.Seat {
	c.judge.catchUp(v)
	t := c.t
	if posers := candidates & c.team & t.claimants; posers != 0 && v.Rand().Chance(backsThePoser) {
		return posers.First()
	}
	return c.judge.soundest(v, prefer(candidates, ^c.foes, ^t.accusers(c.me), c.friends, t.claimants))
}

// Heir implements [mafia.Elector].
func (c *customs) Heir(v mafia.View) sim.Seat {
	c.judge.catchUp(v)
	switch alive := c.t.alive; {
	case !c.inTeam && c.t.seers.Has(c.role): // the table will take the badge for a report
		return prefer(alive&c.friends, ^c.t.reportedOn(c.me)).Pick(v.Rand())
	case !c.inTeam:
		return c.judge.soundest(v, prefer(alive, c.friends, ^c.foes, ^c.t.voteless))
	case !c.t.inTeam.Has(c.me) && v.Rand().Chance(keepsTheBadge): // from a known member it would only bring suspicion
		return (alive & c.team).Pick(v.Rand())
	}
	return sim.NoSeat
}

// runOff returns the vote in a run-off.
func (c *customs) runOff(v mafia.View, candidates sim.Seats) sim.Seat {
	return c.judge.worst(v, prefer(candidates, ^c.team, c.foes, ^c.friends))
}

// Move implements [mafia.Mover].
func (c *customs) Move(v mafia.View, open mafia.Abilities, maySelfDestruct bool) mafia.Move {
	c.judge.catchUp(v)
	t := c.t
	for ability := range open.All() {
		if target := c.dayTarget(v, &t.Cards[c.role].Powers[ability], v.Targets(ability)); target != sim.NoSeat {
			return mafia.Move{Order: mafia.Order{Ability: ability, Target: target}}
		}
	}
	doomed := t.carried(c.me) && (c.team & t.alive).Several()
	wasteful := t.onExit[c.role] != 0 || t.atNight[c.role].Has(mafia.Link) // the vote would set that off
	return mafia.Move{SelfDestruct: maySelfDestruct && doomed && (t.draggers.Has(c.role) || !wasteful && !v.Rand().Chance(goesQuietly))}
}

// dayTarget has one of the town wait for a dispute to settle, unless there is no time left.
func (c *customs) dayTarget(v mafia.View, power *mafia.Power, targets sim.Seats) sim.Seat {
	t := c.t
	lastChance := t.carried(c.me) || t.nearTheEnd()
	if c.inTeam { // which gives the member away
		if t.town&^power.MissesOn&^power.BackfiresOn == 0 || !lastChance {
			return sim.NoSeat
		}
		return c.judge.soundest(v, prefer(targets&^c.team, t.claimants))
	}
	targets &^= c.friends
	if disputed := targets & (c.foes | c.judge.disputed()); disputed != 0 || !lastChance {
		targets = prefer(disputed, c.foes, t.claimants)
	}
	return c.judge.worst(v, targets)
}

// firstNight returns the order that custom settles on night 1, if it does: a victim is saved, and a guard who could spoil that rests.
func (c *customs) firstNight(v mafia.View, open mafia.Abilities) (_ mafia.Order, settled bool) {
	t := c.t
	if c.inTeam || v.Phase() != (sim.Phase{Number: 1, Night: true}) || !t.NightFirst || !t.alive.Has(c.me) {
		return mafia.Order{}, false
	}
	guardsOnly := true
	for ability := range open.All() {
		power := &t.Cards[c.role].Powers[ability]
		if power.OnVictim && power.Do == sim.SetOf(mafia.Protect) {
			return mafia.Order{Ability: ability, Target: v.Targets(ability).First()}, true
		}
		guardsOnly = guardsOnly && power.Do == sim.SetOf(mafia.Protect)
	}
	return mafia.Order{}, guardsOnly && t.DoubleSaveKills && t.rescuers != 0
}

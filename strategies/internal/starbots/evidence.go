package starbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies/internal/policy"
)

// A night is evidence that is weighed for good only at the next dusk, since what it means depends on the ★'s report,
// and on who dies of Poison.
type night struct {
	pending         bool
	kills, poisoned int
	miss            float64 // the likelihood that a killer who could have killed did not
}

// impressions implements reader.
func (d *deduction) impressions(phase sim.Phase) {
	if d.rules.Reads > sim.NoReads {
		d.settled.See(&d.looks)
		if !phase.Night {
			d.news++
		}
	}
}

// announcement implements reader.
func (d *deduction) announcement(public star.Public, e star.Event) {
	switch {
	case e.Kind == star.Chosen:
		d.reckon()
		d.weighBallots(public, e.Phase.Number)
	case e.Kind == star.KillersAtCritical:
		d.pinned = true
	case e.Kind == star.WentOut && e.Phase.Night:
		d.beginDay(public)
		d.weighDeaths(public, e)
		d.weighDawn(e.Seats.Len())
	case e.Kind == star.WentOut:
		d.weighDeaths(public, e)
		d.weighDusk((e.Seats &^ d.chosen).Len())
	}
}

func (d *deduction) weighDeaths(public star.Public, e star.Event) {
	dead := e.Seats
	d.settled.Clear(dead & (d.innocent | d.murdered&^d.spoken&^d.guilty))
	d.settled.Name(dead)
	for killer := range (dead & d.guilty).All() {
		d.settled.Weigh(killer.Set(), func(killers sim.Seats) float64 { return certain(killers.Has(killer)) })
	}
	if d.rules.Reveal != star.RevealNothing {
		return
	}
	// A killer who has testified may be murdered by a teammate, so as to be believed.
	for witness := range (dead & d.murdered & d.spoken).All() {
		d.settled.Suspect(witness, d.suspect(suspicion{Belief: betrayal, Facts: d.facts, Among: witness.Set()}, d.lots.For(betrayalLot, witness)))
	}
	d.weighSurvival(public)
}

func certain(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

// weighSurvival bounds the living killers by the game going on, and by the town's critical point being announced or not.
func (d *deduction) weighSurvival(public star.Public) {
	living, dealt := d.alive.Len(), d.rules.Dealt[star.Killer]
	least, most := 1, (living-1)/2
	if d.rules.TownCritical != star.TownOff && !d.rules.SecretCritical && living%2 == 1 {
		if d.announcedNext(public, star.TownAtCritical) {
			least = most
		} else {
			most--
		}
	}
	if dead := d.everyone &^ d.alive; least > dealt-dead.Len() || most < dealt {
		d.settled.Weigh(dead, func(killers sim.Seats) float64 {
			left := dealt - (killers & dead).Len()
			return certain(least <= left && left <= most)
		})
	}
}

func (d *deduction) announcedNext(public star.Public, kind star.EventKind) bool {
	ahead := d.announcements
	for e := range public.Announcements(&ahead) {
		return e.Kind == kind
	}
	return false
}

func (d *deduction) weighDawn(kills int) {
	d.night = night{pending: true, kills: kills}
	before := d.facts&^dawningFacts | d.dawned
	if d.tollTells() {
		const leastMiss = 0.03
		d.night.miss = min(max(leastMiss, d.believe(missedKill, 0, before, nightLot, 0)), 1)
	}
	// The killers would rather be rid of a true power.
	for kind := range roleClaims {
		for claimant := range (d.claimed[kind] & d.alive).All() {
			contested := policy.If(counters, d.claimed[kind].Len() > d.roomFor(kind))
			s := suspicion{Belief: survival, Situation: policy.Situation(kind), Facts: before | contested, Among: claimant.Set()}
			d.settled.Suspect(claimant, d.suspect(s, d.lots.For(survivalLot, claimant)))
		}
	}
	if d.mayCallMassClaim() {
		d.considerMassClaim()
	}
}

func (d *deduction) weighDusk(poisoned int) {
	d.night.poisoned = poisoned
	if toll := d.tollClue(); d.night.pending && d.tollTells() {
		d.settled.Weigh(toll.about, func(killers sim.Seats) float64 { return d.tollAt(&toll, killers) })
	}
	d.weighPoisoners()
	d.night.pending = false
}

// tollTells reports whether a night's deaths can say anything of who the killers are.
func (d *deduction) tollTells() bool {
	return d.forecast.toll(1) > 0 && (d.rules.Reveal == star.RevealNothing || d.mayHaveHadStar())
}

// A tollClue holds last night's deaths against the killers who were alive, and whom no true report has as bound or idle.
type tollClue struct {
	about, dead, witnesses sim.Seats
}

func (d *deduction) tollClue() (c tollClue) {
	tells := d.night.pending && d.tollTells()
	for free := range d.rules.Dealt[star.Killer] + 1 {
		d.byFree[free] = 1
		if tells {
			d.byFree[free] = d.tollLikelihood(free)
		}
	}
	if !tells {
		return c
	}
	c.dead = d.everyone &^ d.aliveOn[d.day]
	for witness := range d.heldStar.All() {
		w := &d.words[witness]
		c.witnesses, c.about = c.witnesses|policy.If(witness, w.bound|w.idle != 0), c.about|w.bound|w.idle
	}
	c.about |= c.dead
	return c
}

func (d *deduction) tollAt(c *tollClue, killers sim.Seats) float64 {
	still := c.dead
	for witnesses := c.witnesses &^ killers; witnesses != 0; witnesses = witnesses.Rest() {
		w := &d.words[witnesses.First()]
		still |= w.bound | w.idle
	}
	return d.byFree[d.rules.Dealt[star.Killer]-(killers&still).Len()]
}

func (d *deduction) tollLikelihood(free int) float64 {
	// A report can be lost with its witness, so some of the free may be bound after all.
	const unreportedBind = 0.1
	missed := d.forecast.toll(free) - d.night.kills - d.night.poisoned
	switch {
	case missed < 0:
		return impossible
	case d.pinned && d.rules.KillerCritical == star.AllFlipped:
		return power(unreportedBind, free)
	}
	return power(d.night.miss, missed)
}

func power(base float64, exponent int) float64 {
	product := 1.0
	for range exponent {
		product *= base
	}
	return product
}

// weighPoisoners holds each trigger list against the deaths by Poison, whose givers it must have.
func (d *deduction) weighPoisoners() {
	// A killer can also be listed for a second Seal, or for poisoning whom the vote then took.
	const listedOtherwise = 0.15
	for witness := range d.claimed[d.dayStar()].All() {
		if list := d.words[witness].listed; list != 0 && d.rules.Allows(star.Poison) {
			d.settled.Weigh(list, func(killers sim.Seats) float64 {
				switch spare := (killers & list).Len() - d.night.poisoned; {
				case killers.Has(witness):
					return 1
				case spare < 0:
					return impossible
				default:
					return power(listedOtherwise, spare)
				}
			})
		}
	}
}

// weighBallots suspects those who broke from a vote that all the rest agreed on. When more broke from it than there are
// killers, the table is merely unruly, and its ballots tell nothing.
func (d *deduction) weighBallots(public star.Public, day uint8) {
	const defection = 6
	ahead := d.polls
	for poll := range public.Polls(&ahead) {
		if poll.Day > day {
			return
		}
		d.polls = ahead
		if poll.Round > 0 {
			continue
		}
		target := poll.Leaders.First()
		backers := poll.Backers(target)
		defectors := poll.Voters.Without(target) &^ backers
		for voter := range defectors.All() {
			absent := d.rules.Absence > 0 && (poll.Ballots[voter] == sim.NoSeat || poll.Ballots[voter] == voter)
			if absent || d.words[voter].accused.Has(poll.Ballots[voter]) {
				defectors = defectors.Without(voter)
			}
		}
		d.unruly = defectors.Len() > d.rules.Dealt[star.Killer] || 2*backers.Len() < poll.Voters.Len()-1
		d.offPlan = !d.unruly && target != d.plan
		for ; defectors != 0 && !d.unruly; defectors = defectors.Rest() {
			d.settled.Suspect(defectors.First(), defection)
		}
	}
}

// lastVoteStrayed reports whether the last vote was scattered, or fell on another than the plan.
func (d *deduction) lastVoteStrayed() bool { return d.unruly || d.offPlan }

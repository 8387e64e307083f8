package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
)

// A plan weighs what one of the town could do with its abilities. A gain of 1 is about a life saved.
type plan struct {
	*townExpert
	unseen
	odds    *odds
	appeals float64 // the sum of the teams' liking for each victim
	killers float64
	dying   sim.Seats // tonight's victims, if it has been told
}

// guarding is the effects that must guess whom a team will attack.
const guarding mafia.Effects = 1<<mafia.Protect | 1<<mafia.Intercept | 1<<mafia.Watch

// aLife is about what one more player adds to the town's chance.
const aLife = 0.04

func (e *townExpert) Order(v mafia.View, open mafia.Abilities) (order mafia.Order) {
	c := e.c
	e.catchUp(v)
	if order, settled := e.firstNight(v, open); settled {
		return order
	}
	p := plan{townExpert: e, odds: &c.odds, killers: max(1, c.odds.teams)}
	if c.claimants.Has(e.me) && c.odds.of[e.me] > cleared || (c.atNight[e.role] | c.onExit[e.role]).Has(mafia.Kill) {
		p.odds = c.oddsFor(e.friends)
	}
	var believed sim.Seats
	for seat := range c.claimants.Without(e.me).All() {
		if !c.known.Has(seat) && !c.known.Has(e.me) && !c.roomFor(e.role, c.roles[seat]) {
			e.foes = e.foes.With(seat)
		} else if !c.alive.Has(seat) || p.odds.of[seat] < 0.5 {
			believed = believed.With(seat)
		}
	}
	e.count(v, believed&^c.inTeam, &p.unseen)
	for seat := range c.alive.All() {
		p.appeals += e.appeal(seat, &p.unseen)
	}
	for ability := range open.All() {
		if c.Cards[e.role].Powers[ability].OnVictim {
			p.dying |= v.Targets(ability)
		}
	}
	most := 0.0
	for ability := range open.All() {
		power := &c.Cards[e.role].Powers[ability]
		score := func(seat sim.Seat) float64 { return p.gain(power, seat) }
		target, gain := sim.NoSeat, 0.0
		if power.Do&^guarding == 0 {
			target, gain = draw(v.Targets(ability), v.Rand(), score)
		} else {
			target, gain = best(v.Targets(ability), 0.3, v.Rand(), score)
		}
		if gain -= p.reserve(power, v.UsesLeft(ability)); gain > most {
			order, most = mafia.Order{Ability: ability, Target: target}, gain
		}
	}
	return order
}

func (e *townExpert) Trigger(v mafia.View, open mafia.Abilities) mafia.Order { return e.Order(v, open) }

// reserve returns what a use may be worth later, if there will be more nights than uses.
func (p *plan) reserve(power *mafia.Power, usesLeft int) float64 {
	c := p.c
	if power.When != mafia.AtNight || usesLeft > c.spareVotes() || power.Do&mafia.Informing != 0 || !power.Only.Has(c.phase.Number+2) {
		return 0
	}
	return 0.5 - when(c.claimants.Has(p.me), 0.35) // who may not live to spend it
}

func (p *plan) suspicion(seat sim.Seat) float64 {
	switch {
	case p.friends.Has(seat):
		return 0
	case p.foes.Has(seat):
		return max(0.95, p.odds.of[seat])
	}
	return p.odds.of[seat]
}

// attacked returns the chance that a team's kill names the seat.
func (p *plan) attacked(power *mafia.Power, seat sim.Seat) float64 {
	if power.OnVictim {
		return 1
	}
	return p.appeal(seat, &p.unseen) / max(p.appeals, tiny)
}

func (p *plan) gain(power *mafia.Power, seat sim.Seat) (gain float64) {
	c, do := p.c, power.Do
	suspicion, own := p.suspicion(seat), 1+c.worth[p.role]
	if power.OnVictim {
		suspicion *= c.guiltOfAVictim(night{kills: 1})
	}
	attacked, life := p.attacked(power, seat), (1-suspicion)*(1+p.power(seat, &p.unseen))
	if seat == p.me {
		life = own
	}
	if lethal(power) && p.dying.Has(seat) {
		return 0
	} else if lethal(power) {
		gain += times(1-power.Misses, p.shot(power, seat, suspicion))
	} else if do.Has(mafia.Protect) && !do.Has(mafia.Kill) {
		gain += times(attacked, life-1+p.save())
	} else if do.Has(mafia.Intercept) {
		gain += times(attacked, life-own) - when(do.Has(mafia.Kill), own)
	}
	if do.Has(mafia.Block) {
		gain += p.block(seat, suspicion)
	}
	// A look at one who is about to be voted out anyway, or to die, tells little.
	doubt := when(!lethal(power) && (power.When == mafia.AtNight || power.Public), min(suspicion, 1-suspicion)+0.001)
	if do.Has(mafia.Inspect) && !p.looked.Has(seat) {
		gain += times(3, doubt)
	}
	if do.Has(mafia.Link) {
		gain += suspicion - 0.4
	}
	if do.Has(mafia.Track) {
		gain += times(2*doubt/p.killers, 1-when(p.looked.Has(seat) && p.killers > 1.5, 0.5))
	}
	if do.Has(mafia.Watch) {
		gain += times(attacked, 2+life)
	}
	return gain - times(p.backfireRisk(power, seat, suspicion), 2*own)
}

// block returns what it gains the town to block the seat: a kill stopped and a last killer tested, less a power lost.
func (p *plan) block(seat sim.Seat, suspicion float64) float64 {
	stopped, tested := times(suspicion/p.killers, 1+p.save()), when(p.killers < 1.5, suspicion)
	nightsShare := 0.3 + when(!p.silent.Has(seat), 0.4) // of a role's worth, which is more once it has claimed
	return stopped + tested - times(nightsShare, times(1-suspicion, p.power(seat, &p.unseen)))
}

// save returns what it gains the town that tonight's kill fails. Without a skip, an even table can be worse.
func (p *plan) save() float64 {
	c := p.c
	heads, now, ok := c.heads(&c.odds)
	if !c.NoSkip || !ok {
		return 1
	}
	const learned = 0.5 // of who was attacked, or who attacked
	dawn := c.solver.After(now)
	return min(1, (c.solver.Chance(heads, dawn)-c.solver.Chance(heads.Killed(), dawn))/aLife+learned)
}

// shot returns what it gains the town to kill the seat, by the count of heads.
func (p *plan) shot(power *mafia.Power, seat sim.Seat, suspicion float64) float64 {
	c := p.c
	if c.powersHunted { // which is a race that the count of heads does not see
		return times(5, suspicion-0.4)
	}
	heads, now, ok := c.heads(p.odds)
	loss := times(1-suspicion, p.power(seat, &p.unseen)) // a player who is shot has no chance to claim
	if !ok {
		return times(suspicion, 4) - 1.5 - loss
	}
	if power.When == mafia.AtNight && c.dueToKill(c.firstTeam(), now.Number) {
		heads = heads.Killed()
	}
	next := c.solver.After(now)
	holding := c.solver.Chance(heads, next)
	return (c.solver.Shoot(heads, next, suspicion)-holding)/aLife - times(loss, min(1, holding*3)) // a town that is about to lose has no use for it
}

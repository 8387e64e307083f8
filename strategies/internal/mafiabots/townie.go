package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/strategies/internal/policy"
)

// A townie is the expert in any role of the town. It never lies. It votes by what it has said, since a town that splits hands
// the vote to the teams; to sway the vote it must say what it knows.
type townie struct{ expert }

func (e *townie) Sit(v mafia.View) {
	e.sit(v)
	e.c.judge.SeatTown(e.me, e.policy)
}

func (e *townie) Talk(v mafia.View, floor mafia.Floor) {
	c, mark := e.c, e.takeFloor(v, floor)
	switch {
	case c.claimants.Has(e.me) || c.known.Has(e.me) && c.atNight[e.role] != 0:
		if e.occasion.talk != c.talks {
			e.comeOut(v, floor)
		}
	case c.spoken().Has(e.me) || c.known.Has(e.me):
	case e.role == c.plain:
		if c.occasionOf(e.me, 0) == plea && (c.pleasMatter() || c.vouched.Has(e.me)) {
			e.comeOut(v, floor)
		}
	case e.comesOut(v, floor):
		e.comeOut(v, floor)
	}
	e.occasion.talk = c.talks
	e.declare(v, floor, mark, func() sim.Seat { return c.stance(e.me, c.alive.Without(e.me)) })
}

// comesOut reports whether the player claims its power now.
func (e *townie) comesOut(v mafia.View, floor mafia.Floor) bool {
	c := e.c
	occasion := c.occasionOf(e.me, sim.SetOf(e.role))
	switch {
	case occasion == called, occasion == election && c.kinds[e.role] == seer:
		return !e.spokenFor()
	case occasion > called:
		return true
	case c.answered.Has(e.role) && !c.fellows.Has(e.role): // it missed its turn
		return c.Absence > 0
	}
	foes := e.foes & c.alive &^ c.inTeam
	if !e.isPrompted(occasion, e.friends.Has(c.verdict) || foes != 0 && !foes.Has(c.verdict)) {
		return false
	}
	facts := c.facts | c.roleFacts(e.role) | c.about(e.me) | c.newsFacts(e.foes, e.friends) | policy.If(laterRound, floor.Round() > 0) |
		policy.If(mateHasClaimed, e.spokenFor()) | policy.If(satOut, c.satOut.Has(e.me))
	return comeOut[occasion].Whether(e.policy, policy.Situation(c.kinds[e.role]), facts, v.Rand())
}

func (e *townie) Vote(v mafia.View, candidates sim.Seats) sim.Seat {
	c := e.c
	c.openVote(v)
	vote := c.stance(e.me, candidates)
	v.Explain(func() sim.Text { // one voter speaks for the table
		if vote != c.verdict || c.explained || c.claimants.Has(e.me) || c.likeliest().First() == e.me {
			return sim.Text{}
		}
		c.explained = true
		return c.reason()
	})
	v.Explain(func() sim.Text { return e.reason(vote) })
	return vote
}

// reason explains a vote that departs from the verdict, or from what the player knows. For any other it is empty.
func (e *townie) reason(vote sim.Seat) sim.Text {
	c := e.c
	switch foes := (c.foesOf(e.me) | e.foes | e.impostors()) & c.alive; {
	case vote != c.verdict && foes.Has(vote):
		return sim.T("I know that %s is not on our side, whatever the table thinks.", "不管大家怎么想，我知道%s不是好人。").With(vote)
	case !c.claimants.Has(e.me) && (e.friends.Has(vote) || foes&^c.foesOf(e.me) != 0 && !foes.Has(vote)):
		return sim.T("I know better, but one vote would not change this, and would give my role away.", "我知道更多，但一票改变不了结果，反而会暴露身份。")
	case foes != 0 && !foes.Has(vote):
		return sim.T("I have not forgotten %s, but the town cannot afford a split vote today.", "我没忘了%s，但今天好人分不起票。").With(foes.First())
	}
	return sim.Text{}
}

func (e *townie) Order(v mafia.View, open mafia.Abilities) mafia.Order {
	e.convene(v)
	return e.order(v, open, e.c.facts)
}

func (e *townie) Trigger(v mafia.View, open mafia.Abilities) mafia.Order { return e.Order(v, open) }

// Move implements [mafia.Mover].
func (e *townie) Move(v mafia.View, open mafia.Abilities, _ bool) mafia.Move {
	return mafia.Move{Order: e.Order(v, open)}
}

// Kill implements [mafia.Player], though the town has no kill to be asked for.
func (*townie) Kill(mafia.View, sim.Seats) (killer, victim sim.Seat) { return sim.NoSeat, sim.NoSeat }

// Stand implements [mafia.Elector]. A seer always stands and claims, as at every real table. Left to training, the two sides
// settle on an election in which nobody speaks, and the first who does is believed.
func (e *townie) Stand(v mafia.View) bool {
	e.convene(v)
	return e.c.kinds[e.role] == seer || e.standsAs(v, e.role)
}

func (e *expert) standsAs(v mafia.View, role mafia.Role) bool {
	return stand.Whether(e.usualTown, policy.Situation(e.c.kinds[role]), e.c.roleFacts(role).With(always), v.Rand())
}

// Heir implements [mafia.Elector]. The table takes a seer's badge for a report.
func (e *townie) Heir(v mafia.View) sim.Seat {
	c := e.c
	e.convene(v)
	heirs := c.alive
	if c.claimants.Has(e.me) && c.kinds[e.role] == seer {
		heirs = (heirs & e.friends).Prefer(^c.words[e.me].subjects)
	}
	e.see()
	return e.pick(v, e.policy, heir, 0, &c.sight, heirs)
}

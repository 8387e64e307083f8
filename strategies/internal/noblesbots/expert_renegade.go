package noblesbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
)

// An expertRenegade plays a long game. Few renegades can ever have their love, so the rest must go out or
// convert, and until they have, some couple must end every night and another must remain.
type expertRenegade struct {
	expert
	breakup, stall   timing
	candour, secrecy habit
}

func newExpertRenegade(e expert, d sim.Dials) *expertRenegade {
	return &expertRenegade{
		expert:  e,
		breakup: timing{mean: d.Of(breakupNight)},
		stall:   aroundTheTest(d.Of(stallNight), e.rules),
		candour: habit{chance: d.Of(candour)},
		secrecy: habit{chance: d.Of(secrecy)},
	}
}

func (r *expertRenegade) Sit(v nobles.View) {
	r.expert.Sit(v)
	r.breakup.draw(v)
	r.stall.draw(v)
	r.candour.draw(v)
	r.secrecy.draw(v)
}

// requited reports whether the true love has named this renegade in return.
func (r *expertRenegade) requited(v nobles.View) bool {
	return v.Listed().Has(v.TrueLove()) && r.table.loves.of(v.TrueLove()) == v.Seat()
}

// converts reports whether the next nightfall makes a noble of the renegade.
func (r *expertRenegade) converts(v nobles.View) bool {
	return single(v) && v.Marks()+1 >= r.rules.MarksToConvert
}

// hopeless reports whether the renegade sees no way to their true love.
func (r *expertRenegade) hopeless(v nobles.View) bool {
	t, night := r.table, v.Phase().Night
	lost := ^v.Listed() | t.dignified | t.today.volunteers
	if night {
		lost |= t.doomed()
	}
	switch {
	case inLove(v):
		return false
	case lost.Has(v.TrueLove()):
		return !r.rules.RepicksLove
	case r.requited(v):
		return false
	}
	return single(v) && !v.Open().Has(nobles.NTR) || r.converts(v) && !night
}

// admirers returns those whose love for this renegade is worth returning: none, if every renegade has to be happy.
func (r *expertRenegade) admirers(v nobles.View) sim.Seats {
	if r.rules.RenegadeGoal == nobles.AllInLove {
		return 0
	}
	return (r.table.loves.at(v.Seat()) | r.diary.suitors) & v.Listed()
}

// settled reports whether the renegade's couple counts toward the goal.
func (r *expertRenegade) settled(v nobles.View) bool {
	return inLove(v) || v.Partners()&r.admirers(v) != 0
}

func (r *expertRenegade) Talk(v nobles.View, floor nobles.Floor) {
	r.listen(v, floor)
	switch {
	case floor.LastWords():
		r.expose(v, floor, r.diary.guardians, nobles.Guardian)
		return
	case r.settled(v):
		r.lieLow(v, floor)
	default:
		r.comeOut(v, floor)
		r.seekMatch(v, floor)
	}
	if floor.Round() == answerRound {
		r.pledge(v, floor, r.target(v))
	}
}

// lieLow passes for one of the crowd, and then for a single, whom nobody needs to hit.
func (r *expertRenegade) lieLow(v nobles.View, floor nobles.Floor) {
	if floor.Round() == 0 && r.table.tested() {
		r.claimPartners(v, floor, 0)
	} else if floor.Round() == 0 && v.Phase().Number == 1 {
		r.claimRole(v, floor, nobles.Renegade)
		r.claimPartners(v, floor, v.Partners())
	}
}

// comeOut tells the truth. Renegades can only find each other in public, and they need the barbecue to find a
// couple as much as the nobles do.
func (r *expertRenegade) comeOut(v nobles.View, floor nobles.Floor) {
	hidesElopement := r.secrecy.on && r.table.firstTest() && r.table.yesterday.engaged.Has(v.Seat())
	if !hidesElopement && floor.Round() <= answerRound {
		r.claimPartners(v, floor, v.Partners())
	}
	if floor.Round() > 0 {
		return
	}
	r.claimRole(v, floor, nobles.Renegade)
	switch love := v.TrueLove(); {
	case r.hopeless(v):
		if single(v) && !r.converts(v) && r.rules.RenegadeGoal != nobles.OneInLove {
			floor.Say(nobles.Statement{Topic: nobles.VoteMeOut})
		}
	case r.candour.on && v.Listed().Has(love):
		if r.table.loves.of(v.Seat()) != love {
			floor.Say(nobles.Statement{Topic: nobles.MyLove, Target: love})
		}
		if v.Open().Has(nobles.NTR) {
			floor.Say(nobles.Statement{Topic: nobles.WillUse, Ability: nobles.NTR, Target: love})
		}
	}
}

// seekMatch looks for someone to elope with. Any renegade will do: the elopement ends the old couples, and the
// new one, which no guardian holds, can end on the next night.
func (r *expertRenegade) seekMatch(v nobles.View, floor nobles.Floor) {
	if r.converts(v) {
		return
	}
	if suitors := r.unanswered(v); suitors != 0 {
		sayYes(floor, r.Accept(v, suitors))
	}
	if !v.Open().Has(nobles.Elope) {
		return
	}
	if r.requited(v) {
		r.propose(v, floor, v.TrueLove().Set())
		return
	}
	r.propose(v, floor, prefer(r.suspects()&v.Listed()&^household(v), r.admirers(v)))
}

// target is a volunteer. Failing that it is whoever is missed least, best of all a noble who cannot go out.
func (r *expertRenegade) target(v nobles.View) sim.Seat {
	t := r.table
	dear := t.lovers()
	if !r.hopeless(v) {
		dear |= t.withPartners(v.TrueLove().Set()).With(v.Seat())
	}
	return r.rally(v, r.missedLeast(prefer(v.Listed(), ^dear, t.today.volunteers&^t.dignified)))
}

func (r *expertRenegade) Vote(v nobles.View, _ sim.Seats) sim.Seat {
	r.catchUp(v)
	return r.target(v)
}

func (r *expertRenegade) Orders(v nobles.View, open nobles.Abilities) (orders nobles.Orders) {
	r.catchUp(v)
	if r.settled(v) {
		return orders
	}
	breakup := &r.breakup
	if r.hopeless(v) {
		breakup = &r.stall
	}
	if breakup.due(v) {
		orders.Use = orders.Use.With(nobles.Breakup)
	}
	if orders.ElopeWith = r.fiance(v); v.Targets(nobles.Elope).Has(orders.ElopeWith) {
		orders.Use = orders.Use.With(nobles.Elope)
	}
	if orders.NTROn = r.sweetheart(v); v.Targets(nobles.NTR).Has(orders.NTROn) {
		orders.Use = orders.Use.With(nobles.NTR)
	}
	orders.Use &= open
	return orders
}

// fiance returns whom to elope with, or NoSeat. An Elope that nobody has agreed to is kept for another night.
func (r *expertRenegade) fiance(v nobles.View) sim.Seat {
	today := &r.table.today
	switch promised := today.proposals.of(v.Seat()); {
	case r.requited(v):
		return v.TrueLove()
	case today.engaged.Has(v.Seat()) && promised != r.table.hit:
		return promised
	}
	return sim.NoSeat
}

// sweetheart returns whom to offer NTR, or NoSeat. With the true love gone, any new couple gives the barbecue
// something to hit.
func (r *expertRenegade) sweetheart(v nobles.View) sim.Seat {
	others := v.Targets(nobles.NTR) &^ r.table.hit.Set() &^ r.table.dignified
	switch {
	case others.Has(v.TrueLove()):
		return v.TrueLove()
	case r.table.tested():
		return prefer(others, r.suspects()).Pick(v.Rand())
	}
	return sim.NoSeat
}

// Accept takes any offer but one that would end a couple that counts. The suitor may be in love, and a change of
// partners gives back all that is spent.
func (r *expertRenegade) Accept(v nobles.View, suitors sim.Seats) sim.Seat {
	r.catchUp(v)
	if r.settled(v) {
		return sim.NoSeat
	}
	return prefer(suitors, v.TrueLove().Set(), r.table.today.courting, r.table.loves.at(v.Seat())).Pick(v.Rand())
}

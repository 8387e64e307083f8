package noblesbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
)

// A casualRenegade goes straight for its true love with all that it has.
type casualRenegade struct{ casual }

func (r *casualRenegade) Talk(v nobles.View, floor nobles.Floor) {
	if floor.Round() > 0 || floor.LastWords() {
		return
	}
	r.thread.catchUp(v.Public)
	r.introduce(v, floor)
	switch love := v.TrueLove(); {
	case !single(v):
	case v.Listed().Has(love) && v.Open().Has(nobles.NTR):
		floor.Say(nobles.Statement{Topic: nobles.MyLove, Target: love})
		floor.Say(nobles.Statement{Topic: nobles.WillUse, Ability: nobles.NTR, Target: love})
	case !r.rules.RepicksLove && r.rules.RenegadeGoal != nobles.OneInLove:
		floor.Say(nobles.Statement{Topic: nobles.VoteMeOut})
		return
	}
	r.nominate(v, floor, r.fairGame(v, r.dear(v)), r.thread.today.volunteers)
}

// dear returns those whom the renegade will not vote for.
func (r *casualRenegade) dear(v nobles.View) sim.Seats {
	if r.thread.today.volunteers.Has(v.Seat()) {
		return 0
	}
	return sim.SetOf(v.Seat(), v.TrueLove())
}

func (r *casualRenegade) Vote(v nobles.View, candidates sim.Seats) sim.Seat {
	if walksOut(v, r.rules) {
		return walkOut(v)
	}
	r.thread.catchUp(v.Public)
	return r.followCrowd(v, candidates, r.dear(v))
}

func (r *casualRenegade) Orders(v nobles.View, open nobles.Abilities) nobles.Orders {
	if inLove(v) || r.errs(v) {
		return nobles.Orders{}
	}
	love := v.TrueLove()
	if !v.Listed().Has(love) {
		open &= sim.SetOf(nobles.Breakup)
	}
	if r.rules.Pact == sim.PlanOn && v.Phase().Number == 1 { // both must be free before they elope
		open = open.Without(nobles.Elope)
	}
	return nobles.Orders{Use: open, ElopeWith: love, NTROn: love}
}

func (*casualRenegade) Accept(v nobles.View, suitors sim.Seats) sim.Seat {
	if inLove(v) {
		return sim.NoSeat
	}
	return suitors.Prefer(v.TrueLove().Set()).Pick(v.Rand())
}

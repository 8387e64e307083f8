package noblesbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
)

// An expertGuardian plays for one quiet night. It needs a couple to survive until then, every renegade's way out
// to be held or spent, and the barbecue to hit a Defend or a single.
type expertGuardian struct {
	expert
	hold                            timing
	patience, bluff, consent, haste habit
}

func newExpertGuardian(e expert, d sim.Dials) *expertGuardian {
	g := &expertGuardian{
		expert:   e,
		hold:     aroundTheTest(d.Of(holdNight), e.rules),
		patience: habit{chance: d.Of(patience)},
		bluff:    habit{chance: d.Of(bluff)},
		consent:  habit{chance: d.Of(consent)},
	}
	if !waitingPays(e.rules) {
		g.haste.chance = d.Of(haste)
	}
	return g
}

// waitingPays reports whether the second test is about as good a chance as the first. It must come before the couples
// run out, and there must be enough renegades for an elopement to spoil the first: more, if Hold is sure to be ready.
func waitingPays(rules *nobles.Rules) bool {
	renegades, guardians := rules.Dealt[nobles.Renegade], rules.Dealt[nobles.Guardian]
	enough := renegades >= guardians || rules.HoldEvery > 1 && 3*renegades >= 2*guardians
	return enough && rules.Allows(nobles.Elope) && rules.GuardiansWinFrom <= firstTestNight
}

func (g *expertGuardian) Sit(v nobles.View) {
	g.expert.Sit(v)
	g.hold.draw(v)
	g.patience.draw(v)
	g.bluff.draw(v)
	g.consent.draw(v)
	if g.haste.draw(v); g.haste.on {
		g.hold.night, g.patience.on = g.rules.GuardiansWinFrom, false
	}
}

func (g *expertGuardian) Talk(v nobles.View, floor nobles.Floor) {
	g.listen(v, floor)
	switch {
	case floor.LastWords():
		g.expose(v, floor, g.provenRenegades(), nobles.Renegade)
		return
	case !g.bluff.on:
		g.leadOpenly(v, floor)
	case g.table.roles[nobles.Renegade] != 0: // the first to come out would stand out
		g.poseAsRenegade(v, floor)
	}
	if floor.Round() == 0 && g.table.tested() && !single(v) {
		g.steerBarbecue(v, floor)
	}
	if floor.Round() == answerRound {
		g.pledge(v, floor, g.target(v))
	}
}

// poseAsRenegade hides the guardian's couple among those that the nobles want to keep, and makes a renegade waste
// an Elope.
func (g *expertGuardian) poseAsRenegade(v nobles.View, floor nobles.Floor) {
	if !g.table.roles[nobles.Renegade].Has(v.Seat()) && !g.table.tested() {
		g.claimPartners(v, floor, v.Partners())
	}
	g.claimRole(v, floor, nobles.Renegade)
	g.feignLove(v, floor)
	if g.rules.Allows(nobles.Elope) {
		g.propose(v, floor, g.table.renegades())
	}
	if single(v) && !g.consent.on { // a couple that will not form draws the barbecue to two singles
		sayYes(floor, g.unanswered(v).First())
	}
}

// feignLove names a true love once others have. An admirer who believes that it is returned will count on it.
func (g *expertGuardian) feignLove(v nobles.View, floor nobles.Floor) {
	loves, others := &g.table.loves, v.Listed()&^household(v)
	if !g.table.tested() && loves.from != 0 && !loves.from.Has(v.Seat()) && others != 0 {
		floor.Say(nobles.Statement{Topic: nobles.MyLove, Target: prefer(others, loves.at(v.Seat())).Pick(v.Rand())})
	}
}

func (g *expertGuardian) leadOpenly(v nobles.View, floor nobles.Floor) {
	g.claimRole(v, floor, nobles.Guardian)
	if g.table.tested() {
		g.callFor(floor, nobles.Hold)
		g.callFor(floor, nobles.Defend)
	}
}

// steerBarbecue shows the nobles a couple that still has its Defend, and denies one that has not.
func (g *expertGuardian) steerBarbecue(v nobles.View, floor nobles.Floor) {
	if v.Open().Has(nobles.Defend) {
		g.claimPartners(v, floor, v.Partners())
	} else {
		g.claimPartners(v, floor, 0)
	}
}

// target spares the guardian's own couple. Any other is a risk, unless the guardian is single: then it may be the
// last that can win.
func (g *expertGuardian) target(v nobles.View) sim.Seat {
	t := g.table
	if !t.tested() && t.roles[nobles.Renegade].Has(v.Seat()) { // a ballot against a couple would give the pose away
		return g.rally(v, g.missedLeast(prefer(v.Listed(), ^household(v), ^t.today.volunteers)))
	}
	seats := prefer(v.Listed(), ^household(v), ^t.dignified,
		t.lovers(),                       // the renegades' way to win
		t.eloped(),                       // nobody can hold them together
		g.provenRenegades()&^g.singles(), // may leave a partner tonight
		^t.today.volunteers,              // going out is what they want
	)
	if single(v) {
		return g.rally(v, prefer(seats, ^t.coupled))
	}
	return g.rally(v, prefer(seats, t.today.matched(), t.coupled))
}

func (g *expertGuardian) Vote(v nobles.View, _ sim.Seats) sim.Seat {
	g.catchUp(v)
	return g.target(v)
}

func (g *expertGuardian) Orders(v nobles.View, open nobles.Abilities) (orders nobles.Orders) {
	g.catchUp(v)
	// An early Hold is free if it is back in time.
	if !single(v) && (g.hold.due(v) || g.hold.in(v) >= g.rules.HoldEvery) {
		orders.Use = orders.Use.With(nobles.Hold)
	}
	if g.defends(v) {
		orders.Use = orders.Use.With(nobles.Defend)
	}
	orders.Use &= open
	return orders
}

// defends reports whether the guardian uses Defend tonight. It lets the first test go by if renegades may have
// eloped, since their couple can end whatever guardians do. Two who know each other for guardians take turns.
func (g *expertGuardian) defends(v nobles.View) bool {
	t := g.table
	if !t.firstTest() {
		return t.tested()
	}
	partnersTurn := (v.Partners() & g.diary.guardians).First() < v.Seat()
	knownInVain := t.eloped()&^t.doomed()&^household(v) != 0
	likelyInVain := g.patience.on && t.yesterday.engaged != 0
	return !partnersTurn && !knownInVain && !likelyInVain
}

// Accept weighs a new couple, with a new Defend, against the risk that it is all that the renegades still need.
func (g *expertGuardian) Accept(v nobles.View, suitors sim.Seats) sim.Seat {
	g.catchUp(v)
	if !single(v) || !g.consent.on || g.rules.RenegadeGoal.Needs(g.table.renegadesLeft()) <= 1 {
		return sim.NoSeat
	}
	return suitors.Pick(v.Rand())
}

package noblesbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
)

// A casualGuardian tells all that it knows, and keeps Hold and Defend for the nights that can win the game.
type casualGuardian struct{ casual }

func (g *casualGuardian) Talk(v nobles.View, floor nobles.Floor) {
	if floor.Round() == 0 {
		g.speak(v, floor)
	} else if single(v) {
		g.thread.catchUp(v.Public)
		sayYes(floor, g.unanswered(v).First())
	}
}

func (g *casualGuardian) speak(v nobles.View, floor nobles.Floor) {
	g.thread.catchUp(v.Public)
	if v.Phase() != (sim.Phase{Number: 1}) { // before that, there is nothing to tell
		g.diary.catchUp(v)
		g.expose(v, floor, g.diary.renegades&^g.thread.renegades(), nobles.Renegade)
	}
	if floor.LastWords() {
		return
	}
	g.introduce(v, floor)
	if g.thread.tested() {
		g.callFor(floor, nobles.Hold)
		g.callFor(floor, nobles.Defend)
	}
	g.nominate(v, floor, g.fairGame(v, household(v)), g.thread.renegades())
}

func (g *casualGuardian) Vote(v nobles.View, candidates sim.Seats) sim.Seat {
	return g.followCrowd(v, candidates, household(v))
}

// Orders thinks twice about an ability that was called for: a true call jogs the memory, and a false one tempts.
func (g *casualGuardian) Orders(v nobles.View, open nobles.Abilities) (orders nobles.Orders) {
	if single(v) {
		return orders
	}
	g.thread.catchUp(v.Public)
	for ability := range open.All() {
		if g.thinksItsTime(v) || g.thread.today.calledFor.Has(ability) && g.thinksItsTime(v) {
			orders.Use = orders.Use.With(ability)
		}
	}
	return orders
}

func (g *casualGuardian) thinksItsTime(v nobles.View) bool { return g.thread.tested() != g.errs(v) }

// Accept is faithful to a partner, and takes anyone rather than stay single.
func (g *casualGuardian) Accept(v nobles.View, suitors sim.Seats) sim.Seat {
	if !single(v) && !g.errs(v) {
		return sim.NoSeat
	}
	g.thread.catchUp(v.Public)
	return suitors.Prefer(g.thread.today.courting).Pick(v.Rand())
}

package nobles

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/gametest"
)

// testBots returns a silent bot and a talking one that make any legal choice, however foolish. Before each choice
// they show their view to probe, unless it is nil.
func testBots(probe func(View)) sim.Catalog {
	return gametest.Catalog(Game(),
		Bot{Name: "silent", New: func(Seating) Player { return wild{probe} }},
		Bot{Name: "babbling", New: func(Seating) Player { return babbler{wild{probe}} }})
}

type wild struct{ probe func(View) }

func (w wild) look(v View) *sim.Rand {
	if w.probe != nil {
		w.probe(v)
	}
	return v.Rand()
}

func (w wild) Sit(v View)                                { w.look(v) }
func (w wild) TrueLove(v View, seats sim.Seats) sim.Seat { return seats.Pick(w.look(v)) }
func (w wild) Vote(v View, seats sim.Seats) sim.Seat     { return gametest.OrNobody(seats, w.look(v)) }
func (w wild) Barbecue(v View, seats sim.Seats) sim.Seat { return seats.Pick(w.look(v)) }
func (w wild) Accept(v View, seats sim.Seats) sim.Seat   { return gametest.OrNobody(seats, w.look(v)) }

func (w wild) Orders(v View, open Abilities) Orders {
	r := w.look(v)
	orders := Orders{open.Sample(r, 0.6), v.Targets(Elope).Pick(r), v.Targets(NTR).Pick(r)}
	// Random picks would hardly ever meet, so neighbours often try to elope.
	if neighbour := v.Seat() ^ 1; v.Targets(Elope).Has(neighbour) && r.Chance(0.7) {
		orders.ElopeWith = neighbour
	}
	return orders
}

type babbler struct{ wild }

func (b babbler) Talk(v View, floor Floor) {
	r, seats := b.look(v), v.Listed().With(v.Seat())
	if !floor.LastWords() && r.IntN(seats.Len()) > 0 {
		return
	}
	post := floor.Say
	if v.Role() == Noble && r.Chance(0.5) {
		post = floor.Whisper
	}
	post(Statement{Topic(1 + r.IntN(int(topicEnd-1))), Role(r.IntN(len(roles))), Ability(r.IntN(len(abilities))),
		seats.Pick(r), seats.Sample(r, 0.2)})
}

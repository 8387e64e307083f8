package star

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/gametest"
)

// testBots returns a silent bot and a talking one that make any legal choice, however foolish. Before each choice
// they show their view to probe, unless it is nil.
func testBots(probe func(View)) sim.Catalog {
	return gametest.Catalog(Game(),
		Bot{Name: "silent", New: func(Seating) Player { return wild{probe} }},
		Bot{Name: "babbling", New: func(s Seating) Player { return babbler{wild{probe}, sim.FirstSeats(s.Rules.Players())} }})
}

type wild struct{ probe func(View) }

func (w wild) look(v View) *sim.Rand {
	if w.probe != nil {
		w.probe(v)
	}
	return v.Rand()
}

func (w wild) Sit(v View)                               { w.look(v) }
func (w wild) Vote(v View, seats sim.Seats) sim.Seat    { return gametest.OrNobody(seats, w.look(v)) }
func (w wild) Possess(v View, seats sim.Seats) sim.Seat { return gametest.OrNobody(seats, w.look(v)) }
func (w wild) Bind(v View, seats sim.Seats) sim.Seat    { return gametest.OrNobody(seats, w.look(v)) }
func (w wild) Heir(v View, seats sim.Seats) sim.Seat    { return seats.Pick(w.look(v)) }

func (w wild) Order(v View, open Abilities) Order {
	ability := open.With(NoAbility).Pick(w.look(v))
	return Order{ability, v.Targets(ability).Pick(v.Rand())}
}

func (w wild) Miracle(v View, _ sim.Seat, open Abilities) Ability {
	return open.With(NoAbility).Pick(w.look(v))
}

type babbler struct {
	wild
	table sim.Seats
}

func (b babbler) Talk(v View, floor Floor) {
	r := b.look(v)
	statement := Statement{
		Topic: Topic(1 + r.IntN(int(topicEnd-1))),
		Role:  Role(r.IntN(len(roles))),
		Phase: sim.Phase{Number: uint8(r.IntN(sim.MaxDays + 1)), Night: r.Chance(0.5)},
		Deed:  Deed{b.table.Pick(r), Ability(r.IntN(len(abilities))), b.table.Pick(r)},
		Seats: b.table.Sample(r, 0.2),
	}
	switch {
	case r.IntN(2+b.table.Len()) > 0:
	case v.Role() == Killer && r.Chance(0.5):
		floor.Whisper(statement)
	default:
		floor.Say(statement)
	}
}

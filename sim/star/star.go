package star

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
)

// A response is what a triggered ★ chose.
type response struct {
	named sim.Seats // by Possess and Bind
	heir  sim.Seat  // NoSeat if the holder was absent
}

// starsRespond is S15.
func (g *game) starsRespond() {
	tappedEarlier := g.cards.tapped
	for rest := g.triggered; rest != 0; rest = rest.Rest() {
		holder := rest.First()
		r := response{heir: sim.NoSeat}
		if !g.absent.Has(holder) {
			r = g.respond(holder, tappedEarlier)
		}
		g.responses[holder], g.responded = r, g.responded.With(holder)
	}
}

func (g *game) respond(holder sim.Seat, tappedEarlier sim.Seats) response {
	others := g.alive.Without(holder)
	possessed := g.possess(holder, others&^g.cards.tapped)
	bindable := g.cards.tapped
	if g.rules.BindLater {
		bindable = tappedEarlier
	}
	bound := g.bind(holder, others&bindable&^g.cards.bound)
	heir := table.Must(g.Lineup.Ask(holder).Heir(g.view(holder), others), others, &anHeir)
	g.tell(holder.Set(), NamedHeir, Deed{Actor: holder, Target: heir}, 0)
	return response{possessed.Set() | bound.Set(), heir}
}

func (g *game) possess(holder sim.Seat, targets sim.Seats) sim.Seat {
	if targets == 0 || !g.rules.Allows(Possess) {
		return sim.NoSeat
	}
	target := table.May(g.Lineup.Ask(holder).Possess(g.view(holder), targets), targets, &abilities[Possess])
	if target != sim.NoSeat {
		g.cards.tapped = g.cards.tapped.With(target)
		g.tellStars(Deed{holder, Possess, target}, CardTapped)
	}
	return target
}

func (g *game) bind(holder sim.Seat, targets sim.Seats) sim.Seat {
	if targets == 0 || !g.rules.Allows(Bind) {
		return sim.NoSeat
	}
	target := table.May(g.Lineup.Ask(holder).Bind(g.view(holder), targets), targets, &abilities[Bind])
	if target != sim.NoSeat {
		g.cards.bound = g.cards.bound.With(target)
		g.tellStars(Deed{holder, Bind, target}, CardBound)
		g.flip(target)
	}
	return target
}

// tellStars records a Possess or a Bind. Any other ★ learns of the card, but not who did it.
func (g *game) tellStars(deed Deed, toOthers EventKind) {
	g.tell(deed.Actor.Set(), Did, deed, 0)
	if others := g.stars.Without(deed.Actor); others != 0 {
		g.tell(others, toOthers, Deed{Target: deed.Target}, 0)
	}
}

func (g *game) flip(seat sim.Seat) {
	if !g.flipped.Has(seat) {
		g.flipped = g.flipped.With(seat)
		g.tell(seat.Set(), CardFlipped, Deed{Target: seat}, 0)
	}
}

func (g *game) giveStar(seat sim.Seat) {
	g.stars, g.everStar = g.stars.With(seat), g.everStar.With(seat)
	g.tell(seat.Set(), GotStar, Deed{Target: seat}, 0)
}

func (g *game) takeStar(holder sim.Seat) {
	g.stars = g.stars.Without(holder)
	g.remembered[holder] = g.cards
}

// moveStars is S20.
func (g *game) moveStars() {
	for rest := g.responded; rest != 0; rest = rest.Rest() {
		g.passStar(rest.First(), g.responses[rest.First()].heir)
	}
	for rest := g.stars &^ g.alive; rest != 0; rest = rest.Rest() {
		if holder := rest.First(); g.rules.StarPassedOn {
			g.passStar(holder, sim.NoSeat)
		} else {
			g.takeStar(holder)
			g.note(starLost, Deed{Actor: holder}, 0)
		}
	}
	g.triggered = 0
	if g.triggers != 0 && g.stars != 0 {
		g.triggered = g.stars
		g.tell(g.stars, Triggered, Deed{}, g.triggers)
	}
}

// passStar is S16.
func (g *game) passStar(giver, heir sim.Seat) {
	if eligible := g.alive &^ g.everStar; !eligible.Has(heir) {
		if eligible == 0 {
			eligible = g.alive &^ g.stars // which leaves out the giver
		}
		heir = g.Drew(drawnHeir, giver, eligible, eligible.Pick(&g.Dice.Host))
		g.note(starDrawn, Deed{Actor: giver, Target: heir}, 0)
	}
	g.takeStar(giver)
	if heir != sim.NoSeat {
		g.giveStar(heir)
	}
}

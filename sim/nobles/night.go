package nobles

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/host"
)

// playNight is N6 to N14.
func (g *game) playNight() (over bool) {
	g.beginPhase(sim.Phase{Number: g.phase.Number, Night: true})
	if g.nightfall(); g.check() {
		return true
	}
	var tonight plans
	g.takeOrders(Renegade, &tonight)
	g.takeOrders(Guardian, &tonight)
	target := g.chooseBarbecue()
	g.answerSuitors(&tonight)
	anyParted := g.resolveCouples(&tonight)
	if !g.rules.CheckAtDawn && g.check() {
		return true
	}
	lovers := g.coupled
	g.hit(target)
	quiet := !anyParted && lovers&^g.alive == 0
	if g.check() || g.guardiansTest(quiet) {
		return true
	}
	g.dawn()
	return g.phase.Number == sim.MaxDays && g.end(sim.NoWinner, unfinished)
}

// nightfall is N6.
func (g *game) nightfall() {
	g.defended = 0
	singles := g.alive &^ g.coupled &^ g.nobles()
	for rest := singles; rest != 0; rest = rest.Rest() {
		g.mark(rest.First())
	}
	g.convert(singles)
	if g.rules.RepicksLove {
		for renegade := range g.living(Renegade).All() {
			if !(g.alive &^ g.nobles()).Has(g.seats[renegade].love) {
				g.askTrueLove(renegade)
			}
		}
	}
}

// plans is who does what tonight. Whom they do it to is in their seatState.
type plans struct {
	breaking, eloping, holding sim.Seats
	courted, accepting         sim.Seats
}

// open returns the abilities that the seat may use tonight (N7 to N9).
func (g *game) open(seat sim.Seat, role Role) (open Abilities) {
	s := &g.seats[seat]
	switch role {
	case Renegade:
		if s.partners != 0 {
			open = open.With(Breakup)
		} else if g.listed.Several() {
			open = open.With(NTR)
		}
		if g.targets(seat, Elope) != 0 {
			open = open.With(Elope)
		}
	case Guardian:
		if g.phase.Number >= s.nextHold {
			open = open.With(Hold)
		}
		if s.partners != 0 {
			open = open.With(Defend)
		}
	}
	return open &^ s.spent &^ g.rules.Without
}

// targets returns those whom the seat's Elope or NTR may name (N7).
func (g *game) targets(seat sim.Seat, ability Ability) sim.Seats {
	if ability == Elope {
		return g.listed.Without(seat) &^ g.seats[seat].partners
	}
	return g.listed.Without(seat)
}

// takeOrders is N7 or N8.
func (g *game) takeOrders(role Role, tonight *plans) {
	for rest := g.living(role) &^ g.absent; rest != 0; rest = rest.Rest() {
		seat := rest.First()
		open := g.open(seat, role)
		if open == 0 {
			continue
		}
		orders := g.lineup.Ask(seat).Orders(g.view(seat), open)
		if illegal := orders.Use &^ open; illegal != 0 {
			host.IllegalAbility(illegal.First(), open, abilities[:])
		}
		if role == Renegade {
			g.renegadeOrders(seat, orders, tonight)
		} else {
			g.guardianOrders(seat, orders, tonight)
		}
	}
}

func (g *game) renegadeOrders(seat sim.Seat, orders Orders, tonight *plans) {
	s := &g.seats[seat]
	if !g.rules.Refunds {
		s.spent |= orders.Use
	}
	if orders.Use.Has(Breakup) {
		tonight.breaking = tonight.breaking.With(seat)
		g.tell(Did, Deed{seat, Breakup, seat}, 0)
	}
	if orders.Use.Has(Elope) {
		s.elopeWith = host.Must(orders.ElopeWith, g.targets(seat, Elope), &abilities[Elope])
		tonight.eloping = tonight.eloping.With(seat)
		g.tell(Did, Deed{seat, Elope, s.elopeWith}, 0)
	}
	if orders.Use.Has(NTR) {
		target := host.Must(orders.NTROn, g.targets(seat, NTR), &abilities[NTR])
		g.seats[target].suitors |= seat.Set()
		tonight.courted = tonight.courted.With(target)
		g.tell(Did, Deed{seat, NTR, target}, 0)
	}
}

func (g *game) guardianOrders(seat sim.Seat, orders Orders, tonight *plans) {
	s := &g.seats[seat]
	if orders.Use.Has(Hold) {
		s.nextHold = g.phase.Number + uint8(g.rules.HoldEvery)
		tonight.holding = tonight.holding.With(seat)
		g.tell(Did, Deed{seat, Hold, seat}, 0)
	}
	if orders.Use.Has(Defend) {
		s.spent = s.spent.With(Defend)
		g.defended |= s.partners.With(seat)
		g.tell(Did, Deed{seat, Defend, seat}, 0)
	}
}

// chooseBarbecue returns tonight's target, or NoSeat (N10, N23).
func (g *game) chooseBarbecue() sim.Seat {
	if g.living(Noble) == 0 {
		return sim.NoSeat
	}
	speaker := g.seniorAmong(g.living(Noble) &^ g.absent)
	if speaker == sim.NoSeat {
		target := (g.alive &^ g.nobles()).Pick(&g.dice.Host)
		g.note(hostBarbecues, Deed{Target: target}, 0)
		return target
	}
	target := host.Must(g.lineup.Ask(speaker).Barbecue(g.view(speaker), g.listed), g.listed, &abilities[Barbecue])
	g.tell(Did, Deed{speaker, Barbecue, target}, 0)
	return target
}

// seniorAmong returns the longest-standing of the nobles, the lowest seat on a tie, or NoSeat.
func (g *game) seniorAmong(nobles sim.Seats) sim.Seat {
	senior := nobles.First()
	for noble := range nobles.Rest().All() {
		if g.seats[noble].intake < g.seats[senior].intake {
			senior = noble
		}
	}
	return senior
}

// answerSuitors is N11.
func (g *game) answerSuitors(tonight *plans) {
	for rest := tonight.courted; rest != 0; rest = rest.Rest() {
		target := rest.First()
		s := &g.seats[target]
		suitors := s.suitors
		s.suitors, s.accepted = 0, sim.NoSeat
		if (g.alive &^ g.nobles()).Has(target) {
			g.tell(Offered, Deed{Actor: target}, suitors)
			if !g.absent.Has(target) {
				s.accepted = host.May(g.lineup.Ask(target).Accept(g.view(target), suitors), suitors, &anOffer)
			}
		}
		if s.accepted != sim.NoSeat {
			tonight.accepting = tonight.accepting.With(target)
			g.tell(Accepted, Deed{Actor: target, Target: s.accepted}, 0)
		}
		g.note(unrequited, Deed{Ability: NTR, Target: target}, suitors.Without(s.accepted))
	}
}

// dawn is N14.
func (g *game) dawn() {
	if !g.rules.DeadAtDusk {
		g.announce(OutByDay, g.outByDay)
	}
	g.announce(OutByNight, g.listed&^g.alive&^g.outByDay)
	g.hearLastWords()
	g.note(phaseEnded, Deed{}, 0)
}

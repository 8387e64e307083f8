package nobles

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
)

// playNight is N6 to N14.
func (g *game) playNight() {
	g.beginPhase(sim.Phase{Number: g.phase.Number, Night: true})
	g.nightfall()
	if g.judge(); g.Script != nil && !g.over { // after the marks, or a partner would get two
		g.removePlayers()
		g.PostClaims(0)
	}
	if g.over {
		return
	}
	var tonight plans
	g.takeOrders(&tonight)
	target := g.chooseBarbecue()
	g.answerSuitors(&tonight)
	anyParted := g.resolveCouples(&tonight)
	if !g.rules.CheckAtDawn {
		g.judge()
	}
	if g.over {
		return
	}
	lovers := g.coupled
	g.hit(target)
	g.judge()
	if quiet := !anyParted && lovers&^g.alive == 0; quiet && !g.over && g.guardiansCanWin() {
		g.end(Guardians, quietNight)
	}
	if g.over {
		return
	}
	g.dawn()
	if g.phase.Number == sim.MaxDays {
		g.end(sim.NoWinner, unfinished)
	}
}

// nightfall is N6.
func (g *game) nightfall() {
	g.defended = 0
	g.mark(g.alive &^ g.coupled)
	g.convert()
	if g.rules.RepicksLove {
		for renegade := range g.living(Renegade).All() {
			if !(g.alive &^ g.nobles()).Has(g.seats[renegade].love) {
				g.askTrueLove(renegade)
			}
		}
	}
}

// chooseBarbecue returns tonight's target, or NoSeat (N10, N23).
func (g *game) chooseBarbecue() sim.Seat {
	if g.living(Noble) == 0 {
		return sim.NoSeat
	}
	speaker := g.seniorAmong(g.living(Noble) &^ g.absent)
	if speaker == sim.NoSeat {
		others := g.alive &^ g.nobles()
		target := g.Drew(drawnBarbecue, sim.NoSeat, others, others.Pick(&g.Dice.Host))
		g.note(hostBarbecues, Deed{Target: target}, 0)
		return target
	}
	target := table.Must(g.Lineup.Ask(speaker).Barbecue(g.view(speaker), g.listed), g.listed, &abilities[Barbecue])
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
				s.accepted = table.May(g.Lineup.Ask(target).Accept(g.view(target), suitors), suitors, &anOffer)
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

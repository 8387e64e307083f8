package mafia

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
)

// takeMoves is M18. It reports whether there is still to be a vote.
func (g *game) takeMoves() (vote bool) {
	moved := false
	for seat := range (g.present() & g.movers).All() {
		maySelfDestruct := g.rules.SelfDestruct && !g.members[Town].Has(seat)
		if !g.alive.Has(seat) || g.open(seat, sim.SetOf(ByDay)) == 0 && !maySelfDestruct {
			continue
		}
		move := g.askOptional(seat).Move(g.view(seat), g.offer, maySelfDestruct)
		if move.SelfDestruct && (!maySelfDestruct || move.Ability != NoAbility) {
			table.Foul(sim.T("self-destructed where the rules bar it, or beside another move", "在规则不允许时自爆，或自爆的同时还使用技能"))
		}
		switch ordered := g.take(seat, move.Order); {
		case move.SelfDestruct:
			g.selfDestruct(seat)
			return false
		case !ordered:
		case g.move(g.add(seat, move.Order)) || g.over:
			return false
		default:
			moved = true
		}
	}
	if moved {
		g.talk(g.alive, table.TalkRounds)
	}
	return true
}

func (g *game) selfDestruct(seat sim.Seat) {
	g.destroyed, g.factionKnown = seat.Set(), g.factionKnown.With(seat)
	g.announce(Event{Kind: SelfDestructed, Actor: seat, Faction: g.cardAt(seat).Faction})
	g.goOut(seat.Set(), seat.Set())
}

// move plays a day ability, and reports whether it ends the day.
func (g *game) move(a *action) (endsDay bool) {
	g.announce(Event{Kind: Moved, Actor: a.actor, Order: Order{Target: a.Target}})
	victim := g.shoot(a)
	dead := victim | g.backfire(a)
	g.goOut(dead, dead)
	if endsDay = a.EndsDay && victim != 0; endsDay && !g.over {
		g.note(Event{Kind: dayEnded})
	}
	return endsDay
}

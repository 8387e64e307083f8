package mafia

import "github.com/bansha/bansha/sim"

// playNight is M6 to M12, and the night's end.
func (g *game) playNight() {
	g.teamsStrike()
	g.collectOrders()
	if g.effects.Has(Block) {
		g.resolveBlocks()
	}
	g.resolveKills()
	g.giveResults()
	if g.dayHasOpened() {
		g.Reads.BeginDay(g.alive, ^g.members[Town])
		g.elect()
	}
	if g.rules.WinAtOnce {
		g.judgeKnifeFirst()
	}
	if !g.over {
		g.goOut(g.doomed, 0)
	}
}

// A query picks out some of tonight's actions.
type query struct {
	by, on sim.Seats
	doing  Effects
}

const anything = ^Effects(0)

// find returns the actors and the targets of the actions that fit.
func (g *game) find(q query) (actors, targets sim.Seats) {
	for i := range g.actions {
		if a := &g.actions[i]; q.by.Has(a.actor) && q.on.Has(a.Target) && a.Do&q.doing != 0 {
			actors, targets = actors.With(a.actor), targets.With(a.Target)
		}
	}
	return actors, targets
}

// orderOf returns the seat's own order of tonight, which it must have given.
func (g *game) orderOf(seat sim.Seat) *action {
	for i := len(g.actions) - 1; ; i-- {
		if g.actions[i].actor == seat {
			return &g.actions[i]
		}
	}
}

// resolveBlocks is M8.
func (g *game) resolveBlocks() {
	for waiting, _ := g.find(query{g.Seats, g.Seats, sim.SetOf(Block)}); waiting != 0; {
		_, named := g.find(query{waiting, g.Seats, sim.SetOf(Block)})
		next := waiting &^ named
		if next == 0 {
			next = waiting &^ g.members[Town]
		}
		if next == 0 {
			next = waiting
		}
		a := g.orderOf(next.First())
		g.blocked, waiting = g.blocked.With(a.Target), waiting.Without(a.actor).Without(a.Target)
		g.note(a.event(blocked))
	}
}

// resolveKills is M9 to M11.
func (g *game) resolveKills() {
	var attacked, guarded sim.Seats
	for i := range g.actions {
		a := &g.actions[i]
		guarded |= only(a.Do&(1<<Protect|1<<Intercept) != 0, a.Target.Set())
		if a.Do.Has(Kill) && !g.blocked.Has(a.actor) && !g.misses(a) {
			a.kills, attacked = true, attacked.With(a.Target)
			g.silenced |= only(a.Unstoppable, a.Target.Set())
			g.knifed |= only(a.Ability == NoAbility, a.Target.Set())
		}
	}
	dead := g.silenced
	for target := range (attacked &^ g.silenced).All() {
		defended := guarded.Has(target) || g.vestsLeft[target] > 0
		dead |= only(!defended || !g.survives(target), target.Set())
	}
	g.doomed |= dead
	g.note(Event{Kind: killed, Seats: dead})
}

// survives stops the kills on the target one by one, and reports whether none is left over (M11).
func (g *game) survives(target sim.Seat) bool {
	kills := 0
	for i := range g.actions {
		if g.actions[i].kills && g.actions[i].Target == target {
			kills++
		}
	}
	for _, effect := range [...]Effect{Protect, Intercept} {
		savers, _ := g.find(query{^g.blocked, target.Set(), sim.SetOf(effect)})
		if effect == Protect && g.rules.DoubleSaveKills && savers.Several() && g.knifed.Has(target) {
			g.note(Event{Kind: doubleSaved, Order: Order{Target: target}})
			continue
		}
		for ; savers != 0 && kills > 0; savers, kills = savers.Rest(), kills-1 {
			g.doomed |= only(effect == Intercept, savers.First().Set())
			g.note(g.orderOf(savers.First()).event(saved))
		}
	}
	for ; g.vestsLeft[target] > 0 && kills > 0; kills-- {
		spend(&g.vestsLeft[target])
		g.note(Event{Kind: saved, Actor: sim.NoSeat, Order: Order{Target: target}})
	}
	return kills == 0
}

// giveResults is M12 and M21.
func (g *game) giveResults() {
	g.orderedEarlier = 0
	for i := range g.actions {
		a := &g.actions[i]
		if a.Ability == NoAbility {
			continue
		}
		g.earlier[a.actor], g.orderedEarlier = a.Order, g.orderedEarlier.With(a.actor)
		if !g.blocked.Has(a.actor) {
			g.visit(a)
		} else if a.Do&Informing != 0 {
			g.tell(a.event(NoResult))
		}
	}
}

func (g *game) visit(a *action) {
	if a.Do.Has(Inspect) {
		g.inspect(a)
	}
	if e := a.event(Tracked); a.Do.Has(Track) {
		_, e.Seats = g.find(query{a.Target.Set() &^ g.blocked, g.Seats, anything})
		g.tell(e)
	}
	if e := a.event(Watched); a.Do.Has(Watch) {
		e.Seats, _ = g.find(query{^g.blocked.With(a.actor), a.Target.Set(), anything})
		g.tell(e)
	}
	if a.Do.Has(Link) {
		g.linkedTo[a.actor], g.linkers = a.Target, g.linkers.With(a.actor)
	}
	g.doomed |= g.backfire(a)
}

// inspect gives the result of an inspection, by night or by a trigger.
func (g *game) inspect(a *action) {
	e := a.event(FoundFaction)
	switch last := g.inspected[a.actor]; {
	case a.LearnsSame && !g.inspectors.Has(a.actor):
		e.Kind = FoundAlike
	case a.LearnsSame && g.appearsIn(last) == g.appearsIn(a.Target):
		e.Kind, e.Seats = FoundAlike, last.Set()
	case a.LearnsSame:
		e.Kind, e.Seats = FoundUnlike, last.Set()
	case a.LearnsRole:
		e.Kind, e.Role, e.Faction = FoundRole, g.cardAt(a.Target).AppearsAs, g.appearsIn(a.Target)
	default:
		e.Faction = g.appearsIn(a.Target)
	}
	for user := range g.sharers(a.actor, a.Ability).All() {
		g.inspected[user], g.inspectors = a.Target, g.inspectors.With(user)
	}
	if a.Public {
		e.Ability = NoAbility
		g.announce(e)
	} else {
		g.tell(e)
	}
}

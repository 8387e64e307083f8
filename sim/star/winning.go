package star

import "github.com/bansha/bansha/sim"

// endPhase is S17 to S21.
func (g *game) endPhase() (ending sim.Ending, over bool) {
	g.announce(WentOut, Deed{}, g.wentOut)
	lead := g.townLead()
	if ending, over = g.judge(lead); over {
		return ending, true
	}
	g.armCriticalPoints(lead)
	if g.stars != 0 {
		g.moveStars()
	}
	return unfinished, g.days == sim.MaxDays
}

// townLead returns T − K: by how many the living town outnumbers the living killers.
func (g *game) townLead() int { return g.alive.Len() - 2*(g.alive&g.killers()).Len() }

// judge is S17 and S18.
func (g *game) judge(lead int) (ending sim.Ending, over bool) {
	townFails := g.townArmed && (g.rules.TownCritical == TownStrict || lead <= 1)
	killersFail := g.killersArmed && g.wentOut == 0
	switch {
	case g.alive&g.killers() == 0:
		return killersOut, true
	case lead <= 0:
		return parity, true
	case townFails && killersFail:
		return bothCritical, true
	case townFails:
		return townCritical, true
	}
	return killerCritical, killersFail
}

// armCriticalPoints is S19.
func (g *game) armCriticalPoints(lead int) {
	g.townArmed = g.rules.TownCritical != TownOff && lead == 1
	if g.townArmed {
		g.giveNotice(TownAtCritical)
	}
	g.killersArmed = g.killersPinned() && (g.rules.RetestKillers || !g.killersWereArmed)
	if g.killersArmed {
		g.killersWereArmed = true
		g.giveNotice(KillersAtCritical)
	}
}

// giveNotice announces a critical point, unless they are secret.
func (g *game) giveNotice(armed EventKind) {
	if g.rules.SecretCritical {
		g.note(armed, Deed{}, 0)
	} else {
		g.announce(armed, Deed{}, 0)
	}
}

// killersPinned reports whether every killer's card that counts is in the state that arms their critical point.
func (g *game) killersPinned() bool {
	counted := g.killers()
	if !g.rules.DeadCardsCount {
		counted &= g.alive
	}
	switch g.rules.KillerCritical {
	case AllFlipped:
		return counted&^g.flipped == 0
	case AllTapped:
		return counted&^g.cards.tapped == 0
	}
	return false
}

package nobles

import "github.com/bansha/bansha/sim"

const allFactions sim.Set[sim.Faction] = 1<<Renegades | 1<<Guardians | 1<<Nobles

// check is N18 to N20.
func (g *game) check() (over bool) {
	if g.living(Renegade) == 0 {
		g.lost = g.lost.With(Renegades)
	}
	if g.rules.GuardiansCanFall && g.living(Guardian) == 0 {
		g.lost = g.lost.With(Guardians)
	}
	switch standing := allFactions &^ g.lost; {
	case standing == 0:
		return g.end(sim.NoWinner, allLost)
	case !standing.Several():
		return g.end(standing.First(), lastStanding)
	case standing.Has(Renegades) && g.loveWins():
		return g.end(Renegades, trueLove)
	case standing.Has(Nobles) && g.coupled == 0:
		return g.end(Nobles, allSingle)
	}
	return false
}

// loveWins reports whether enough of the living renegades are with their true loves (N19).
func (g *game) loveWins() bool {
	renegades := g.living(Renegade)
	happy := renegades & g.withLove
	return happy != 0 && happy.Len() >= g.rules.RenegadeGoal.Needs(renegades.Len())
}

// guardiansTest is N21.
func (g *game) guardiansTest(quiet bool) (over bool) {
	return quiet && int(g.phase.Number) >= g.rules.GuardiansWinFrom && !g.lost.Has(Guardians) &&
		g.end(Guardians, quietNight)
}

// end records the outcome, and returns true.
func (g *game) end(winner sim.Faction, ending sim.Ending) (over bool) {
	g.outcome = sim.Outcome{Winner: winner, Ending: ending, Days: g.phase.Number}
	return true
}

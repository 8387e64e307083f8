package nobles

import "github.com/bansha/bansha/sim"

const allFactions sim.Set[sim.Faction] = 1<<Renegades | 1<<Guardians | 1<<Nobles

// judge ends the game if it is won or lost (N18 to N20).
func (g *game) judge() {
	if g.living(Renegade) == 0 {
		g.lost = g.lost.With(Renegades)
	}
	if g.rules.GuardiansCanFall && g.living(Guardian) == 0 {
		g.lost = g.lost.With(Guardians)
	}
	switch standing := allFactions &^ g.lost; {
	case standing == 0:
		g.end(sim.NoWinner, allLost)
	case !standing.Several():
		g.end(standing.First(), lastStanding)
	case standing.Has(Renegades) && g.loveWins():
		g.end(Renegades, trueLove)
	case standing.Has(Nobles) && g.coupled == 0:
		g.end(Nobles, allSingle)
	}
}

// loveWins reports whether enough of the living renegades are with their true loves (N19).
func (g *game) loveWins() bool {
	renegades := g.living(Renegade)
	happy := renegades & g.withLove
	return happy != 0 && happy.Len() >= g.rules.RenegadeGoal.Needs(renegades.Len())
}

// guardiansCanWin reports whether a quiet night would win for the guardians (N21).
func (g *game) guardiansCanWin() bool {
	return int(g.phase.Number) >= g.rules.GuardiansWinFrom && !g.lost.Has(Guardians)
}

func (g *game) end(winner sim.Faction, ending sim.Ending) {
	g.over, g.outcome = true, sim.Outcome{Winner: winner, Ending: ending, Days: g.phase.Number}
}

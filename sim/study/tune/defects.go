package tune

import (
	"math"

	"github.com/bansha/bansha/sim"
)

// A Flaw is the share of games, or of players, that something other than the odds spoils.
type Flaw struct {
	sim.Term
	sim.Share
}

var overEarly = sim.NewTerm("over_by_second_night", "over early", "两夜内结束")

// Flaws returns the candidate's, always the same ones for a game. Without a census most are of nothing.
func (c Candidate) Flaws() []Flaw {
	game, census := c.Setup.Game(), c.Census
	if census == nil {
		census = new(sim.Census)
	}
	var idle sim.Share
	for role := range game.Roles {
		if census.Acts(game, role) {
			idle.Count, idle.Of = idle.Count+census.Fates[role].IdleOut, idle.Of+census.Fates[role].Dealt
		}
	}
	flaws := []Flaw{{overEarly, c.OverEarly()}, {sim.NewTerm("out_before_acting", "never act", "未行动出局"), idle}}
	for i, measure := range game.Measures {
		if measure.Flaw != (sim.Text{}) {
			flaws = append(flaws, Flaw{sim.Term{Key: measure.Key, Name: measure.Flaw}, census.Measures[i]})
		}
	}
	return flaws
}

// A Defect is a flaw so grave that a game should not be opened, however fair it is. Its name is a clause.
type Defect struct {
	sim.Term
	excess float64 // a share of the games, over the limit
}

// A limit is the most games that may go wrong in one way.
type limit struct {
	sim.Term // its name is a clause that takes the percentage
	share    sim.Share
	most     float64
}

// longTable is the size from which a host expects a game to last. At a smaller one, a few players out end any game.
const longTable = 9

func (c Candidate) limits() []limit {
	unfinished, drawn := c.Unfinished(), c.Tally.Wins(sim.NoWinner)
	drawn.Count -= unfinished.Count
	limits := []limit{
		{sim.NewTerm("unfinished", "%.0f%% of its games never end", "有 %.0f%% 的对局永远打不完"), unfinished, 0.01},
		{sim.NewTerm(sim.NoWinnerTerm.Key, "nobody wins %.0f%% of its games", "有 %.0f%% 的对局无人获胜"), drawn, 0.05},
	}
	if c.Setup.Players() >= longTable {
		limits = append(limits, limit{sim.NewTerm(overEarly.Key, "%.0f%% of its games are over by the second night", "有 %.0f%% 的对局两夜之内就结束了"), c.OverEarly(), 0.25})
	}
	return limits
}

func (c Candidate) findDefects() (defects []Defect) {
	for _, l := range c.limits() {
		if rate := l.share.Rate(); rate > l.most { // rounded up, so that it reads as over the limit
			defects = append(defects, Defect{sim.Term{Key: l.Key, Name: l.Name.With(max(100*rate, math.Round(100*l.most)+1))}, rate - l.most})
		}
	}
	if inRules := c.Setup.Game().Defects; inRules != nil && c.Setup.Players() >= longTable {
		const asBadAs = 0.1
		for _, term := range inRules(c.Setup) {
			defects = append(defects, Defect{term, asBadAs})
		}
	}
	return defects
}

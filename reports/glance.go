package reports

import (
	"github.com/bansha/bansha/reports/internal/fairness"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study"
)

// A Glance is a setup's verdict in the words and figures of [Review] and [Tune], for a program that lays them out itself.
type Glance struct {
	Answer sim.Text     // the plain yes or no
	Record sim.Text     // how far from equal shares the setup is at its worst
	Deal   sim.Text     // the roles
	Played sim.Text     // how many games, and how far luck moves the rates
	Bots   []sim.Text   // by level
	Days   []sim.Text   // the mean length, by level
	Rates  [][]sim.Text // by level, and then by faction
}

// AtAGlance words a candidate that was judged against equal shares.
func AtAGlance(c study.Candidate) Glance {
	j := fairness.Of(c)
	first := &c.Results[0]
	played := sim.T("%s at each level, seed %s.", "每档水平 %s，种子 %s。").With(words.Games(first.Tally.Games), words.Seeds(first))
	g := Glance{Answer: j.Answer(), Record: j.Record(fairness.AnEqualShare), Deal: words.Deal(c.Setup), Played: words.Sentences(played, j.WidestMargin(c.Results))}
	for level := range c.Results {
		r := &c.Results[level]
		var rates []sim.Text
		for faction := range c.Setup.Game().Factions {
			rates = append(rates, j.Rate(r.Tally.Wins(sim.Faction(faction))))
		}
		g.Bots, g.Days, g.Rates = append(g.Bots, words.Bots(r.Setup)), append(g.Days, words.MeanDays(r)), append(g.Rates, rates)
	}
	return g
}

// Worth words the points that a faction wins more with a role than without it, as [Rulings] does, and who played.
func Worth(with, without *sim.Result, faction sim.Faction) (points, bots sim.Text) {
	return words.DecimalsFor(with.Tally.Games).Shift(study.Compare(without, with, 1).Wins[faction]), words.Bots(with.Setup)
}

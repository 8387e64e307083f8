package fairness

import (
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/tune"
)

// A Glance is a setup's verdict in the words and figures of `report` and `tune`, for the page to lay out.
type Glance struct {
	Answer      sim.Text // the plain yes or no
	Record      sim.Text // how far from equal shares the setup is
	Deal        sim.Text // the roles
	Catch       sim.Text // a clause on its defects, and on what it takes out of the start; empty if there is nothing
	OtherCrowds sim.Text // how much hangs on who signs up
	Doubt       sim.Text // how far to trust it
	Played      sim.Text // how many games
	Crowds      []CrowdGlance
}

// A CrowdGlance is the result with one crowd. The first is the one that is judged.
type CrowdGlance struct {
	sim.Result
	Players, Days sim.Text
	Rates         []sim.Text // by faction
}

// AtAGlance words a candidate that was derived from the start, and judged against equal shares.
func AtAGlance(start sim.Setup, c tune.Candidate) Glance {
	j := Of(c)
	g := Glance{Answer: j.Answer(), Record: j.Record(AnEqualShare), Deal: words.Deal(c.Setup), Catch: j.Catch(start),
		OtherCrowds: j.OtherCrowdsSay(), Doubt: words.Doubt(c.Setup), Played: sim.T("%s.", "%s。").With(words.Played(&c.Result))}
	for i, r := range j.ByCrowd() {
		crowd, places := CrowdGlance{Result: r, Players: Players(r.Setup), Days: words.MeanDays(&r)}, j.Decimals
		if i > 0 {
			places = 0
		}
		for faction := range c.Setup.Game().Factions {
			crowd.Rates = append(crowd.Rates, places.Rate(r.Tally.Wins(sim.Faction(faction))))
		}
		g.Crowds = append(g.Crowds, crowd)
	}
	return g
}

package pastgames

import (
	"slices"
	"strings"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/fit"
)

// A Count is rows added up by scenario.
type Count struct {
	Samples   []fit.Sample
	Scenarios []string // of each sample, as typed
	Undecided int64    // games that nobody won, which no sample has

	places map[string]int // of the samples, by their whole scenarios
}

var undecided = []sim.Term{sim.NoWinnerTerm, sim.NewTerm("draw", "draw", "平局"), sim.NewTerm("none", "none", "无"), sim.NewTerm("tie", "tie", "流局")}

// AddTable loads each of a table's scenarios once, and adds up its winners.
func (c *Count) AddTable(origin string, t Table, load func(scenario string) (sim.Setup, error)) error {
	var wrong mistakes
	typed := map[string]int{} // the places of the samples, by name
	for _, row := range t.Rows {
		i, seen := typed[row.Scenario]
		if !seen {
			i = -1
			setup, err := load(row.Scenario)
			if wrong.add(origin, row.Line, err); err == nil {
				i = c.place(row.Scenario, setup)
			}
			typed[row.Scenario] = i
		}
		if i >= 0 {
			wrong.add(origin, row.Line, c.add(row, &c.Samples[i]))
		}
	}
	return wrong.err()
}

// AddGame adds one game.
func (c *Count) AddGame(origin string, setup sim.Setup, winner sim.Faction) {
	if winner == sim.NoWinner {
		c.Undecided++
	} else {
		c.Samples[c.place(origin, setup)].Wins[winner]++
	}
}

// Finish drops the samples that have no game, and fails if none is left.
func (c *Count) Finish(origin string) error {
	if c.dropEmpty(); len(c.Samples) == 0 {
		return sim.T("%s has no game with a winner; add a line for each, such as `matrix6,town,1`",
			"%s 里没有分出胜负的对局；请每局写一行，例如 `matrix6,town,1`").With(origin)
	}
	return nil
}

// place gives one sample to a scenario, however it is spelt.
func (c *Count) place(name string, setup sim.Setup) int {
	if c.places == nil {
		c.places = map[string]int{}
	}
	whole := string(scenarios.JSON(setup))
	if _, ok := c.places[whole]; !ok {
		c.places[whole] = len(c.Samples)
		c.Samples, c.Scenarios = append(c.Samples, fit.Sample{Setup: setup}), append(c.Scenarios, name)
	}
	return c.places[whole]
}

func (c *Count) add(row Row, sample *fit.Sample) error {
	faction, err := factionCalled(row.Winner, sample.Setup)
	if err == nil {
		sample.Wins[faction] += row.Games
	} else if isAny(row.Winner, undecided...) {
		c.Undecided, err = c.Undecided+row.Games, nil
	}
	return err
}

func (c *Count) dropEmpty() {
	for i := len(c.Samples) - 1; i >= 0; i-- {
		if c.Samples[i].Games() == 0 {
			c.Samples, c.Scenarios = slices.Delete(c.Samples, i, i+1), slices.Delete(c.Scenarios, i, i+1)
		}
	}
}

// factionCalled finds a faction that is dealt: by its key, its name in either language, or its Chinese name for short.
func factionCalled(typed string, setup sim.Setup) (sim.Faction, error) {
	var terms []sim.Term
	for _, faction := range setup.Contenders() {
		term := setup.Game().Factions[faction]
		short := strings.TrimSuffix(strings.TrimSuffix(term.In(sim.Chinese), "阵营"), "方")
		if isAny(typed, term, sim.Term{Key: term.In(sim.English), Name: sim.Verbatim(short)}) {
			return faction, nil
		}
		terms = append(terms, term)
	}
	_, err := sim.Lookup(typed, sim.T("faction", "阵营"), terms)
	return sim.NoWinner, err
}

// mistakes is what is wrong with a file, line by line.
type mistakes []sim.Text

// add notes the error, if there is one.
func (m *mistakes) add(origin string, line int, err error) {
	if err != nil {
		*m = append(*m, sim.T("%s:%d: %s", "%s 第 %d 行：%s").With(origin, line, sim.Explain(err)))
	}
}

// err returns the first few, or nil.
func (m mistakes) err() error {
	const most = 10
	if len(m) > most {
		m = append(m[:most:most], sim.T("and %d more", "另有 %d 处").With(len(m)-most))
	}
	if len(m) == 0 {
		return nil
	}
	return sim.Verbatim("\n").Join(m...)
}

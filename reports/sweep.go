package reports

import (
	"slices"
	"strings"

	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study"
)

// Sweep reports how the win rates move over a grid, given a result for each of its setups.
func Sweep(grid study.Grid, results []sim.Result, partial bool) Report {
	s := newSweep(grid, results, partial)
	d := doc.Document{doc.Title(sim.T("Sweep of %s", "逐项比较：%s").With(nameOf(s.first())))}
	if partial {
		d.Add(doc.Paragraph(partialNotice))
	}
	d.Add(doc.Paragraph(s.findings()), doc.Paragraph(botsAreNotPeople), doc.Figure{Chart: s.chart()})
	d.Add(s.tables()...)
	d.Add(s.skipped()...)
	d.Add(doc.Heading(sim.T("What was played", "模拟设置")), doc.Paragraph(s.method()))
	return Report{d, s.records(), new(s.json()), unfinishedWarnings(results)}
}

// A sweep is a grid with its results.
type sweep struct {
	study.Grid
	decimals
	results  []sim.Result
	partial  bool
	playable []study.Cell // by result
	moving   []int        // the axes with several values, or else the last
	own      []string     // by axis, the values of a cell to outline, if any
}

func newSweep(grid study.Grid, results []sim.Result, partial bool) sweep {
	s := sweep{Grid: grid, results: results, partial: partial}
	s.playable = slices.DeleteFunc(slices.Clone(grid.Cells), func(c study.Cell) bool { return c.Skipped != nil })
	for i, axis := range grid.Axes {
		if len(axis.Values) > 1 || s.moving == nil && i == len(grid.Axes)-1 {
			s.moving = append(s.moving, i)
		}
	}
	_, most := s.gamesEach()
	s.decimals = decimalsFor(most)
	return s
}

// first returns a setup to stand for what all have in common.
func (s sweep) first() sim.Setup { return s.Setups[0] }

// gamesEach returns the fewest and the most games of any setup.
func (s sweep) gamesEach() (fewest, most int64) {
	fewest = sim.MaxGames
	for i := range s.results {
		fewest, most = min(fewest, s.results[i].Tally.Games), max(most, s.results[i].Tally.Games)
	}
	return fewest, most
}

// wins returns a faction's share of a cell's games, of which a skipped cell has none.
func (s sweep) wins(cell study.Cell, faction sim.Faction) sim.Share {
	if cell.Skipped != nil {
		return sim.Share{}
	}
	return s.results[cell.Setup].Tally.Wins(faction)
}

// winners returns the factions, and nobody if some game had no winner, each with its share of every cell.
func (s sweep) winners() (all []winner) {
	for faction, term := range winners(s.first().Game()) {
		w := winner{faction, term, nil}
		for _, cell := range s.Cells {
			w.byCell = append(w.byCell, s.wins(cell, faction))
		}
		if faction != sim.NoWinner || slices.ContainsFunc(w.byCell, func(wins sim.Share) bool { return wins.Count > 0 }) {
			all = append(all, w)
		}
	}
	return all
}

type winner struct {
	faction sim.Faction
	sim.Term
	byCell []sim.Share
}

// factions is winners without nobody.
func (s sweep) factions() []winner { return s.winners()[:len(s.first().Game().Factions)] }

// axisName returns what a host would call an axis.
func (s sweep) axisName(axis int) sim.Text {
	path, game := s.Axes[axis].Path, s.first().Game()
	if path == study.Players {
		return sim.T("players", "总人数")
	}
	for _, role := range game.Roles {
		if path == "roles."+role.Key {
			return sim.T("%s count", "%s人数").With(role.Term)
		}
	}
	for _, faction := range game.Factions {
		if strings.TrimSuffix(path, ".bot") == "bots."+faction.Key {
			return sim.T("bot of the %s", "%s的机器人").With(faction)
		}
	}
	return sim.Verbatim(strings.TrimPrefix(strings.TrimPrefix(path, "rules."), "table."))
}

// where names a cell by its values on the moving axes.
func (s sweep) where(cell study.Cell) sim.Text {
	var parts []sim.Text
	for _, axis := range s.moving {
		parts = append(parts, sim.Verbatim("%s = %s").With(s.axisName(axis), cell.Values[axis]))
	}
	return sim.List(parts...)
}

// varies reports whether some moving axis has a path that starts so.
func (s sweep) varies(prefix string) bool {
	return slices.ContainsFunc(s.moving, func(axis int) bool { return strings.HasPrefix(s.Axes[axis].Path, prefix) })
}

func (s sweep) method() sim.Text {
	said := []sim.Text{
		sim.T("The first setup is %s", "第一个配置是%s").With(describeTable(s.first())),
		sim.T("Its bots: %s.", "其机器人：%s。").With(describeBots(s.first())),
		sim.T("The others differ from it only as the table shows.", "其余配置与它的差别都已列在表中。"),
	}
	if game := s.first().Game(); slices.ContainsFunc(s.Axes, func(a study.Axis) bool { return a.Path == study.Players }) {
		said = append(said, sim.T("Whoever is left at the table is a %s.", "余下的玩家都是%s。").With(game.Roles[game.PlainRole()].Term))
	}
	return sentences(append(said, sim.T("%s, seed %s.", "%s，种子 %s。").With(s.describeGames(), describeSeeds(&s.results[0])))...)
}

func (s sweep) describeGames() sim.Text {
	fewest, most := s.gamesEach()
	if fewest == most {
		return sim.T("%s a setup", "每个配置 %s").With(gameCount(most))
	}
	return sim.T("%s to %s a setup", "每个配置 %s 到 %s").With(count(fewest), gameCount(most))
}

func setupCount(n int) sim.Text {
	if n == 1 {
		return sim.T("1 setup", "1 个配置")
	}
	return sim.T("%s setups", "%s 个配置").With(count(int64(n)))
}

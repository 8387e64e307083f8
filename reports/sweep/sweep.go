package sweep

import (
	"slices"
	"strings"

	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/summary"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/sweep"
	"github.com/bansha/bansha/sim/study/tweaks"
)

// Report reports how the win rates move over a grid, given a result for each of its setups.
func Report(grid sweep.Grid, results []sim.Result, partial bool) reports.Report {
	s := New(grid, results, partial)
	d := doc.Document{doc.Title(sim.T("Sweep of %s", "逐项比较：%s").With(words.Name(s.first())))}
	if partial {
		d.Add(doc.Paragraph(words.PartialNotice))
	}
	d.Add(doc.Paragraph(s.Findings()))
	d.Add(slices.Concat(s.idleAxes(), words.Warnings(s.Setups...))...)
	d.Add(doc.Paragraph(words.Doubt(s.Setups...)), doc.Figure{Chart: s.Chart()})
	d.Add(s.Tables()...)
	d.Add(s.skipped()...)
	d.Add(doc.Heading(sim.T("What was played", "模拟设置")), doc.Paragraph(s.method()))
	return reports.Report{Document: d, Records: s.records(), JSON: new(s.json()), Warnings: words.UnfinishedWarnings(results), Empty: summary.Unplayed(results...)}
}

// A Sweep is a grid with its results.
type Sweep struct {
	sweep.Grid
	words.Decimals
	results  []sim.Result
	partial  bool
	playable []sweep.Cell // by result
	moving   []int        // the axes with several values, or else the last
	own      []string     // by axis, the values of a cell to outline, if any
}

// New prepares a grid, given a result for each of its setups. Partial says that the games were interrupted.
func New(grid sweep.Grid, results []sim.Result, partial bool) Sweep {
	s := Sweep{Grid: grid, results: results, partial: partial}
	s.playable = slices.DeleteFunc(slices.Clone(grid.Cells), func(c sweep.Cell) bool { return c.Skipped != nil })
	for i, axis := range grid.Axes {
		if len(axis.Values) > 1 || s.moving == nil && i == len(grid.Axes)-1 {
			s.moving = append(s.moving, i)
		}
	}
	_, most := words.GamesRange(s.results)
	s.Decimals = words.DecimalsFor(most)
	return s
}

// Outline marks the cell that is this setup, if one is, in heat maps.
func (s *Sweep) Outline(setup sim.Setup) {
	for _, cell := range s.playable {
		if tweaks.Between(setup, s.Setups[cell.Setup]) == nil {
			s.own = cell.Values
		}
	}
}

// HasOneAxis reports whether only one axis moves.
func (s Sweep) HasOneAxis() bool { return len(s.moving) == 1 }

// first returns a setup to stand for what all have in common.
func (s Sweep) first() sim.Setup { return s.Setups[0] }

// Wins returns a faction's share of a cell's games, of which a skipped cell has none.
func (s Sweep) Wins(cell sweep.Cell, faction sim.Faction) sim.Share {
	if cell.Skipped != nil {
		return sim.Share{}
	}
	return s.results[cell.Setup].Tally.Wins(faction)
}

// winners returns the factions that are dealt, and nobody if some game had no winner, each with its share of every cell.
func (s Sweep) winners() (all []winner) {
	for faction, term := range words.Winners(s.first().Game()) {
		w := winner{faction, term, nil}
		for _, cell := range s.Cells {
			w.byCell = append(w.byCell, s.Wins(cell, faction))
		}
		dealt := slices.ContainsFunc(s.results, func(r sim.Result) bool { return slices.Contains(r.Setup.Contenders(), faction) })
		if dealt || slices.ContainsFunc(w.byCell, func(wins sim.Share) bool { return wins.Count > 0 }) {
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
func (s Sweep) factions() []winner {
	return slices.DeleteFunc(s.winners(), func(w winner) bool { return w.faction == sim.NoWinner })
}

// axisName returns what a host would call an axis.
func (s Sweep) axisName(axis int) sim.Text {
	path, game := s.Axes[axis].Path, s.first().Game()
	if path == sweep.Players {
		return sim.T("players", "总人数")
	}
	for i, role := range game.Roles {
		switch {
		case path != "roles."+role.Key:
		case slices.ContainsFunc(game.OneOf, func(counts []int) bool { return counts[i] > 0 }):
			return sim.T("%s count before the draw", "%s固定人数").With(role.Term)
		default:
			return sim.T("%s count", "%s人数").With(role.Term)
		}
	}
	for _, faction := range game.Factions {
		if strings.TrimSuffix(path, ".bot") == "bots."+faction.Key {
			return sim.T("bot of the %s", "%s的机器人").With(faction)
		}
	}
	if setting, ok := s.setting(axis); ok {
		return sim.T(strings.TrimPrefix(strings.TrimPrefix(path, "rules."), "table."), setting.Term().In(sim.Chinese))
	}
	for faction, term := range game.Factions {
		for _, dial := range s.first().Team(sim.Faction(faction)).Mix[0].Bot.Profile().Dials {
			if path == "bots."+term.Key+".dials."+dial.Key {
				return sim.T(path, term.In(sim.Chinese)+"的"+dial.Term().In(sim.Chinese))
			}
		}
	}
	if path == "bots" {
		return sim.T("bots", "机器人")
	}
	if path == sim.CrowdPath {
		return sim.T("crowd", "玩家群体")
	}
	if s.first().Defines(path) {
		return sim.T(path, inChinese(game, strings.Split(path, ".")))
	}
	return sim.Verbatim(path)
}

// inChinese returns the path of a definition by the Chinese names of its parts.
func inChinese(game *sim.Game, path []string) string {
	names := slices.Clone(path)
	for i := range path {
		var terms []sim.Term
		for _, key := range game.Definition.Keys(path[:i]) {
			terms = append(terms, key.Term())
		}
		for j := 0; i > 0 && path[i-1] == "abilities" && j < len(game.Skills); j++ {
			terms = append(terms, game.Skills[j].Term)
		}
		for _, role := range game.Roles {
			terms = append(terms, role.Term)
		}
		if j := slices.IndexFunc(terms, func(t sim.Term) bool { return t.Key == path[i] }); j >= 0 {
			names[i] = terms[j].In(sim.Chinese)
		}
	}
	if path[0] != "one_of" && len(path) > 1 {
		names = names[1:]
	}
	return strings.Join(names, ".")
}

func (s Sweep) setting(axis int) (sim.Setting, bool) {
	for _, setting := range s.first().Game().Settings {
		if setting.Path() == s.Axes[axis].Path {
			return setting, true
		}
	}
	return sim.Setting{}, false
}

// label returns what a host would call a value of an axis.
func (s Sweep) label(axis int, value string) sim.Text {
	if setting, ok := s.setting(axis); ok {
		if v, err := setting.Parse(value); err == nil {
			return setting.Label(v)
		}
	}
	if path := strings.Split(s.Axes[axis].Path, "."); s.first().Defines(path[0]) {
		for _, key := range s.first().Game().Definition.Keys(path[:len(path)-1]) {
			if key.Key != path[len(path)-1] || key.Domain == nil {
				continue
			}
			if v, err := key.Parse(value); err == nil {
				return key.Label(v)
			}
		}
	}
	for _, crowd := range s.first().Crowds() {
		if s.Axes[axis].Path == sim.CrowdPath && crowd.Key == value {
			return crowd.Name
		}
	}
	return s.first().BotName(value) // which leaves any other word as it is
}

// where names a cell by its values on the moving axes.
func (s Sweep) where(cell sweep.Cell) sim.Text {
	var parts []sim.Text
	for _, axis := range s.moving {
		parts = append(parts, sim.Verbatim("%s = %s").With(s.axisName(axis), s.label(axis, cell.Values[axis])))
	}
	return sim.List(parts...)
}

// varies reports whether some moving axis has a path that starts so.
func (s Sweep) varies(prefix string) bool {
	return slices.ContainsFunc(s.moving, func(axis int) bool { return strings.HasPrefix(s.Axes[axis].Path, prefix) })
}

func (s Sweep) method() sim.Text {
	said := []sim.Text{
		sim.T("The first setup is %s", "第一个配置是%s").With(words.Setup(s.first())),
		sim.T("Its bots: %s.", "所用机器人：%s。").With(words.LineUp(s.first())),
		sim.T("The others differ from it only as the table shows.", "其余配置与它的差别都已列在表中。"),
	}
	if game := s.first().Game(); slices.ContainsFunc(s.Axes, func(a sweep.Axis) bool { return a.Path == sweep.Players }) {
		said = append(said, sim.T("Whoever is left at the table is a %s.", "余下的玩家都是%s。").With(game.Roles[game.PlainRole()].Term))
	}
	return words.Sentences(append(said, sim.T("%s, seed %s.", "%s，种子 %s。").With(s.describeGames(), words.Seeds(&s.results[0])))...)
}

func (s Sweep) describeGames() sim.Text {
	return sim.T("%s a setup", "每个配置 %s").With(words.GamesOfEach(s.results))
}

package summary

import (
	"slices"

	"github.com/bansha/bansha/reports/internal/chart"
	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/sim"
)

// An Entry is a result under a name that no other beside it has.
type Entry struct {
	*sim.Result
	Name sim.Text
	words.Decimals
}

// Results are shown together.
type Results []Entry

// Of names each result, with its place if another has the same name.
func Of(results []sim.Result) (l Results) {
	uses := map[sim.Text]int{}
	for _, r := range results {
		uses[words.Name(r.Setup)]++
	}
	for i := range results {
		name := words.Name(results[i].Setup)
		if uses[name] > 1 {
			name = words.Aside(name, words.Count(int64(i+1)))
		}
		l = append(l, Entry{&results[i], name, words.DecimalsFor(results[i].Tally.Games)})
	}
	return l
}

// ByGame parts the results by game, in order of first appearance.
func (l Results) ByGame() (games []Results) {
	for _, e := range l {
		i := slices.IndexFunc(games, func(g Results) bool { return g.Game().Key == e.Setup.Game().Key })
		if i < 0 {
			i, games = len(games), append(games, nil)
		}
		games[i] = append(games[i], e)
	}
	return games
}

// Game returns the game of results that are all of one.
func (l Results) Game() *sim.Game { return l[0].Setup.Game() }

// Title names all the results.
func (l Results) Title() sim.Text {
	var names []sim.Text
	for _, e := range l {
		names = append(names, e.Name)
	}
	return sim.T("Balance of %s", "平衡性：%s").With(sim.List(names...))
}

// about returns a paragraph on each entry, under its name if there are several.
func (l Results) about(say func(Entry) sim.Text) (blocks []doc.Block) {
	for _, e := range l {
		paragraph := say(e)
		if len(l) > 1 {
			paragraph = words.Labelled(e.Name, paragraph)
		}
		blocks = append(blocks, doc.Paragraph(paragraph))
	}
	return blocks
}

// Verdicts says whom each setup favours.
func (l Results) Verdicts() []doc.Block {
	var setups []sim.Setup
	for _, e := range l {
		setups = append(setups, e.Setup)
	}
	return append(l.about(func(e Entry) sim.Text {
		return words.Sentences(words.Verdict(e.Result), words.PlayedBy(e.Setup))
	}), append(words.Warnings(setups...), doc.Paragraph(words.Doubt(setups...)))...)
}

// Method says what each setup is, and which games were played.
func (l Results) Method() []doc.Block {
	return append(l.about(func(e Entry) sim.Text {
		return words.Sentences(words.Setup(e.Setup), sim.T("%s.", "%s。").With(words.Played(e.Result)))
	}), doc.Paragraph(words.AboutIntervals))
}

// Groups returns each result's bars.
func (l Results) Groups() (groups []chart.Group) {
	for _, e := range l {
		group := chart.Group{
			Caption:    sim.Verbatim(" · ").Join(e.Name, words.Games(e.Tally.Games), words.Bots(e.Setup)),
			EqualShare: words.EqualShare(e.Setup),
		}
		for faction, term := range words.Winners(e.Setup.Game()) {
			if wins := e.Tally.Wins(faction); wins.Count > 0 || slices.Contains(e.Setup.Contenders(), faction) {
				group.Bars = append(group.Bars, chart.Bar{Faction: faction, Name: term.Name, Wins: wins, Figures: e.Estimate(wins)})
			}
		}
		groups = append(groups, group)
	}
	return groups
}

// RatesChart draws every faction's win rate.
func (l Results) RatesChart(partial bool) chart.Chart {
	title := sim.T("Who wins when bots play", "机器人对局中各阵营的胜率")
	if partial {
		title = words.Aside(title, sim.T("partial result", "部分结果"))
	}
	return chart.Rates(title, l.Groups()...)
}

// Unplayed reports whether none of the results has a game.
func Unplayed(results ...sim.Result) bool {
	return !slices.ContainsFunc(results, func(r sim.Result) bool { return r.Tally.Games > 0 })
}

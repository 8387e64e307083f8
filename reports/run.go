package reports

import (
	"slices"

	"github.com/bansha/bansha/reports/internal/chart"
	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/sim"
)

// Run reports who wins each setup, how and how soon. Setups of one game stand side by side, each compared with
// the first. Partial says that the games were interrupted.
func Run(results []sim.Result, partial bool) Report {
	all := newLineup(results)
	d := doc.Document{doc.Title(all.title())}
	if partial {
		d.Add(doc.Paragraph(partialNotice))
	}
	d.Add(all.verdicts()...)
	d.Add(doc.Figure{Chart: all.ratesChart(partial)})
	games := all.byGame()
	for _, l := range games {
		heading := func(title sim.Text) doc.Heading {
			if len(games) > 1 {
				title = labelled(l.game().Name, title)
			}
			return doc.Heading(title)
		}
		d.Add(heading(sim.T("Who wins", "各阵营胜率")), l.ratesTable())
		if len(l) > 1 {
			d.Add(heading(sim.T("Differences", "差异")))
			d.Add(l.differences()...)
		}
		d.Add(heading(sim.T("How games end", "结束方式")), l.endingsTable())
		d.Add(heading(sim.T("How long they last", "对局天数")), l.lengthsTable())
	}
	d.Add(doc.Heading(sim.T("What was played", "模拟设置")))
	d.Add(all.method()...)
	records, json := all.runData(results, partial)
	return Report{d, records, &json, unfinishedWarnings(results)}
}

// An entry is a result under a name that no other in its lineup has.
type entry struct {
	*sim.Result
	name sim.Text
	decimals
}

// A lineup is results that are shown together.
type lineup []entry

func newLineup(results []sim.Result) (l lineup) {
	uses := map[sim.Text]int{}
	for _, r := range results {
		uses[nameOf(r.Setup)]++
	}
	for i := range results {
		name := nameOf(results[i].Setup)
		if uses[name] > 1 {
			name = aside(name, count(int64(i+1)))
		}
		l = append(l, entry{&results[i], name, decimalsFor(results[i].Tally.Games)})
	}
	return l
}

func (l lineup) byGame() (games []lineup) {
	for _, e := range l {
		i := slices.IndexFunc(games, func(g lineup) bool { return g.game().Key == e.Setup.Game().Key })
		if i < 0 {
			i, games = len(games), append(games, nil)
		}
		games[i] = append(games[i], e)
	}
	return games
}

// game returns the game of a lineup that has only one.
func (l lineup) game() *sim.Game { return l[0].Setup.Game() }

func (l lineup) title() sim.Text {
	var names []sim.Text
	for _, e := range l {
		names = append(names, e.name)
	}
	return sim.T("Balance of %s", "平衡性：%s").With(sim.List(names...))
}

// about returns a paragraph on each entry, under its name if there are several.
func (l lineup) about(say func(entry) sim.Text) (blocks []doc.Block) {
	for _, e := range l {
		paragraph := say(e)
		if len(l) > 1 {
			paragraph = labelled(e.name, paragraph)
		}
		blocks = append(blocks, doc.Paragraph(paragraph))
	}
	return blocks
}

func (l lineup) verdicts() []doc.Block {
	return append(l.about(func(e entry) sim.Text {
		return sentences(verdict(e.Result), sim.T("Played by bots: %s.", "对局由机器人进行：%s。").With(describeBots(e.Setup)))
	}), doc.Paragraph(botsAreNotPeople))
}

func (l lineup) method() []doc.Block {
	return append(l.about(func(e entry) sim.Text {
		return sentences(describeTable(e.Setup), sim.T("%s.", "%s。").With(describePlayed(e.Result)))
	}), doc.Paragraph(aboutIntervals))
}

var aboutIntervals = sim.T(
	"A 95% interval is where the rate would very likely settle if these bots played on for ever. More games narrow it.",
	"95% 置信区间是指：让这些机器人一直玩下去，比例很可能落在的范围。局数越多，区间越窄。")

func (l lineup) groups() (groups []chart.Group) {
	for _, e := range l {
		group := chart.Group{
			Caption:    sim.Verbatim(" · ").Join(e.name, gameCount(e.Tally.Games), describeBots(e.Setup)),
			EqualShare: equalShare(e.Setup),
		}
		for faction, term := range winners(e.Setup.Game()) {
			if wins := e.Tally.Wins(faction); wins.Count > 0 || slices.Contains(e.Setup.Contenders(), faction) {
				group.Bars = append(group.Bars, chart.Bar{Faction: faction, Name: term.Name, Wins: wins, Figures: e.estimate(wins)})
			}
		}
		groups = append(groups, group)
	}
	return groups
}

func (l lineup) ratesChart(partial bool) chart.Chart {
	title := sim.T("Who wins when bots play", "机器人对局中各阵营的胜率")
	if partial {
		title = aside(title, sim.T("partial result", "部分结果"))
	}
	return chart.Rates(title, l.groups()...)
}

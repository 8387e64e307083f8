package report

import (
	"slices"

	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/reports/fairness"
	"github.com/bansha/bansha/reports/internal/chart"
	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/plans"
	"github.com/bansha/bansha/reports/internal/summary"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/reports/replay"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/report"
)

// Report puts every study of one setup on one page, which ends with the command that makes it again. Partial says
// that the studies were interrupted; the page then has the parts that were finished.
func Report(found *report.Findings, command string, partial bool) reports.Report {
	r := page{found, summary.Of([]sim.Result{found.Headline})[0]}
	d := doc.Document{doc.Title(summary.Results{r.Entry}.Title())}
	if partial {
		d.Add(doc.Highlight(words.PartialNotice))
	}
	public := slices.Concat(d, r.forPlayers(command))
	d = slices.Concat(d, r.verdict(), r.whoWins(), r.howGamesEnd(), r.roles(), r.whatToDeal(), r.rulings(),
		r.forTheHost(), r.examples(), r.method(command))
	records, json := r.data(partial)
	return reports.Report{Document: d, Public: public, Records: records, JSON: json, Warnings: words.UnfinishedWarnings(r.results()), Empty: summary.Unplayed(found.Headline)}
}

// A page is the studies of one setup, ready to be told. Each of its sections is empty if its study is missing.
type page struct {
	*report.Findings
	summary.Entry // the headline
}

func (r page) game() *sim.Game { return r.Setup.Game() }

func (r page) plans() plans.Trials { return plans.New(r.Setup, r.Plans) }

func (r page) caption() sim.Text { return summary.Results{r.Entry}.Groups()[0].Caption }

// figure returns a chart that can stand beside a forum post, in a file named by its key.
func figure(key string, name sim.Text, c chart.Chart) doc.Figure {
	return doc.Figure{Chart: c, Name: sim.Term{Key: key, Name: name}}
}

// crowds returns the headline, and then each other crowd, under the names of who played.
func (r page) crowds() summary.Results {
	l := summary.Of(r.results())
	for i := range l {
		l[i].Name = fairness.Players(l[i].Setup)
	}
	return l
}

func (r page) whoWins() doc.Document {
	heading, crowds := sim.T("Who wins", "各阵营胜率"), r.crowds()
	leaders := doc.Table{Columns: []doc.Column{doc.Words(sim.T("Players", "玩家")), doc.Prose(sim.T("Who they are, and who leads", "说明与结果"))}}
	for _, e := range crowds {
		leaders.Add(e.Name, describeCrowd(e))
	}
	return doc.Document{
		doc.Heading(heading),
		doc.Paragraph(sim.T("In a fair game each faction would win an equal share, %s. The verdict is for the first row. The others, on fewer games, show how much hangs on who signs up:",
			"完全公平时，各阵营的胜率都是 %s。结论以第一行为准；其余几行模拟的局数较少，用来看看换一批人会差多少：").With(r.Percent(words.EqualShare(r.Setup)))),
		leaders,
		figure("rates", heading, ratesChart(crowds)),
		inFigures(crowds.RatesTable()),
	}
}

func ratesChart(crowds summary.Results) chart.Chart {
	groups := crowds.Groups()
	for i, e := range crowds {
		groups[i].Caption = sim.Verbatim(" · ").Join(words.Bots(e.Setup), words.Games(e.Tally.Games))
	}
	return chart.Rates(sim.T("Who wins, by who is playing", "不同玩家群体下各阵营的胜率"), groups...)
}

// describeCrowd says who plays, and who then leads.
func describeCrowd(e summary.Entry) sim.Text {
	said := sim.T("It is too close to call.", "结果难分高下。")
	if leader, ok := words.LeaderOf(e.Result); ok {
		said = sim.T("The %s lead, at %s.", "结果是%s领先，胜率 %s。").With(leader.Faction, e.Rate(leader.Wins))
	}
	if words.IsForecast(e.Setup) {
		return words.Sentences(e.Setup.Crowd().Help, said)
	}
	return words.Sentences(words.PlayedBy(e.Setup), said)
}

// inFigures folds away the tables that say what a plot shows.
func inFigures(tables ...doc.Block) doc.Fold {
	return doc.Fold{Summary: sim.T("The figures", "具体数字"), Body: doc.Demoted(tables...)}
}

func (r page) examples() (d doc.Document) {
	for _, e := range r.Typical {
		summary := sim.T("A win for the %s (game %d)", "%s获胜（第 %d 局）").With(r.game().Factions[e.Outcome.Winner], e.ID.Number)
		d.Add(doc.Fold{Summary: summary, Body: doc.Demoted(replay.Story(e.Story)...)})
	}
	if d == nil {
		return nil
	}
	return append(doc.Document{doc.Heading(sim.T("Typical games", "典型对局")), doc.Paragraph(words.Sentences(sim.T(
		"For each faction, the first game that it won in its most usual number of days, told as the host knew it.",
		"每个阵营挑一局赢得比较典型的，按导演视角复盘。"), replay.AboutSecrets))}, d...)
}

func (r page) method(command string) doc.Document {
	return doc.Document{
		doc.Heading(sim.T("Method", "模拟方法")),
		doc.List{
			words.Labelled(sim.T("Scenario", "方案"), words.Sentences(sim.T("%s.", "%s。").With(r.Name), words.Setup(r.Setup))),
			sim.T("Games: %s for the verdict and %s in all, with seed %s.", "局数：结论依据 %s 局，全部合计 %s 局，种子 %s。").
				With(words.Count(r.Tally.Games), words.Count(r.Findings.Played), words.Seeds(r.Result)),
			words.Labelled(sim.T("Version", "版本"), sim.T("%s.", "%s。").With("bansha "+sim.Version)),
		},
		doc.Paragraph(words.AboutIntervals),
		doc.Directions{ForCommands: doc.Document{doc.Paragraph(sim.T("This command makes the page again:", "用下面的命令可以重新生成本页：")), doc.Command(command)}},
		doc.Subheading(sim.T("What is not modelled", "没有模拟的内容")),
		append(doc.List{
			sim.T("People: bots make set kinds of claim. One number, the reads, stands for all that tone gives away, and nothing for friendship or past games.",
				"真人因素：机器人只会几种固定的发言；语气里露出的破绽只用“抿人准度”一个数代替，交情和以往的恩怨都没有算。"),
			sim.T("Plans and tricks that no bot has been taught.", "机器人没有学过的套路和花招。"),
		}, r.game().Omits...),
	}
}

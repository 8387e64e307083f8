package reports

import (
	"slices"

	"github.com/bansha/bansha/reports/internal/chart"
	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study"
)

// Review puts every study of one setup on one page, which ends with the command that makes it again. Partial says
// that the studies were interrupted; the page then has the parts that were finished.
func Review(reviewed *study.Reviewed, command string, partial bool) Report {
	r := review{reviewed, newLineup([]sim.Result{reviewed.Headline})[0]}
	d := doc.Document{doc.Title(lineup{r.entry}.title())}
	if partial {
		d.Add(doc.Highlight(partialNotice))
	}
	d = slices.Concat(d, r.verdict(), r.whoWins(), r.howGamesEnd(), r.roles(), r.whatToDeal(), r.rulings(),
		r.forTheHost(), r.examples(), r.method(command))
	records, json := r.data(partial)
	return Report{d, records, json, unfinishedWarnings(r.results())}
}

// A review is a reviewed, ready to be told. Each of its sections is empty if its study is missing.
type review struct {
	*study.Reviewed
	entry // the headline
}

func (r review) game() *sim.Game { return r.Setup.Game() }

func (r review) plans() plans { return newPlans(r.Setup, r.Plans) }

func (r review) caption() sim.Text { return lineup{r.entry}.groups()[0].Caption }

// figure returns a chart that can stand beside a forum post, in a file named by its key.
func figure(key string, name sim.Text, c chart.Chart) doc.Figure {
	return doc.Figure{Chart: c, Name: sim.Term{Key: key, Name: name}}
}

// Illustrated returns the report with links to its plots, and those plots by the names of their files, which are
// PNG and begin with the stem. Only a [Review] has any.
func (r Report) Illustrated(stem string) (linked Report, pictures map[string]Report) {
	r.document, pictures = slices.Clone(r.document), map[string]Report{}
	for i, block := range r.document {
		if f, ok := block.(doc.Figure); ok && f.Name.Key != "" {
			f.File = stem + "-" + f.Name.Key + ".png"
			r.document[i], pictures[f.File] = f, Report{document: doc.Document{f}}
		}
	}
	return r, pictures
}

func (r review) verdict() doc.Document {
	d := doc.Document{doc.Highlight(sentences(append([]sim.Text{verdict(r.Result)}, r.upset()...)...))}
	if r.Fix != nil {
		d.Add(doc.Highlight(r.fix()))
	}
	if warnings := r.plans().warnings(); warnings != nil {
		d.Add(doc.Private{doc.Highlight(sentences(sim.T("For the host only.", "以下仅限导演阅读。"), sentences(warnings...)))})
	}
	return append(d, doc.Paragraph(sentences(describeTable(r.Setup),
		sim.T("Played by bots: %s.", "对局由机器人进行：%s。").With(describeBots(r.Setup)), botsAreNotPeople)))
}

// upset warns of the most skilled level of play at which another faction surely leads, if there is one.
func (r review) upset() []sim.Text {
	for _, e := range slices.Backward(r.levels()) {
		if leader, ok := e.leader(); ok && slices.Contains(r.Skilled, e.name.In(sim.English)) && leader.faction != standings(r.Result)[0].faction {
			return []sim.Text{sim.T("Skill matters: with %s, the %s lead.", "玩家水平会影响结论：%s 时，领先的是%s。").With(describeBots(e.Setup), leader.faction)}
		}
	}
	return nil
}

// leader returns the faction with the most wins, and whether its lead is more than luck.
func (e entry) leader() (standing, bool) {
	ranked := standings(e.Result)
	return ranked[0], len(ranked) == 1 || ranked[0].beats(ranked[1])
}

// fix names the one change that helps most, unless none is needed or none helps.
func (r review) fix() sim.Text {
	f := r.Fix
	var said []sim.Text
	near := f.Before.By+f.Before.Margin <= study.NearEnough
	if near {
		said = append(said, sim.T("It needs no change: every faction is within %s points of an equal share.",
			"无需改动：各阵营与均等胜率的差距都不超过 %s 个百分点。").With(r.atMost(f.Before.By)))
	}
	switch {
	case f.Helps() && near:
		said = append(said, sim.T("This would make it closer still: %s", "这样改还能更均衡：%s").With(r.describeFix()))
	case f.Helps():
		said = append(said, sim.T("The one change that helps most: %s", "最有帮助的一处改动：%s").With(r.describeFix()))
	case near:
		return said[0]
	default:
		return sim.T("No single change to a rule or a role count was seen to make it fairer.", "只改一条规则或一种身份的人数，看不出能让对局更公平。")
	}
	return sentences(append(said, sim.T("With the same bots, that gives %s.", "改动后，同样的机器人胜率为：%s。").With(r.allRates(&f.Result)))...)
}

func (r review) describeFix() sim.Text {
	if r.Fix.Setting.Kind == sim.RoleCount {
		return sim.T("deal %s.", "改发%s。").With(describeDeal(r.Fix.Result.Setup))
	}
	return sim.T("“%s”", "“%s”").With(describeTweak(r.Fix.Tweak))
}

// levels returns the results at each level of skill, after the scenario's own bots if those are none of them.
func (r review) levels() (l lineup) {
	if r.Ladder == nil {
		return lineup{r.entry}
	}
	for i, cell := range r.Ladder.Cells {
		l = append(l, entry{&r.Ladder.Results[i], sim.Verbatim(cell.Values[0]), r.decimals})
	}
	if !slices.ContainsFunc(l, func(e entry) bool { return describeBots(e.Setup) == describeBots(r.Setup) }) {
		l = slices.Insert(l, 0, entry{r.Result, sim.T("The scenario's bots", "方案原有的机器人"), r.decimals})
	}
	return l
}

func (r review) whoWins() doc.Document {
	heading, levels := sim.T("Who wins", "各阵营胜率"), r.levels()
	groups := levels.groups()
	leaders := doc.Table{Columns: []doc.Column{doc.Words(sim.T("Bot", "机器人")), doc.Prose(sim.T("How it plays, and who leads", "打法与结果"))}}
	for i, e := range levels {
		groups[i].Caption = sim.Verbatim(" · ").Join(describeBots(e.Setup), gameCount(e.Tally.Games))
		leaders.Add(e.name, e.describeLevel())
	}
	return doc.Document{
		doc.Heading(heading),
		doc.Paragraph(sim.T("In a fair game each faction would win an equal share, %s. Who leads may depend on how people play, so each bot was tried in every seat:",
			"公平的对局里，各阵营都应有均等胜率，即 %s。胜负还可能取决于玩家的水平，所以每种机器人都试了一遍：").With(r.percent(equalShare(r.Setup)))),
		leaders,
		figure("rates", heading, chart.Rates(sim.T("Who wins at each level of skill", "不同水平下各阵营的胜率"), groups...)),
		inFigures(levels.ratesTable()),
	}
}

// describeLevel says how the bot plays, and who then leads.
func (e entry) describeLevel() sim.Text {
	said := sim.T("It is too close to call.", "结果难分高下。")
	if leader, ok := e.leader(); ok {
		said = sim.T("The %s lead, at %s.", "结果是%s领先，胜率 %s。").With(leader.faction, e.rate(leader.wins))
	}
	if _, sole := study.SoleBot(e.Setup); sole {
		said = sentences(e.Setup.Team(0).Mix[0].Bot.Profile().Help, said)
	}
	return said
}

// inFigures folds away the tables that say what a plot shows.
func inFigures(tables ...doc.Block) doc.Fold {
	return doc.Fold{Summary: sim.T("The figures", "具体数字"), Body: doc.Demoted(tables...)}
}

func (r review) examples() (d doc.Document) {
	for _, e := range r.Typical {
		summary := sim.T("A win for the %s (game %d)", "%s获胜（第 %d 局）").With(r.game().Factions[e.Outcome.Winner], e.ID.Number)
		d.Add(doc.Fold{Summary: summary, Body: doc.Demoted(storyBlocks(e.Story)...)})
	}
	if d == nil {
		return nil
	}
	return append(doc.Document{doc.Heading(sim.T("Typical games", "典型对局")), doc.Paragraph(sentences(sim.T(
		"For each faction, the first game that it won in its most usual number of days, told as the host knew it.",
		"每个阵营各选一局：它以最常见的天数获胜的第一局，按导演视角讲述。"), aboutSecrets))}, d...)
}

func (r review) method(command string) doc.Document {
	return doc.Document{
		doc.Heading(sim.T("Method", "模拟方法")),
		doc.List{
			labelled(sim.T("Scenario", "方案"), sentences(sim.T("%s.", "%s。").With(r.name), describeTable(r.Setup))),
			sim.T("Games: %s for the verdict and %s in all, with seed %s.", "局数：结论依据 %s 局，全部合计 %s 局，种子 %s。").
				With(count(r.Tally.Games), count(r.Reviewed.Played), describeSeeds(r.Result)),
			labelled(sim.T("Version", "版本"), sim.T("%s.", "%s。").With("bansha "+Version)),
		},
		doc.Paragraph(sentences(aboutIntervals, sim.T("This command makes the page again:", "用下面的命令可以重新生成本页："))),
		doc.Command(command),
		doc.Subheading(sim.T("What is not modelled", "没有模拟的内容")),
		append(doc.List{
			sim.T("People: bots make set kinds of claim, and know nothing of tone, friendship or past games.",
				"真人因素：机器人只会几种固定的发言，不懂语气、交情和以往的恩怨。"),
			sim.T("Plans and tricks that no bot has been taught.", "机器人没有学过的套路和花招。"),
		}, r.game().Omits...),
	}
}

package replay

import (
	"slices"

	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/reports/internal/chart"
	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/schema"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/reports/odds"
	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/record"
)

// Review reports a real game as the viewer knew it, or as the host did for [sim.NoSeat], with the chances if they are given.
// Until the game is over, the formats that are posted on a forum have only what is public.
func Review(p *record.Position, viewer sim.Seat, chances record.Review) reports.Report {
	story, title := p.Story(viewer), doc.Title(sim.T("%s: the review", "%s 复盘").With(scenarios.Title(p.Setup)))
	out := reviewJSON{storyJSON: storyData(p.Setup, viewer, story, !p.Over), Chances: chancesData(p, chances)}
	d := doc.Document{title, doc.Paragraph(words.Sentences(sim.T("%d players: %s.", "共 %d 人：%s。").With(len(p.Players), words.Deal(p.Setup)), toldBy(viewer).Naming(p.Names()), AboutSecrets))}
	d.Add(turns(p, chances)...)
	d.Add(Story(story)...)
	report := reports.Report{Document: d, Records: out.records(), JSON: out}
	if !p.Over {
		board := p.Story(0)
		board.Lines = slices.DeleteFunc(board.Lines, func(l sim.Line) bool { return l.Style == sim.Secret })
		report.Public = append(doc.Document{title}, Story(board)...)
	}
	return report
}

func turns(p *record.Position, review record.Review) (d doc.Document) {
	if len(review.Moments) < 2 {
		return nil
	}
	game, factions := p.Setup.Game(), p.Setup.Contenders()
	scale := chart.Scale{Name: sim.T("At the end of", "阶段结束时")}
	table := doc.Table{Columns: []doc.Column{doc.Words(scale.Name)}}
	curves := make([]chart.Curve, len(factions))
	for i, faction := range factions {
		curves[i] = chart.Curve{Faction: faction, Name: game.Factions[faction].Name}
		table.Columns = append(table.Columns, doc.Numbers(game.Factions[faction].Name.Capitalized()))
	}
	for n, moment := range review.Moments {
		row := []sim.Text{sim.Verbatim("%s").With(moment.Phase)}
		scale.Values, scale.Labels = append(scale.Values, float64(n)), append(scale.Labels, row[0])
		for i, faction := range factions {
			wins := moment.Tally.Wins(faction)
			curves[i].Wins, row = append(curves[i].Wins, wins), append(row, odds.Chance(wins))
		}
		table.Add(row...)
	}
	heading := sim.T("Each side's chances", "各阵营的胜率走势")
	d.Add(doc.Heading(heading), doc.Figure{Chart: chart.Lines(heading, scenarios.Title(p.Setup), scale, words.EqualShare(p.Setup), curves...), Name: sim.Term{Key: "chances", Name: heading}})
	var points doc.List
	for _, turn := range review.Turns(factions) {
		points = append(points, turningPoint(p, turn))
	}
	if points != nil {
		d.Add(doc.Subheading(sim.T("Turning points", "转折点")), doc.Rules(points))
	}
	d.Add(doc.Fold{Summary: sim.T("The chances, phase by phase", "逐阶段的胜率"), Body: doc.Document{table, doc.Paragraph(odds.Method(p.Setup, review.Moments[0].Tally.Games))}})
	return d
}

func turningPoint(p *record.Position, turn record.Turn) sim.Text {
	game, rate := p.Setup.Game(), func(m *record.Moment) sim.Text { return odds.Chance(m.Tally.Wins(turn.Faction)) }
	var out, converts []sim.Text
	for seat := range turn.Before.Alive.All() {
		who := sim.T("%s (%s)", "%s（%s）").With(seat, game.Roles[turn.After.RoleAt(seat)].Term)
		if !turn.After.Alive.Has(seat) {
			out = append(out, who)
		} else if turn.After.RoleAt(seat) != turn.Before.RoleAt(seat) {
			converts = append(converts, who)
		}
	}
	sentences := []sim.Text{sim.T("%s: the chances of the %s went from %s to %s.", "%s：%s的胜率从 %s 升到 %s。").
		With(turn.After.Phase, game.Factions[turn.Faction], rate(turn.Before), rate(turn.After)).Capitalized(), sim.T("Nobody went out.", "无人出局。")}
	if out != nil {
		sentences[1] = sim.T("Out: %s.", "出局：%s。").With(sim.List(out...))
	}
	if converts != nil {
		sentences = append(sentences, sim.T("Changed sides: %s.", "转换阵营：%s。").With(sim.List(converts...)))
	}
	return words.Sentences(sentences...).Naming(p.NamesIn(turn.After.Phase))
}

type reviewJSON struct {
	storyJSON
	Chances []momentJSON `json:"chances"`
}

type momentJSON struct {
	After    string                     `json:"after"`
	Factions schema.Object[schema.Wins] `json:"factions"`
}

func chancesData(p *record.Position, review record.Review) []momentJSON {
	moments := []momentJSON{}
	for _, m := range review.Moments {
		moments = append(moments, momentJSON{m.Phase.In(sim.English), schema.NewSetup(&sim.Result{Setup: p.Setup, Tally: m.Tally}).Factions})
	}
	return moments
}

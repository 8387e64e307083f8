// Package host lays out what the host of a real game has to post, to send and to wait for.
package host

import (
	"slices"

	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/record"
)

// Report tells how the game stands, with some of its mail. The formats that are posted on a forum have only what is public.
// Settled says that the game's changes are made, and need no accepting.
func Report(g *record.Game, mail Mail, settled bool) reports.Report {
	d, public := doc.Document{doc.Title(Title(g.Position))}, mail.Post().Document
	d.Add(changes(g, settled)...)
	if mail.Repeated {
		d.Add(doc.Paragraph(NothingNew))
	}
	if len(public) > 0 {
		d.Add(doc.Heading(sim.T("To post", "要发的公告")))
		d.Add(public...)
	}
	d.Add(doc.Cut{})
	send := func(heading sim.Text, messages []record.Message) {
		if messages != nil {
			d.Add(doc.Heading(heading))
		}
		for _, m := range messages {
			d.Add(doc.Subheading(sim.T("To %s", "发给%s").With(g.Names()[m.To])))
			d.Add(letter(m)...)
		}
	}
	send(sim.T("To ask now", "现在要问的"), mail.Questions)
	send(sim.T("To send in private", "要发的私信"), mail.Letters)
	d.Add(awaited(g.Position)...)
	d.Add(doc.Heading(sim.T("The players", "玩家")), players(g.Position))
	return reports.Report{Document: d, Public: public, Records: records(g.Position), JSON: data(g, mail), ToCopy: true, Warnings: slices.Concat(Warnings(g.Position), Dropped(g))}
}

// NothingNew goes with mail that is repeated.
var NothingNew = sim.T("Nothing is new: this post and these messages were given before.", "没有新内容：以下公告和私信之前已经给出过。")

// Title names the game and its phase.
func Title(p *record.Position) sim.Text { return words.Labelled(scenarios.Title(p.Setup), Stage(p)) }

// Stage says how far the game has come.
func Stage(p *record.Position) sim.Text {
	switch game := p.Setup.Game(); {
	case !p.Over:
		return sim.Verbatim("%s").With(p.Phase())
	case p.Outcome.Winner == sim.NoWinner:
		return sim.T("over, with no winner", "已结束，无人获胜")
	default:
		return sim.T("over, and won by the %s", "已结束，%s获胜").With(game.Factions[p.Outcome.Winner])
	}
}

// Warnings tells of entries that do not count yet.
func Warnings(p *record.Position) (warnings []sim.Text) {
	if p.Ahead != nil {
		warnings = append(warnings, sim.T("the game has not come to some entries (%d, from line %d), since something before them is still awaited",
			"有 %d 条记录（从第 %d 行起）还没有生效，因为它们前面还缺内容").With(len(p.Ahead), p.Ahead[0].Line))
	}
	for _, e := range p.Pending() {
		warnings = append(warnings, sim.T("%s, %s: this takes effect %s", "%s%s：将在%s生效").With(p.Names()[e.Seat], e.Verb, e.Verb.Delay))
	}
	return warnings
}

// Dropped tells of the answers that the entries just made have voided.
func Dropped(g *record.Game) (warnings []sim.Text) {
	for _, e := range g.Dropped {
		warnings = append(warnings, sim.T("%s had chosen “%s”, which no longer counts", "%s之前录入的“%s”已经作废").With(g.Names()[e.Seat], e.Verb))
	}
	return warnings
}

func changes(g *record.Game, settled bool) (d doc.Document) {
	if g.Changes == nil {
		return nil
	}
	if settled {
		d.Add(doc.Heading(sim.T("What has changed", "有变动的内容")), doc.Paragraph(sim.T("If you have posted or sent any of this, tell those players.", "其中若有已经发出的公告或私信，请向玩家更正。")))
	} else {
		d.Add(doc.Heading(sim.T("What would change", "将会变动的内容")), doc.Paragraph(sim.T(
			"The record no longer gives what was announced. Put it right, or add --accept.", "现在的记录与公布过的内容不一致。请改正记录，或加上 --accept 接受这些变动。")))
	}
	for _, change := range g.Changes {
		d.Add(doc.Subheading(sim.Verbatim("%s").With(change.Phase).Capitalized()), doc.List(ChangeLines(change)))
	}
	return d
}

// ChangeLines lists what no longer holds, and what does instead.
func ChangeLines(change record.Change) (lines []sim.Text) {
	for _, was := range change.Was {
		lines = append(lines, sim.T("Was: %s", "原为：%s").With(was))
	}
	for _, now := range change.Now {
		lines = append(lines, sim.T("Now: %s", "现为：%s").With(now))
	}
	return lines
}

func players(p *record.Position) doc.Table {
	t := doc.Table{Columns: []doc.Column{doc.Numbers(sim.T("Seat", "座位")), doc.Words(sim.T("Player", "玩家")), doc.Words(sim.T("Role", "身份")), doc.Prose(sim.T("State", "状态"))}}
	for seat, player := range p.Table() {
		t.Add(words.Count(int64(seat)+1), sim.Verbatim(player.String()), Role(p, sim.Seat(seat)).Name, State(p, sim.Seat(seat)))
	}
	return t
}

// Role returns the seat's, which is empty until it is dealt.
func Role(p *record.Position, seat sim.Seat) sim.Term {
	if role := p.RoleAt(seat); role >= 0 {
		return p.Setup.Game().Roles[role].Term
	}
	return sim.Term{}
}

// State says whether the player is in, and what else the host needs to keep in mind of them.
func State(p *record.Position, seat sim.Seat) sim.Text {
	if p.Notes == nil || p.Notes(seat) == (sim.Text{}) {
		return life(p, seat)
	}
	return sim.T("%s; %s", "%s；%s").With(life(p, seat), p.Notes(seat).Naming(p.Names()))
}

func life(p *record.Position, seat sim.Seat) sim.Text {
	switch {
	case p.Alive.Has(seat):
		return sim.T("in", "存活")
	case p.Listed.Has(seat) && !p.Over:
		return sim.T("out, not yet announced", "出局（未公示）")
	}
	return sim.T("out", "出局")
}

package report

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/bansha/bansha/reports/internal/chart"
	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/summary"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/sim"
)

// The sections of a report that tell how the headline's games went.

func (r page) howGamesEnd() doc.Document {
	if r.Tally.Games == 0 {
		return nil
	}
	heading := sim.T("How games end", "结束方式")
	commonest := slices.Index(r.Tally.Endings[:], slices.Max(r.Tally.Endings[:]))
	said := []sim.Text{sim.T("With %s, a game lasts %s on average.", "%s时，一局平均持续 %s。").With(words.Bots(r.Setup), words.MeanDays(r.Result))}
	if early := r.OverEarly(); early.Count > 0 {
		said = append(said, sim.T("By the end of the second night, %s of games are over.", "%s 的对局在两夜之内就结束了。").With(r.Rate(early)))
	} else if early.Of > 0 {
		said = append(said, sim.T("None was over by the end of the second night.", "没有一局在两夜之内结束。"))
	}
	said = append(said, sim.T("The commonest ending (%s) is that %s.", "最常见的结局（%s）是%s。").
		With(r.Rate(r.Tally.Ended(sim.Ending(commonest))), r.game().Endings[commonest]))
	days, wins := r.winsByLength()
	return doc.Document{doc.Heading(heading), doc.Paragraph(words.Sentences(said...)),
		r.lengthsFigure(),
		inFigures(r.curvesTable(days, wins)), summary.Results{r.Entry}.EndingsTable()}
}

func (r page) lengthsFigure() doc.Figure {
	title := sim.T("How long games last, by winner", "对局天数与获胜方")
	days, wins := r.winsByLength()
	return figure("lengths", title, chart.Histogram(title, r.caption(), days, wins...))
}

// curvesTable prints what a chart of the curves shows.
func (r page) curvesTable(scale chart.Scale, curves []chart.Curve) doc.Table {
	t := doc.Table{Columns: []doc.Column{doc.Words(scale.Name)}}
	for _, label := range scale.Labels {
		t.Add(label)
	}
	for _, curve := range curves {
		t.Columns = append(t.Columns, doc.Numbers(curve.Name))
		for i, share := range curve.Wins {
			t.Rows[i] = append(t.Rows[i], r.Rate(share))
		}
	}
	return t
}

// lengthRange returns the shortest game's length, and that from which on games are too rare to tell apart.
func (r page) lengthRange() (shortest, longest int) {
	for r.Tally.Lasted(shortest).Count == 0 {
		shortest++
	}
	for longest = shortest; summary.Lasting(longest+1, sim.MaxDays).Of(&r.Tally).Rate() >= summary.ThinTail; {
		longest++
	}
	return shortest, longest
}

func dayScale(name sim.Text, from, to int) chart.Scale {
	scale := chart.Scale{Name: name}
	for days := from; days <= to; days++ {
		scale.Values, scale.Labels = append(scale.Values, float64(days)), append(scale.Labels, sim.Verbatim(strconv.Itoa(days)))
	}
	return scale
}

func (r page) winsByLength() (scale chart.Scale, stacked []chart.Curve) {
	shortest, longest := r.lengthRange()
	scale = dayScale(sim.T("Length of the game, in days", "对局天数"), shortest, longest)
	if summary.Lasting(longest+1, sim.MaxDays).Of(&r.Tally).Count > 0 {
		scale.Labels[longest-shortest] = sim.Verbatim("%d+").With(longest)
	}
	for faction, term := range words.Winners(r.game()) {
		wins := slices.Repeat([]sim.Share{{Of: r.Tally.Games}}, len(scale.Values))
		for days := shortest; days <= sim.MaxDays; days++ {
			wins[min(days, longest)-shortest].Count += r.Tally.Days[faction][days]
		}
		if slices.Contains(r.Setup.Contenders(), faction) || r.Tally.Wins(faction).Count > 0 {
			stacked = append(stacked, chart.Curve{Faction: faction, Name: term.Name, Wins: wins})
		}
	}
	return scale, stacked
}

// A fate is what became of one role's players.
type fate struct {
	sim.Role
	*sim.Fate
	acts bool // whether the role has an ability in this setup
}

func (r page) fates() (fates []fate) {
	for i, role := range r.game().Roles {
		if r.Census != nil && r.Census.Fates[i].Dealt > 0 {
			fates = append(fates, fate{role, &r.Census.Fates[i], r.Census.Acts(r.game(), i)})
		}
	}
	return fates
}

func (l fate) idleOut() sim.Share {
	if !l.acts {
		return sim.Share{}
	}
	return sim.Share{Count: l.IdleOut, Of: l.Dealt}
}

func (r page) roles() doc.Document {
	fates, heading := r.fates(), sim.T("Each role's game", "各身份的体验")
	if fates == nil {
		return nil
	}
	_, longest := r.lengthRange()
	days := dayScale(sim.T("Days played, each with the night after it", "已过天数（含随后的夜晚）"), 0, longest)
	var curves []chart.Curve
	for _, l := range fates {
		curve := chart.Curve{Faction: l.Faction, Name: l.Name}
		for day := range longest + 1 {
			curve.Wins = append(curve.Wins, l.Survival(day))
		}
		curves = append(curves, curve)
	}
	return slices.Concat(doc.Document{
		doc.Heading(heading), doc.Paragraph(r.hardestFates(fates)),
		figure("survival", heading, chart.Survival(sim.T("Who is still in, day by day", "各身份逐日的存活比例"), r.caption(), days, curves...)),
		inFigures(r.curvesTable(days, curves)), r.fatesTable(fates),
		doc.Paragraph(sim.T(
			"Players count under the role that they were dealt, and whoever is in when a game ends stays in. To act is to use an ability; a vote does not count.",
			"玩家按开局时的身份统计；终局时仍在场的，此后一直算作存活。“行动”指使用技能，投票不算。")),
	}, r.abilities(), r.ownMeasures())
}

func (r page) hardestFates(fates []fate) sim.Text {
	least := func(share func(fate) float64) fate {
		return slices.MinFunc(fates, func(a, b fate) int { return cmp.Compare(share(a), share(b)) })
	}
	frailest := least(func(l fate) float64 { return l.Survival(sim.MaxDays).Rate() })
	said := sim.T("The role that least often lasts to the end is the %s (%s).", "活到终局的比例最低的是%s（%s）。").
		With(frailest.Term, r.Rate(frailest.Survival(sim.MaxDays)))
	if idlest := least(func(l fate) float64 { return -l.idleOut().Rate() }); idlest.idleOut().Count > 0 {
		said = words.Sentences(said, sim.T("The one most often out before ever acting is the %s (%s).", "还没行动就出局的比例最高的是%s（%s）。").
			With(idlest.Term, r.Rate(idlest.idleOut())))
	}
	return said
}

func (r page) fatesTable(fates []fate) doc.Table {
	t := doc.Table{Columns: []doc.Column{doc.Words(sim.T("Role", "身份")), doc.Numbers(sim.T("Out before acting", "未行动就出局")),
		doc.Numbers(sim.T("In after one day", "一天后存活")), doc.Numbers(sim.T("In at the end", "活到终局"))}}
	for _, l := range fates {
		t.Add(l.Name, r.Rate(l.idleOut()), r.Rate(l.Survival(1)), r.Rate(l.Survival(sim.MaxDays)))
	}
	return t
}

func (r page) abilities() doc.Document {
	t := doc.Table{Columns: []doc.Column{doc.Words(sim.T("Ability", "技能")), doc.Numbers(sim.T("Seen in", "出现率")),
		doc.Numbers(sim.T("Uses a game", "每局次数")), doc.Numbers(sim.T("Works", "奏效")), doc.Prose(sim.T("It works if", "怎样算奏效"))}}
	for i, skill := range r.game().Skills {
		if usage := r.Census.Skills[i]; usage.Games > 0 {
			worked := r.Rate(usage.Worked)
			if skill.Works == (sim.Text{}) {
				worked = words.NoFigure
			}
			t.Add(words.Aside(skill.Name, skill.Holder.Name), r.Rate(sim.Share{Count: usage.Games, Of: r.Tally.Games}),
				mean(sim.Share{Count: usage.Worked.Of, Of: r.Tally.Games}), worked, skill.Works)
		}
	}
	if t.Rows == nil {
		return nil
	}
	return doc.Document{doc.Subheading(sim.T("Abilities", "技能")), doc.Paragraph(sim.T(
		"For each ability that the bots used: the share of games that saw it, its uses in a game, and the share of uses that worked.",
		"机器人用过的每个技能：出现在多少对局里，每局平均用几次，其中多少次奏效。")), t}
}

func mean(total sim.Share) sim.Text { return sim.Verbatim("%.2f").With(total.Rate()) }

func (r page) ownMeasures() doc.Document {
	t := doc.Table{Columns: []doc.Column{doc.Words(sim.T("Measure", "指标")), doc.Numbers(sim.T("Figure", "数值"))}}
	for i, m := range r.game().Measures {
		switch share := r.Census.Measures[i]; {
		case share.Of == 0: // the setup lacks what it measures
		case m.Mean:
			t.Add(m.Name, mean(share))
		default:
			t.Add(m.Name, r.Rate(share))
		}
	}
	if t.Rows == nil {
		return nil
	}
	return doc.Document{doc.Subheading(sim.T("Particular to %s", "%s特有的指标").With(r.game().Term)), t}
}

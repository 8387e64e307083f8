package review

import (
	"slices"

	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study"
)

func (r review) verdict() doc.Document {
	d := doc.Document{doc.Highlight(words.Sentences(append([]sim.Text{words.Verdict(r.Result)}, r.upset()...)...))}
	if r.Fix != nil {
		d.Add(doc.Highlight(r.fix()))
	}
	if warnings := r.plans().Warnings(); warnings != nil {
		d.Add(doc.Private{doc.Highlight(words.Sentences(sim.T("For the host only.", "以下仅限导演阅读。"), words.Sentences(warnings...)))})
	}
	return append(d, doc.Paragraph(words.Sentences(words.Setup(r.Setup),
		sim.T("Played by bots: %s.", "对局由机器人进行：%s。").With(words.Bots(r.Setup)), words.BotsAreNotPeople)))
}

// upset warns of the most skilled level of play at which another faction surely leads, if there is one.
func (r review) upset() []sim.Text {
	if r.Ladder == nil {
		return nil
	}
	usual, _ := words.LeaderOf(r.Result)
	for _, level := range slices.Backward(r.Skilled) {
		for _, cell := range r.Ladder.Cells {
			result := &r.Ladder.Results[cell.Setup]
			if leader, sure := words.LeaderOf(result); cell.Values[0] == level && sure && leader.Faction != usual.Faction {
				return []sim.Text{sim.T("Skill matters: with %s, the %s lead.", "玩家水平会影响结论：%s 时，领先的是%s。").
					With(words.Bots(result.Setup), leader.Faction)}
			}
		}
	}
	return nil
}

// fix names the one change that helps most, unless none is needed or none helps.
func (r review) fix() sim.Text {
	f := r.Fix
	var said []sim.Text
	near := f.Before.By+f.Before.Margin <= study.NearEnough
	if near {
		said = append(said, sim.T("It needs no change: every faction is within %s points of an equal share.",
			"无需改动：各阵营与均等胜率的差距都不超过 %s 个百分点。").With(r.AtMost(f.Before.By)))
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
	return words.Sentences(append(said, sim.T("With the same bots, that gives %s.", "改动后，同样的机器人胜率为：%s。").With(r.AllRates(&f.Result)))...)
}

func (r review) describeFix() sim.Text {
	if r.Fix.Setting.Kind == sim.RoleCount {
		return sim.T("deal %s.", "改发%s。").With(words.Deal(r.Fix.Result.Setup))
	}
	return sim.T("“%s”", "“%s”").With(words.Tweak(r.Fix.Tweak))
}

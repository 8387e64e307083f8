package tune

import (
	"slices"

	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study"
)

// aim names the target.
func (t tuning) aim() sim.Text {
	equal, _ := study.NewTarget(t.game()) // only shares that are given can be wrong
	if slices.Equal(t.Target, equal) {
		return sim.T("an equal share", "均等胜率")
	}
	var shares []sim.Text
	for faction, share := range t.Target {
		shares = append(shares, sim.Verbatim("%s %.3g%%").With(t.game().Factions[faction], 100*share))
	}
	return words.Aside(sim.T("the target", "目标胜率"), sim.List(shares...))
}

// advice says what to deal, and how near the target that comes.
func (t tuning) advice(list study.Shortlist) sim.Text {
	best := list.Finalists[0]
	opening := sim.T("For %d players, deal %s.", "%d 人局建议发：%s。").With(list.Players, words.Deal(best.Setup))
	switch {
	case !list.Replayed:
		opening = sim.T("For %d players, the leader so far, perhaps by luck, is %s.", "%d 人局暂时领先的是：%s（可能只是运气）。").
			With(list.Players, words.Deal(best.Setup))
	case best.Overrun > 0:
		opening = sim.T("No setup tried for %d players lasts %s on average. The best compromise is %s.", "试过的 %d 人配置里，没有一个平均天数在 %s。折中的选择是：%s。").
			With(list.Players, t.days(), words.Deal(best.Setup))
	case !best.Near() && t.Days != nil:
		opening = sim.T("No setup tried for %d players both lasts %s and comes near %s. The best is %s.",
			"试过的 %d 人配置里，没有一个既能平均 %s结束，又接近%s。相对最好的是：%s。").With(list.Players, t.days(), t.aim(), words.Deal(best.Setup))
	case !best.Near():
		opening = sim.T("No setup tried for %d players comes near %s: all miss it by over %.0f points. The best is %s.",
			"试过的 %d 人配置里，没有一个接近%s：偏差都超过 %.0f 个百分点。相对最好的是：%s。").
			With(list.Players, t.aim(), 100*study.NearEnough, words.Deal(best.Setup))
	}
	said := []sim.Text{opening}
	if len(t.ruleTweaks(best)) > 0 {
		said = append(said, sim.T("Change the rules as below.", "规则按下文调整。"))
	}
	if list.Replayed && study.TweaksBetween(t.Start, best.Setup) == nil {
		said = append(said, sim.T("That is the scenario as it stands.", "这正是方案现在的配置。"))
	}
	return words.Sentences(append(said, t.record(best))...)
}

// ruleTweaks returns how a candidate differs from the start, other than in its deal.
func (t tuning) ruleTweaks(c study.Candidate) []study.Tweak {
	return slices.DeleteFunc(study.TweaksBetween(t.Start, c.Setup), func(tweak study.Tweak) bool { return tweak.Setting.Kind == sim.RoleCount })
}

func (t tuning) ruleChanges(c study.Candidate) []doc.Block {
	table := words.TweakTable(sim.T("Change", "改动"))
	for _, tweak := range t.ruleTweaks(c) {
		table.Add(words.TypedTweak(tweak), words.Tweak(tweak))
	}
	if table.Rows == nil {
		return nil
	}
	return []doc.Block{table}
}

// record says how near the target a candidate comes.
func (t tuning) record(c study.Candidate) sim.Text {
	if c.Miss.By <= study.NearEnough {
		return sim.T("Every faction is then within %s points of %s.", "这样各阵营与%[2]s的差距都不超过 %[1]s 个百分点。").With(t.Points(max(c.Miss.By, t.Step())), t.aim())
	}
	worst := &c.Results[c.Level]
	return sim.T("That gives %s (%s), which leaves the %s %s points off.", "这样的胜率是%s（%s），其中%s仍差 %s 个百分点。").
		With(t.AllRates(worst), words.Bots(worst.Setup), t.game().Factions[c.Miss.Faction], t.Points(c.Miss.By))
}

// remedy names the house rule that helps the best setup most, if any does.
func (t tuning) remedy(best, remedy study.Candidate) sim.Text {
	if !remedy.Beats(best) {
		return sim.T("No one change to a house rule was seen to help it. Try adding rulings to the search with `tune --vary`, or another number of players.",
			"只改一条房规看不出有帮助。可以用 `tune --vary` 把裁定也加入搜索，或者换个人数。")
	}
	tweak := study.TweaksBetween(best.Setup, remedy.Setup)[0]
	said := []sim.Text{sim.T("The house rule that helps most is %s: %s", "最有帮助的房规是 %s：%s").With(words.TypedTweak(tweak), words.Tweak(tweak))}
	if best.Overrun > 0 {
		var means []sim.Text
		for level := range remedy.Results {
			means = append(means, words.MeanDays(&remedy.Results[level]))
		}
		said = append(said, sim.T("The mean length becomes %s.", "平均天数变为 %s。").With(sim.Verbatim(" / ").Join(means...)))
	}
	return words.Sentences(append(said, t.record(remedy),
		sim.T("To find the best roles under that rule, add `--set %s`.", "加上 `--set %s`，可以找出这条规则下最好的身份配置。").With(words.TypedTweak(tweak)))...)
}

// ties says which finalists the games cannot tell apart.
func (t tuning) ties(list study.Shortlist) sim.Text {
	var tied []sim.Text
	for i, c := range list.Finalists {
		if c.Tied {
			tied = append(tied, words.Count(int64(i+1)))
		}
	}
	switch {
	case list.Candidates == 1:
		return sim.T("There was no other setup to try.", "没有别的配置可供比较。")
	case !list.Replayed:
		return sim.T("The search had not ended, so this order may change.", "搜索尚未结束，名次还可能变化。")
	case len(tied) == 1:
		return sim.T("Setup 1 leads by more than luck.", "第 1 个配置的领先超出了运气的范围。")
	}
	return sim.T("The games cannot tell setups %s apart. Among such setups, fewer changes to the starting scenario win.",
		"第 %s 个配置难分高下；这种情况下，优先推荐对原方案改动较少的。").With(sim.List(tied...))
}

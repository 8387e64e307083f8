package tune

import (
	"slices"

	"github.com/bansha/bansha/reports/fairness"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/stats"
	"github.com/bansha/bansha/sim/study/tune"
	"github.com/bansha/bansha/sim/study/tweaks"
)

// aim names the target.
func (t tuning) aim() sim.Text {
	if equal, _ := t.Aim(); slices.Equal(t.Target, equal) {
		return fairness.AnEqualShare
	}
	var shares []sim.Text
	for faction, share := range t.Target {
		if share > 0 || slices.Contains(t.Start.Contenders(), sim.Faction(faction)) {
			shares = append(shares, sim.Verbatim("%s %.3g%%").With(t.game().Factions[faction], 100*share))
		}
	}
	return words.Aside(sim.T("the target", "目标胜率"), sim.List(shares...))
}

// advice says what to deal, and how near the target that comes.
func (t tuning) advice(list tune.Shortlist) sim.Text {
	best := list.Finalists[0]
	j := fairness.Of(best)
	deal := sim.Verbatim("").Join(words.Deal(best.Setup), j.Catch(t.Start))
	opening := sim.T("For %d players, deal %s.", "%d 人局建议发：%s。").With(list.Players, deal)
	switch {
	case !list.Replayed:
		opening = sim.T("For %d players, the leader so far, perhaps by luck, is %s.", "%d 人局暂时领先的是：%s（可能只是运气）。").With(list.Players, deal)
	case best.Overrun > 0:
		opening = sim.T("No setup tried for %d players lasts %s on average. The best compromise is %s.", "试过的 %d 人配置里，没有一个平均天数在 %s。折中的选择是：%s。").
			With(list.Players, t.days(), deal)
	case best.Fair() && !best.Good():
		opening = sim.T("No game that is fit to open was found for %d players: %s comes near %s%s.", "%d 人局没有找到可以开的配置：%s接近%s%s。").
			With(list.Players, words.Deal(best.Setup), t.aim(), j.Catch(t.Start))
	case !best.Fair() && t.Days != nil:
		opening = sim.T("No setup tried for %d players both lasts %s and comes near %s. The best is %s.",
			"试过的 %d 人配置里，没有一个既能平均 %s结束，又接近%s。相对最好的是：%s。").With(list.Players, t.days(), t.aim(), deal)
	case !best.Fair():
		opening = sim.T("No setup tried for %d players both comes within %.0f points of %s and is fit to open. The best is %s.",
			"试过的 %[1]d 人配置里，没有一个既与%[3]s相差 %.0[2]f 个百分点以内，又没有硬伤。相对最好的是：%[4]s。").
			With(list.Players, 100*stats.FairWithin, t.aim(), deal)
	}
	said := []sim.Text{opening}
	switch rules := len(fairness.RuleTweaks(t.Start, best.Setup)); {
	case list.Replayed && tweaks.Between(t.Start, best.Setup) == nil:
		said = append(said, sim.T("That is the scenario as it stands.", "这正是方案现在的配置。"))
	case rules == 1:
		said = append(said, sim.T("Change one rule too, as below.", "另外改一条规则，见下表。"))
	case rules > 1:
		said = append(said, sim.T("Change %d rules too, as below.", "另外改 %d 条规则，见下表。").With(rules))
	}
	return words.Sentences(append(said, j.Record(t.aim()), j.OtherCrowdsSay())...)
}

// remedy names the house rule that helps the best setup most, if any does.
func (t tuning) remedy(best, remedy tune.Candidate) sim.Text {
	if !remedy.Beats(best) {
		return sim.T("No one change to a house rule was seen to help it. Let the rules be searched too, or try another number of players.",
			"只改一条房规看不出有帮助。可以放开规则一起搜索，或者换个人数。")
	}
	tweak := tweaks.Between(best.Setup, remedy.Setup)[0]
	said := []sim.Text{sim.T("The house rule that helps most is %s: %s", "最有帮助的房规是「%s」：%s").With(words.TypedTweak(tweak), words.Tweak(tweak))}
	if best.Overrun > 0 {
		said = append(said, sim.T("The mean length becomes %s.", "平均天数变为 %s。").With(words.MeanDays(&remedy.Result)))
	}
	if catch := fairness.Of(remedy).Catch(best.Setup); catch != (sim.Text{}) {
		said = append(said, sim.T("That is better%s.", "这样会好一些%s。").With(catch))
	} else if best.Defects != nil {
		said = append(said, sim.T("That mends the flaw.", "这样硬伤就没有了。"))
	}
	return words.Sentences(append(said, fairness.Of(remedy).Record(t.aim()),
		sim.T("To find the best roles under that rule, add `--set %s`.", "加上 `--set %s`，可以找出这条规则下最好的身份配置。").With(words.TypedTweak(tweak)))...)
}

// ties says which finalists the games cannot tell apart.
func (t tuning) ties(list tune.Shortlist) sim.Text {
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
	case !list.Finalists[0].Tied || len(tied) > 1 && list.Finalists[0].Imbalance.Gap > list.Finalists[1].Imbalance.Gap:
		return sim.T("Setup 1 is not the very nearest. It goes first because it changes less of your game, or makes a better one.",
			"第 1 个配置的偏差不是最小的；把它排在前面，是因为它改动更少，或者更好玩。")
	case len(tied) == 1:
		return sim.T("Setup 1 leads by more than luck.", "表中第 1 个配置明显最好，不是靠运气。")
	}
	return sim.T("The games cannot tell setups %s apart. Of such setups, the one with fewer changes of rules goes first, and then the better game.",
		"第 %s 个配置难分高下，所以改规则少的排在前面，其次看哪个更好玩。").With(sim.List(tied...))
}

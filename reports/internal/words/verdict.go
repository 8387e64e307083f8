package words

import (
	"cmp"
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/stats"
)

var PartialNotice = sim.T("Partial result: not all the games that were asked for were played.", "部分结果：要求的对局没有全部跑完。")

// A standing is how one faction did.
type standing struct {
	Faction sim.Term
	Wins    sim.Share
}

// standings returns the contenders, the best first.
func standings(r *sim.Result) (ranked []standing) {
	for _, faction := range r.Setup.Contenders() {
		ranked = append(ranked, standing{r.Setup.Game().Factions[faction], r.Tally.Wins(faction)})
	}
	slices.SortStableFunc(ranked, func(a, b standing) int { return cmp.Compare(b.Wins.Count, a.Wins.Count) })
	return ranked
}

func (s standing) beats(other standing) bool { return stats.Leads(s.Wins, other.Wins) }

// Verdict says who is favoured and by how much, or that the games cannot tell.
func Verdict(r *sim.Result) sim.Text {
	ranked, d := standings(r), DecimalsFor(r.Tally.Games)
	first, last := ranked[0], ranked[len(ranked)-1]
	switch {
	case r.Tally.Games == 0:
		return sim.T("No game was finished, so there is no verdict.", "一局都没有跑完，无法下结论。")
	case first.Wins.Count == 0:
		return sim.T("No faction won a single game.", "没有任何阵营赢过一局。")
	}
	record := func(s standing) sim.Text { return d.againstEqualShare(s.Wins.Rate(), EqualShare(r.Setup)) }
	hasLeader := len(ranked) == 1 || first.beats(ranked[1])
	hasLaggard := len(ranked) > 2 && ranked[len(ranked)-2].beats(last)
	var said []sim.Text
	switch {
	case hasLeader:
		said = append(said, favours(r, first).With(first.Faction, record(first)))
		if hasLaggard {
			said = append(said, sim.T("It is hardest for the %s, who win %s.", "%s最难获胜，%s。").With(last.Faction, record(last)))
		}
	case hasLaggard: // to open with the tie would pass the setup off as fair
		said = append(said, sim.T("This setup is hardest for the %s, who win %s. The lead is too close to call: the %s won %s and the %s %s.",
			"这个配置里%s最难获胜，%s。领先的两方难分高下：%s胜率 %s，%s胜率 %s。").
			With(last.Faction, record(last), first.Faction, d.Rate(first.Wins), ranked[1].Faction, d.Rate(ranked[1].Wins)))
	default:
		said = append(said, sim.T(
			"Too close to call: the %s won %s of games and the %s %s, and over %s a gap that small may be luck. An equal share is %s.",
			"难分高下：%s胜率 %s，%s胜率 %s，只模拟了 %s，这点差距可能只是运气。均等胜率为 %s。").
			With(first.Faction, d.Rate(first.Wins), ranked[1].Faction, d.Rate(ranked[1].Wins),
				Games(r.Tally.Games), d.Percent(EqualShare(r.Setup))))
	}
	if drawn := r.Tally.Wins(sim.NoWinner).Rate(); drawn >= manyDraws {
		said = append(said, sim.T("Nobody wins %s of games.", "另有 %s 的对局无人获胜。").With(d.Percent(drawn)))
	}
	return Sentences(said...)
}

// These bound the verdict's words. A lead is over an equal share of the games that somebody won.
const (
	slightLead = 0.05
	strongLead = 0.15
	manyDraws  = 0.05
)

// favours returns the sentence for the leader's name and record. It says "strongly" only if the whole interval does.
func favours(r *sim.Result, leader standing) sim.Text {
	decided := sim.Share{Count: leader.Wins.Count, Of: r.Tally.Games - r.Tally.Wins(sim.NoWinner).Count}
	switch low, high := decided.Interval(); {
	case high < EqualShare(r.Setup)+slightLead:
		return sim.T("This setup slightly favours the %s, who win %s.", "这个配置对%s略微有利，%s。")
	case low > EqualShare(r.Setup)+strongLead:
		return sim.T("This setup strongly favours the %s, who win %s.", "这个配置明显偏向%s，%s。")
	}
	return sim.T("This setup favours the %s, who win %s.", "这个配置对%s有利，%s。")
}

func (d Decimals) againstEqualShare(rate, equal float64) sim.Text {
	gap := d.Round(rate) - d.Round(equal)
	phrase := sim.T("%s of games, %s points above an equal share (%s)", "胜率 %[1]s，比均等胜率（%[3]s）高 %[2]s 个百分点")
	if gap < 0 {
		phrase, gap = sim.T("%s of games, %s points below an equal share (%s)", "胜率 %[1]s，比均等胜率（%[3]s）低 %[2]s 个百分点"), -gap
	}
	return phrase.With(d.Percent(rate), d.Points(gap), d.Percent(equal))
}

// UnfinishedWarnings warns, once for all the results, of games that were given up.
func UnfinishedWarnings(results []sim.Result) []sim.Text {
	var unfinished, games int64
	for i := range results {
		games, unfinished = games+results[i].Tally.Games, unfinished+results[i].Unfinished().Count
	}
	if unfinished == 0 {
		return nil
	}
	return []sim.Text{sim.T("%s of %s did not finish in %d days; nobody is counted as winning those",
		"%[2]s中有 %[1]s 局在 %[3]d 天内未能结束，按无人获胜计").With(Count(unfinished), Games(games), sim.MaxDays)}
}

// LeaderOf returns the faction with the most wins, and whether its lead is more than luck.
func LeaderOf(r *sim.Result) (standing, bool) {
	ranked := standings(r)
	return ranked[0], len(ranked) == 1 || ranked[0].beats(ranked[1])
}

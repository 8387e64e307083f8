package solve

import (
	"github.com/bansha/bansha/reports/internal/chart"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/sim"
)

// chart draws the payoff table over the gains round by round.
func (s Solution) chart(partial bool) chart.Chart {
	title := words.Labelled(sim.T("Strategy against strategy", "各打法对阵的胜率"), words.Name(s.Setup))
	if partial {
		title = words.Labelled(sim.T("Partial result", "部分结果"), words.Name(s.Setup))
	}
	var maps []chart.Map
	var courses []chart.Course
	for i, d := range s.duels() {
		maps = append(maps, s.heatMap(d))
		course := chart.Course{Faction: d.own, Name: s.faction(d.own).Name}
		for r := range s.Rounds {
			course.Gains = append(course.Gains, chart.Estimate(s.Rounds[r].Deviations[i].Gain))
		}
		courses = append(courses, course)
	}
	caption := s.explainingDuels(sim.T("● is played at the equilibrium. The report lists the dials of each #.",
		"● 是均衡中用到的打法。各 # 的参数见报告正文。"))
	return chart.Atlas(title, caption, words.EqualShare(s.Setup), maps...).Above(chart.Gains(
		sim.T("What each side could gain by changing strategy", "各方改变打法能多得的胜率"),
		sim.T("Round 0 tests the scenario's own bots. The answer is round %d.", "第 0 轮检验方案原有的机器人。结果取自第 %d 轮。").With(s.Chosen),
		s.Tolerance, courses...))
}

func (s Solution) heatMap(d duel) chart.Map {
	curve := chart.Curve{Faction: d.own, Name: s.faction(d.own).Name}
	for i := range s.Matchups.Strategies[d.own] {
		for _, rate := range s.Matchups.Versus(d.own, i, d.rival) {
			const parts = 1e6 // a cell may blend several pairings, and so has no count of games
			curve.Wins = append(curve.Wins, sim.Share{Count: int64(parts * rate), Of: parts})
		}
	}
	return chart.Map{Rows: s.side(d.own), Columns: s.side(d.rival), Curve: curve}
}

func (s Solution) side(faction sim.Faction) chart.Side {
	labels := s.labels(faction)
	for i, share := range s.Matchups.Shares[faction] {
		if share > 0 {
			labels[i] = sim.Verbatim("●%s").With(labels[i])
		}
	}
	return chart.Side{Name: s.faction(faction).Name, Labels: labels}
}

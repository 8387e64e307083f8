// Package fit words what a forum's past results say of its reads.
package fit

import (
	"math"

	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/fit"
)

// Report reports the reads, how sure they are, and whether they explain the results. So many games had no winner.
func Report(e fit.Estimate, undecided int64) reports.Report {
	r := report{e}
	d := doc.Document{doc.Title(sim.T("How well this forum reads people", "本论坛的抿人准度"))}
	d.Add(doc.Highlight(r.answer()), doc.Paragraph(words.Sentences(r.doubt(), r.againstGuessing())))
	d.Add(doc.Paragraph(words.Sentences(r.scale(), r.advice())))
	for _, sample := range e.Samples {
		d.Add(words.Warnings(sample.Setup)...)
	}
	d.Add(doc.Heading(sim.T("People beside the forecast", "真实战绩与预测")), r.table())
	d.Add(doc.Heading(sim.T("What was played", "模拟设置")), doc.Paragraph(r.method(undecided)))
	return reports.Report{Document: d, Records: r.records(), JSON: r.json(undecided), Warnings: words.UnfinishedWarnings(e.Forecasts)}
}

type report struct{ fit.Estimate }

const points, tenths = words.Decimals(0), words.Decimals(1)

// tellsLittle reports whether the interval covers most of the scale.
func (r report) tellsLittle() bool { return r.High-r.Low > (sim.MostReads-sim.NoReads)/2 }

func (r report) answer() sim.Text {
	reads, low, high := points.Percent(r.Reads), points.Percent(r.Low), points.Percent(r.High)
	switch {
	case !r.Fits:
		return sim.T("No value of the reads fits these results. The nearest is %s.", "没有哪个抿人准度能解释这些战绩，最接近的是 %s。").With(reads)
	case r.tellsLittle():
		return sim.T("%s cannot tell yet: the reads could be anything from %s to %s, and %s fits best.",
			"只有 %s，还看不出来：抿人准度从 %s 到 %s 都有可能，最吻合的是 %s。").With(words.Games(r.Games()), low, high, reads)
	}
	return sim.T("Its reads are about %s, and very likely from %s to %s, going by %s.",
		"抿人准度约为 %s，多半在 %s 到 %s 之间（依据 %s）。").With(reads, low, high, words.Games(r.Games()))
}

func (r report) doubt() sim.Text {
	switch {
	case !r.Fits && r.Reads == sim.NoReads:
		return sim.T("The hidden teams won more often than they would at a table that reads nobody.", "即使全桌都不会抿人，隐藏阵营也不该赢这么多。")
	case !r.Fits && r.Reads == sim.MostReads:
		return sim.T("The hidden teams won less often than they would against the best of readers.", "即使全桌都极会抿人，隐藏阵营也不该输这么多。")
	case !r.Fits:
		return sim.T("At every value, some scenario is further from its forecast than luck explains.", "无论取哪个值，总有方案的战绩和预测差得太远，无法用运气解释。")
	case r.ToHalve == 0:
		return sim.T("More games of the same scenarios would not halve that range.", "同样的方案再玩多少局，也很难把这个范围缩小一半。")
	}
	return sim.T("About %s more games would halve that range.", "大约再玩 %s 局，这个范围可以缩小一半。").With(words.Count(roughly(r.ToHalve)))
}

// roughly rounds up to two figures.
func roughly(n int64) int64 {
	unit := int64(math.Pow10(max(0, int(math.Log10(float64(n)))-1)))
	return (n + unit - 1) / unit * unit
}

func (r report) againstGuessing() sim.Text {
	verdict := map[fit.Standing]sim.Text{
		fit.BetterThanGuessing: sim.T("The forecasts do better than plain guessing", "预测比瞎猜准"),
		fit.LikeGuessing:       sim.T("On these games the forecasts do no better than plain guessing", "就这些对局而言，预测并不比瞎猜准"),
		fit.WorseThanGuessing:  sim.T("The forecasts do worse than plain guessing", "预测还不如瞎猜准"),
	}[r.Standing]
	return sim.T("%s: they gave the side that won a chance of %s on average, where equal shares give %s.",
		"%s：预测给实际胜方的获胜机会平均是 %s，而按各方机会均等来猜是 %s。").With(verdict, tenths.Percent(r.Chance), tenths.Percent(r.Guess))
}

// scale places the reads among the crowds'.
func (r report) scale() sim.Text {
	marks := []sim.Text{sim.T("no reads at all 50%", "完全不会抿人 50%")}
	for _, crowd := range r.Samples[0].Setup.Crowds() {
		marks = append(marks, sim.Verbatim("%s %s").With(crowd.Term, points.Percent(crowd.Reads)))
	}
	return sim.T("For comparison: %s.", "作为参照：%s。").With(sim.List(marks...))
}

func (r report) advice() sim.Text {
	reads, setup := points.Percent(r.Reads), r.Samples[0].Setup
	switch {
	case !r.Fits:
		return sim.T("Check that the scenarios have the rules that were really played, or try another --crowd. Until a value fits, trust these results over a forecast.",
			"请核对方案是否与实际玩的规则一致，或用 --crowd 换一类玩家再试。在找到吻合的值之前，真实战绩比预测更可信。")
	case r.tellsLittle():
		return sim.T("For now, choose the crowd that is most like your players.", "眼下请直接选用最像你们的那一类玩家。")
	case setup.HasCrowdsBots():
		return sim.T("To forecast for this forum, give a scenario `crowd: %s` and `table: {reads: %s}`.",
			"要为本论坛做预测，请在方案里写上 `crowd: %s` 和 `table: {reads: %s}`。").With(setup.Crowd().Key, reads)
	}
	return sim.T("To forecast for this forum, give a scenario the same bots and `table: {reads: %s}`.",
		"要为本论坛做预测，请在方案里使用同样的机器人，并写上 `table: {reads: %s}`。").With(reads)
}

func (r report) table() doc.Table {
	t := doc.Table{Columns: []doc.Column{
		doc.Words(sim.T("Scenario", "方案")), doc.Numbers(sim.T("Games", "局数")), doc.Words(sim.T("Faction", "阵营")),
		doc.Numbers(sim.T("Won", "实际胜率")), doc.Numbers(sim.T("95% interval", "95% 置信区间")), doc.Numbers(sim.T("Forecast", "预测")),
	}}
	for i, sample := range r.Samples {
		name, games, tally := words.Name(sample.Setup), words.Count(sample.Games()), &r.Forecasts[i].Tally
		for _, faction := range sample.Setup.Contenders() {
			forecast := sim.Share{Count: tally.Wins(faction).Count, Of: tally.Games - tally.Wins(sim.NoWinner).Count}
			t.Add(name, games, sample.Setup.Game().Factions[faction].Name, points.Rate(sample.Won(faction)), points.Interval(sample.Won(faction)), points.Rate(forecast))
			name, games = sim.Text{}, sim.Text{}
		}
	}
	return t
}

func (r report) method(undecided int64) sim.Text {
	said := []sim.Text{sim.T("Each scenario was played at reads from 50%% to 90%%, in place of its own, with %s at each value. Bots: %s.",
		"每个方案都用 50%% 到 90%% 的抿人准度（代替方案原有的值）各模拟了 %s。所用机器人：%s。").With(words.GamesOfEach(r.Forecasts), r.bots())}
	if undecided > 0 {
		said = append(said, sim.T("Left out, for having no winner: %s.", "没有分出胜负、未计入的对局：%s。").With(words.Games(undecided)))
	}
	return words.Sentences(said...)
}

func (r report) bots() sim.Text {
	first := words.LineUp(r.Samples[0].Setup)
	for _, sample := range r.Samples {
		if words.LineUp(sample.Setup) != first {
			return sim.T("each scenario's own", "各方案自己的设置")
		}
	}
	return first
}

package rulings

import (
	"github.com/bansha/bansha/reports/internal/chart"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/rulings"
	"github.com/bansha/bansha/sim/study/stats"
)

// Tornado draws at most so many changes, the largest.
func (r *Effects) Tornado(most int) chart.Chart {
	title := sim.T("How far each change moves the win rates", "每项改动对胜率的影响")
	if r.partial {
		title = words.Aside(title, sim.T("partial result", "部分结果"))
	}
	var factions []sim.Text
	for _, faction := range r.Base.Setup.Contenders() {
		factions = append(factions, words.Aside(r.game().Factions[faction].Name, sim.T("now %s", "现为 %s").With(r.Rate(r.Base.Tally.Wins(faction)))))
	}
	shown, note := r.plotted()
	if len(shown) > most {
		note = sim.T("These are the largest %d of the %d changes with a detectable effect.", "看得出影响的改动共 %[2]d 项，图中是最大的 %[1]d 项。").With(most, len(shown))
		shown = shown[:most]
	}
	swings := make([]chart.Swing, len(shown))
	var drawn []sim.Result
	for i, e := range shown {
		drawn = append(drawn, e.Result)
		swings[i].Change = words.Tweak(e.Tweak)
		for _, faction := range r.Base.Setup.Contenders() {
			d := e.Wins[faction]
			swings[i].Shifts = append(swings[i].Shifts, chart.Shift{Value: d.Value, Low: d.Low, High: d.High, Figure: r.Signed(d.Value)})
		}
	}
	caption := sim.Verbatim(" · ").Join(words.Name(r.Base.Setup), words.Bots(r.Base.Setup), sim.T("%s a row", "每行 %s").With(words.GamesOfEach(drawn)))
	return chart.Tornado(title, caption, note, factions, swings)
}

// plotted returns the effects to draw, and a note on the rest.
func (r *Effects) plotted() ([]rulings.Effect, sim.Text) {
	switch detected, tried := r.With(stats.Detected), r.tried(); len(detected) {
	case len(tried):
		return detected, sim.T("Changes tried: %d.", "共试了 %d 项改动。").With(len(tried))
	case 0:
		const few = 5
		return tried[:min(few, len(tried))], sim.T("No change has a detectable effect. These are the largest, and every whisker crosses zero.",
			"没有一项改动看得出影响。图中是变化最大的几项，误差线都跨过了零。")
	default:
		return detected, sim.T("Left out, with no detectable effect: %d of the %d changes tried.", "试过的 %[2]d 项改动中，有 %[1]d 项看不出影响，未画出。").
			With(len(tried)-len(detected), len(tried))
	}
}

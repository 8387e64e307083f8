package reports

import (
	"github.com/bansha/bansha/reports/internal/chart"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study"
)

// tornado draws at most so many changes, the largest.
func (r *rulings) tornado(most int) chart.Chart {
	title := sim.T("How far each change moves the win rates", "每项改动对胜率的影响")
	if r.partial {
		title = aside(title, sim.T("partial result", "部分结果"))
	}
	caption := sim.Verbatim(" · ").Join(nameOf(r.Base.Setup), describeBots(r.Base.Setup), gameCount(r.Base.Tally.Games))
	var factions []sim.Text
	for faction, term := range r.game().Factions {
		factions = append(factions, aside(term.Name, sim.T("now %s", "现为 %s").With(r.rate(r.Base.Tally.Wins(sim.Faction(faction))))))
	}
	shown, note := r.plotted()
	if len(shown) > most {
		note = sim.T("These are the largest %d of the %d changes with a detectable effect.", "看得出影响的改动共 %[2]d 项，图中是最大的 %[1]d 项。").With(most, len(shown))
		shown = shown[:most]
	}
	swings := make([]chart.Swing, len(shown))
	for i, e := range shown {
		swings[i].Change = describeTweak(e.Tweak)
		for _, d := range e.Wins {
			swings[i].Shifts = append(swings[i].Shifts, chart.Shift{Value: d.Value, Low: d.Low, High: d.High, Figure: r.signed(d.Value)})
		}
	}
	return chart.Tornado(title, caption, note, factions, swings)
}

// plotted returns the effects to draw, and a note on the rest.
func (r *rulings) plotted() ([]study.Effect, sim.Text) {
	switch detected, tried := r.With(study.Detected), r.tried(); len(detected) {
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

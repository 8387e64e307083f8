package chart

import (
	"math"
	"strconv"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg/draw"

	"github.com/bansha/bansha/sim"
)

// A Course is what one faction could gain in each round of a search, as a fraction.
type Course struct {
	Faction sim.Faction
	Name    sim.Text
	Gains   []Estimate
}

// Gains returns a chart of courses, over rounds from 0, against the gain that is too small to matter.
func Gains(title, caption sim.Text, tolerance float64, courses ...Course) Chart {
	rounds, least, most := Scale{}, 0.0, tolerance
	for _, course := range courses {
		for round, gain := range course.Gains {
			least, most = min(least, gain.Low), max(most, gain.High)
			if round == len(rounds.Values) {
				rounds.Values, rounds.Labels = append(rounds.Values, float64(round)), append(rounds.Labels, sim.Verbatim(strconv.Itoa(round)))
			}
		}
	}
	return Chart{height: 300, draw: func(c draw.Canvas, lang sim.Lang) {
		c = drawHeading(c, say(title, lang), say(caption, lang))
		var key []swatch
		p := newPlot("")
		p.Add(guides{tolerance})
		for i, course := range courses {
			key = append(key, swatch{colour: factionColours[course.Faction], name: say(course.Name, lang)})
			const apart = 0.012 // of the axis, so that whiskers do not hide each other
			p.Add(course.plotters((float64(i) - float64(len(courses)-1)/2) * apart * float64(len(rounds.Values)))...)
		}
		c = drawSwatches(c, key, say(sim.T("whiskers: 95% interval; dashed: tolerance", "误差线：95% 置信区间；虚线：容差"), lang))
		pad := float64(len(rounds.Values)) / 15
		p.X.Min, p.X.Max = -pad, float64(len(rounds.Values)-1)+pad
		p.X.Tick.Marker = rounds.ticks((p.X.Max-p.X.Min)/float64(plotRoom(c)), lang)
		p.X.Label.Text = say(sim.T("Round", "轮次"), lang)
		p.Y.Min, p.Y.Max, p.Y.Tick.Marker = least, most+(most-least)/10, plot.TickerFunc(pointTicks)
		p.Y.Label.Text = say(sim.T("Points of win rate", "胜率（百分点）"), lang)
		p.Draw(c)
	}}
}

// plotters returns a whisker for each round and a line through them. Bands would all overlap around zero.
func (c Course) plotters(shift float64) (plotters []plot.Plotter) {
	line := curvePlotter{faction: c.Faction}
	for round, gain := range c.Gains {
		at := float64(round) + shift
		line.at, line.estimates = append(line.at, at), append(line.estimates, &Estimate{gain.Value, gain.Value, gain.Value})
		plotters = append(plotters, curvePlotter{c.Faction, []float64{at}, []*Estimate{&gain}})
	}
	return append(plotters, line)
}

// pointTicks marks a range of fractions at a few round numbers of percentage points.
func pointTicks(from, to float64) (ticks []plot.Tick) {
	const mostTicks = 6
	step := math.Pow10(int(math.Floor(math.Log10((to - from) / mostTicks))))
	for _, factor := range []float64{2, 2.5, 2} { // 1, 2, 5, 10
		if (to-from)/step > mostTicks {
			step *= factor
		}
	}
	for i := int(math.Ceil(from / step)); float64(i)*step <= to; i++ {
		at := float64(i) * step
		ticks = append(ticks, plot.Tick{Value: at, Label: strconv.FormatFloat(100*at, 'g', 6, 64)})
	}
	return ticks
}

// Above returns one picture of c over another chart.
func (c Chart) Above(other Chart) Chart {
	return Chart{height: c.height + other.height, draw: func(page draw.Canvas, lang sim.Lang) {
		c.draw(draw.Crop(page, 0, 0, other.height, 0), lang)
		other.draw(below(page, c.height), lang)
	}}
}

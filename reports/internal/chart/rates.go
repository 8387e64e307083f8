package chart

import (
	"fmt"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/bansha/bansha/sim"
)

// A Group is the win rates of one setup.
type Group struct {
	Caption    sim.Text
	EqualShare float64
	Bars       []Bar
}

// A Bar is one faction's win rate.
type Bar struct {
	Faction sim.Faction
	Name    sim.Text
	Wins    sim.Share
	Figures sim.Text // the rate and its interval, in print
}

const rowHeight vg.Length = 26

// Rates returns a chart of bars with whiskers, each group's against its equal share.
func Rates(title sim.Text, groups ...Group) Chart {
	rows := 0
	for _, group := range groups {
		rows += 1 + len(group.Bars)
	}
	const titleAndAxis = 110
	return Chart{height: titleAndAxis + rowHeight*vg.Length(rows), draw: func(c draw.Canvas, lang sim.Lang) {
		p := newPlot(say(title, lang))
		var names plot.ConstantTicks
		y := 0.0
		for _, group := range groups {
			p.Add(groupPlotter{group, y, c.Max.X, lang})
			for _, bar := range group.Bars {
				y--
				names = append(names, plot.Tick{Value: y, Label: say(bar.Name, lang)})
			}
			y--
		}
		p.Y.Min, p.Y.Max, p.Y.Tick.Marker = y+0.5, 0.5, names
		p.Y.Width, p.Y.Tick.Length = 0, 0
		p.X.Min, p.X.Max, p.X.Tick.Marker = 0, 1, percentTicks()
		p.X.Label.Text = axisLabel(say(sim.T("Share of games won (whiskers: 95% interval; dashed line: equal share)",
			"胜率（误差线：95% 置信区间；虚线：均等胜率）"), lang), plotRoom(c))
		p.Draw(c)
	}}
}

func percentTicks() (ticks plot.ConstantTicks) {
	for percent := 0; percent <= 100; percent += 25 {
		ticks = append(ticks, plot.Tick{Value: float64(percent) / 100, Label: fmt.Sprintf("%d%%", percent)})
	}
	return ticks
}

// A groupPlotter draws a group's caption at top, and its bars at each whole number below.
type groupPlotter struct {
	Group
	top   float64
	right vg.Length // of the page
	lang  sim.Lang
}

// figuresGap parts the printed figures from the end of the axis. Out there, no bar or line can cover them.
const figuresGap vg.Length = 10

// Plot implements [plot.Plotter].
func (g groupPlotter) Plot(c draw.Canvas, p *plot.Plot) {
	x, y := p.Transforms(&c)
	style := textStyle(labelSize)
	c.FillText(style, vg.Point{X: x(0), Y: y(g.top - 0.1)}, fit(say(g.Caption, g.lang), labelSize, g.right-x(0)))
	line := draw.LineStyle{Color: ink, Width: 1}
	const half, whisker = rowHeight * 0.34, rowHeight * 0.16
	for i, bar := range g.Bars {
		at := y(g.top - 1 - float64(i))
		band := func(to float64) []vg.Point {
			return []vg.Point{{X: x(0), Y: at - half}, {X: x(to), Y: at - half}, {X: x(to), Y: at + half}, {X: x(0), Y: at + half}}
		}
		c.FillPolygon(mist, band(1))
		c.FillPolygon(factionColours[bar.Faction], band(bar.Wins.Rate()))
		low, high := bar.Wins.Interval()
		c.StrokeLine2(line, x(low), at, x(high), at)
		c.StrokeLine2(line, x(low), at-whisker, x(low), at+whisker)
		c.StrokeLine2(line, x(high), at-whisker, x(high), at+whisker)
		c.FillText(style, vg.Point{X: x(1) + figuresGap, Y: at + style.FontExtents().Descent}, say(bar.Figures, g.lang))
	}
	line.Dashes = []vg.Length{3, 2}
	c.StrokeLine2(line, x(g.EqualShare), y(g.top-0.5), x(g.EqualShare), y(g.top-0.5-float64(len(g.Bars))))
}

// GlyphBoxes implements [plot.GlyphBoxer], to make room for the printed figures.
func (g groupPlotter) GlyphBoxes(*plot.Plot) (boxes []plot.GlyphBox) {
	for _, bar := range g.Bars {
		room := figuresGap + textStyle(labelSize).Width(say(bar.Figures, g.lang))
		boxes = append(boxes, plot.GlyphBox{X: 1, Y: 0.5, Rectangle: vg.Rectangle{Max: vg.Point{X: room, Y: 1}}})
	}
	return boxes
}

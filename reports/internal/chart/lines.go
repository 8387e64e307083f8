package chart

import (
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/bansha/bansha/sim"
)

// A Curve is one faction's win rate at each value of a setting. A share of no games leaves a gap.
type Curve struct {
	Faction sim.Faction
	Name    sim.Text
	Wins    []sim.Share
}

// An Estimate is a figure and its 95% interval.
type Estimate struct{ Value, Low, High float64 }

func (c Curve) estimates() []*Estimate {
	estimates := make([]*Estimate, len(c.Wins))
	for i, wins := range c.Wins {
		if wins.Of > 0 {
			low, high := wins.Interval()
			estimates[i] = &Estimate{wins.Rate(), low, high}
		}
	}
	return estimates
}

// A Scale is the values of a setting, in rising order.
type Scale struct {
	Name   sim.Text
	Values []float64
	Labels []sim.Text
}

// Lines returns a chart of curves, each in the band of its 95% interval.
func Lines(title, caption sim.Text, scale Scale, equalShare float64, curves ...Curve) Chart {
	return Chart{height: 380, draw: func(c draw.Canvas, lang sim.Lang) {
		c = drawHeading(c, say(title, lang), say(caption, lang))
		var key []swatch
		p := newPlot("")
		p.Add(guides{equalShare})
		for _, curve := range curves {
			key = append(key, swatch{colour: factionColours[curve.Faction], name: say(curve.Name, lang)})
			p.Add(curvePlotter{curve.Faction, scale.Values, curve.estimates()})
		}
		c = drawSwatches(c, key, say(sim.T("band: 95% interval; dashed: equal share", "色带：95% 置信区间；虚线：均等胜率"), lang))
		first, last := scale.Values[0], scale.Values[len(scale.Values)-1]
		pad := (last - first) / 30
		if pad == 0 {
			pad = 1
		}
		p.X.Min, p.X.Max = first-pad, last+pad
		p.X.Tick.Marker = scale.ticks((p.X.Max-p.X.Min)/float64(plotRoom(c)), lang)
		p.X.Label.Text = fit(say(scale.Name, lang), labelSize, plotRoom(c))
		p.Y.Min, p.Y.Max, p.Y.Tick.Marker = 0, 1, percentTicks()
		p.Y.Label.Text = say(sim.T("Share of games won", "胜率"), lang)
		p.Draw(c)
	}}
}

// ticks labels as many values as have room, given how much of the scale one point of the page covers.
func (s Scale) ticks(perPoint float64, lang sim.Lang) (ticks plot.ConstantTicks) {
	var labels []string
	for _, label := range s.Labels {
		labels = append(labels, say(label, lang))
	}
	room, free := float64(widest(labels)+8)*perPoint, math.Inf(-1)
	for i, value := range s.Values {
		if value >= free {
			ticks, free = append(ticks, plot.Tick{Value: value, Label: labels[i]}), value+room
		}
	}
	return ticks
}

// gridLines draws a faint line at each tick.
type gridLines struct{}

// Plot implements [plot.Plotter].
func (gridLines) Plot(c draw.Canvas, p *plot.Plot) {
	_, y := p.Transforms(&c)
	for _, tick := range p.Y.Tick.Marker.Ticks(p.Y.Min, p.Y.Max) {
		c.StrokeLine2(draw.LineStyle{Color: mist, Width: 1}, c.Min.X, y(tick.Value), c.Max.X, y(tick.Value))
	}
}

// guides adds to the grid a dashed line at a level to compare with.
type guides struct{ level float64 }

// Plot implements [plot.Plotter].
func (g guides) Plot(c draw.Canvas, p *plot.Plot) {
	gridLines{}.Plot(c, p)
	_, y := p.Transforms(&c)
	c.StrokeLine2(dashed(ink), c.Min.X, y(g.level), c.Max.X, y(g.level))
}

type curvePlotter struct {
	faction   sim.Faction
	at        []float64
	estimates []*Estimate // nil for a gap
}

// Plot implements [plot.Plotter].
func (l curvePlotter) Plot(c draw.Canvas, p *plot.Plot) {
	const mostDots = 40
	x, y := p.Transforms(&c)
	colour := factionColours[l.faction]
	var line, lows, highs []vg.Point
	endStretch := func() {
		if len(line) == 1 { // a lone point has no line, and a whisker for a band
			c.StrokeLines(draw.LineStyle{Color: colour, Width: 1}, []vg.Point{lows[0], highs[0]})
		} else if len(line) > 1 {
			slices.Reverse(highs)
			c.FillPolygon(translucent(colour), slices.Concat(lows, highs))
			c.StrokeLines(draw.LineStyle{Color: colour, Width: 1.5}, line)
		}
		if len(line) == 1 || len(l.at) <= mostDots {
			for _, point := range line {
				c.DrawGlyph(dot(colour, 2.5), point)
			}
		}
		line, lows, highs = nil, nil, nil
	}
	for i, e := range l.estimates {
		if e == nil {
			endStretch()
			continue
		}
		at := func(rate float64) vg.Point { return vg.Point{X: x(l.at[i]), Y: y(rate)} }
		line, lows, highs = append(line, at(e.Value)), append(lows, at(e.Low)), append(highs, at(e.High))
	}
	endStretch()
}

func translucent(c color.Color) color.Color {
	faint := color.NRGBAModel.Convert(c).(color.NRGBA)
	faint.A = 0x48
	return faint
}

package chart

import (
	"fmt"
	"image/color"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/bansha/bansha/sim"
)

// Histogram returns a column for each value of the scale, in which the curves' shares are stacked.
func Histogram(title, caption sim.Text, scale Scale, stacked ...Curve) Chart {
	return Chart{height: 290, draw: func(c draw.Canvas, lang sim.Lang) {
		var key []swatch
		for _, curve := range stacked {
			key = append(key, swatch{colour: factionColours[curve.Faction], name: say(curve.Name, lang)})
		}
		c = drawSwatches(drawHeading(c, say(title, lang), say(caption, lang)), key, "")
		tallest := 0.01
		for i := range scale.Values {
			height := 0.0
			for _, curve := range stacked {
				height += curve.Wins[i].Rate()
			}
			tallest = max(tallest, height)
		}
		p := dayPlot(c, scale, sim.T("Share of games", "对局占比"), lang)
		p.Y.Max, p.Y.Tick.Marker = min(1, 1.15*tallest), plot.TickerFunc(shareTicks)
		p.Add(columnPlotter{scale.Values, stacked})
		p.Draw(c)
	}}
}

func shareTicks(from, to float64) []plot.Tick {
	ticks := pointTicks(from, to)
	for i := range ticks {
		ticks[i].Label = fmt.Sprint(ticks[i].Label, "%")
	}
	return ticks
}

// dayPlot returns a plot of shares, from 0% to 100%, over whole numbers of days.
func dayPlot(c draw.Canvas, days Scale, shares sim.Text, lang sim.Lang) *plot.Plot {
	p := newPlot("")
	p.Add(gridLines{})
	p.X.Min, p.X.Max = days.Values[0]-0.5, days.Values[len(days.Values)-1]+0.5
	p.X.Tick.Marker = days.ticks((p.X.Max-p.X.Min)/float64(plotRoom(c)), lang)
	p.Y.Min, p.Y.Max, p.Y.Tick.Marker = 0, 1, percentTicks()
	p.X.Label.Text, p.Y.Label.Text = say(days.Name, lang), say(shares, lang)
	return p
}

type columnPlotter struct {
	at      []float64
	stacked []Curve
}

// Plot implements [plot.Plotter].
func (s columnPlotter) Plot(c draw.Canvas, p *plot.Plot) {
	x, y := p.Transforms(&c)
	half := min(28, 0.4*(x(1)-x(0)))
	for i, at := range s.at {
		floor := 0.0
		for _, curve := range s.stacked {
			top := floor + curve.Wins[i].Rate()
			fillBox(c, factionColours[curve.Faction], x(at)-half, y(floor), x(at)+half, y(top))
			floor = top
		}
	}
}

// Survival returns a line for each role, in its faction's colour. Roles of one faction differ in marks and dashes.
func Survival(title, caption sim.Text, days Scale, roles ...Curve) Chart {
	dashes := [...][]vg.Length{nil, {5, 3}, {1.5, 2.5}, {8, 3}}
	shapes := [...]draw.GlyphDrawer{draw.CircleGlyph{}, draw.BoxGlyph{}, draw.PyramidGlyph{}, draw.CrossGlyph{}}
	return Chart{height: 300, draw: func(c draw.Canvas, lang sim.Lang) {
		var key []swatch
		var lines []plot.Plotter
		kin := map[sim.Faction]int{}
		for _, role := range roles {
			mark := swatch{factionColours[role.Faction], say(role.Name, lang), shapes[kin[role.Faction]%len(shapes)]}
			key, lines = append(key, mark), append(lines, markedLine{mark, dashes[kin[role.Faction]%len(dashes)], days.Values, role.Wins})
			kin[role.Faction]++
		}
		c = drawSwatches(drawHeading(c, say(title, lang), say(caption, lang)), key, "")
		p := dayPlot(c, days, sim.T("Still in", "存活比例"), lang)
		p.Add(lines...)
		p.Draw(c)
	}}
}

type markedLine struct {
	swatch
	dashes []vg.Length
	at     []float64
	shares []sim.Share
}

// Plot implements [plot.Plotter].
func (l markedLine) Plot(c draw.Canvas, p *plot.Plot) {
	x, y := p.Transforms(&c)
	var line []vg.Point
	for i, share := range l.shares {
		line = append(line, vg.Point{X: x(l.at[i]), Y: y(share.Rate())})
	}
	c.StrokeLines(draw.LineStyle{Color: l.colour, Width: 1.5, Dashes: l.dashes}, line)
	for _, point := range line {
		drawMark(c, l.shape, l.colour, point)
	}
}

func drawMark(c draw.Canvas, shape draw.GlyphDrawer, colour color.Color, at vg.Point) {
	c.DrawGlyphNoClip(draw.GlyphStyle{Color: colour, Radius: 3.5, Shape: shape}, at)
}

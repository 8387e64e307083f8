package chart

import (
	"fmt"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/bansha/bansha/sim"
)

// A Swing is how far one change moves each faction's win rate.
type Swing struct {
	Change sim.Text
	Shifts []Shift // by faction
}

// A Shift is a difference between two rates, with its interval.
type Shift struct {
	Value, Low, High float64
	Figure           sim.Text // the value, in print
}

const (
	changeShare           = 0.42 // of the width, for the column that names the changes
	changeLines           = 3    // on a wide page
	shiftSize   vg.Length = 8
	shiftHeight vg.Length = 10
	shiftGap    vg.Length = 3 // between a whisker and its figure
)

// Tornado returns a chart of bars to either side of no change, a row for each swing. The factions' names make its
// legend, and the note stands under it.
func Tornado(title, caption, note sim.Text, factions []sim.Text, swings []Swing) Chart {
	const axisHeight = 42
	rows := max(1, len(swings))
	rowsHeight := vg.Length(rows) * (max(shiftHeight*vg.Length(len(factions)), changeLines*smallLeading) + 6)
	height := 2*margin + headingHeight + swatchHeight + rowsHeight + axisHeight + lineHeight
	return Chart{height: height, narrowExtra: vg.Length(rows)*smallLeading + 2*lineHeight, draw: func(c draw.Canvas, lang sim.Lang) {
		var key []swatch
		for faction, name := range factions {
			key = append(key, swatch{colour: factionColours[faction], name: say(name, lang)})
		}
		c = drawSwatches(drawHeading(c, say(title, lang), say(caption, lang)), key, "")
		writeLines(c, wrap(say(note, lang), smallSize, c.Size().X, 2), text.XLeft, c.Min.X, c.Min.Y+smallSize/2)

		changeWidth := changeShare * c.Size().X
		p := newPlot("")
		p.Add(swingPlotter{swings, c.Min.X, c.Max.X, changeWidth, lang})
		p.HideY()
		p.Y.Min, p.Y.Max, p.X.Padding = -float64(rows), 0, 0
		p.X.Min, p.X.Max, p.X.Tick.Marker = swingAxis(swings, c.Size().X-changeWidth)
		p.X.Label.Text = axisLabel(say(sim.T("Change in win rate, in points (whiskers: 95% interval)", "胜率变化，百分点（误差线：95% 置信区间）"), lang), c.Size().X-changeWidth)
		p.Draw(draw.Crop(c, changeWidth, 0, lineHeight, 0))
	}}
}

// swingAxis returns an axis, even about zero, that holds every interval, with as many ticks as have room.
func swingAxis(swings []Swing, room vg.Length) (from, to float64, ticks plot.ConstantTicks) {
	reach := 0.0
	for _, swing := range swings {
		for _, shift := range swing.Shifts {
			reach = max(reach, -shift.Low, shift.High)
		}
	}
	if reach == 0 {
		reach = 0.01
	}
	step := math.Pow10(int(math.Floor(math.Log10(reach))))
	const figures, tickRoom = 60, 30 // the figures stand beyond both ends
	stepsEachSide := min(4, 1+math.Floor(float64(room-figures)/2/tickRoom))
	for _, times := range []float64{0.5, 1, 2, 5} {
		if reach < stepsEachSide*times*step {
			step *= times
			break
		}
	}
	for i := -math.Floor(reach / step); i*step <= reach; i++ {
		label := fmt.Sprintf("%+.3g", 100*i*step)
		if i == 0 {
			label = "0"
		}
		ticks = append(ticks, plot.Tick{Value: i * step, Label: label})
	}
	return -reach, reach, ticks
}

// A swingPlotter draws each swing in a row of height 1, from 0 down, across the page from left to right.
type swingPlotter struct {
	swings      []Swing
	left, right vg.Length
	changeWidth vg.Length
	lang        sim.Lang
}

// Plot implements [plot.Plotter].
func (s swingPlotter) Plot(c draw.Canvas, p *plot.Plot) {
	x, y := p.Transforms(&c)
	line := draw.LineStyle{Color: ink, Width: 0.75}
	for i, swing := range s.swings {
		top := -float64(i)
		if i%2 == 0 {
			fillBox(c, mist, s.left, y(top-1), s.right, y(top))
		}
		const inset = 4
		change := wrap(say(swing.Change, s.lang), smallSize, s.changeWidth-2*inset, int((y(0)-y(-1))/smallLeading))
		writeLines(c, change, text.XLeft, s.left+inset, y(top-0.5))
		for faction, shift := range swing.Shifts {
			const half = (shiftHeight - 1) / 2
			at := y(top-0.5) + stacked(faction, len(swing.Shifts), shiftHeight)
			fillBox(c, factionColours[faction], x(0), at-half, x(shift.Value), at+half)
			c.StrokeLine2(line, x(shift.Low), at, x(shift.High), at)
			if figure := say(shift.Figure, s.lang); shift.Value < 0 {
				write(c, figure, shiftSize, text.XRight, x(shift.Low)-shiftGap, at)
			} else {
				write(c, figure, shiftSize, text.XLeft, x(shift.High)+shiftGap, at)
			}
		}
	}
	c.StrokeLine2(line, x(0), y(p.Y.Max), x(0), y(p.Y.Min))
}

// stacked returns how far above their middle the i-th of n lines stands.
func stacked(i, n int, leading vg.Length) vg.Length {
	return leading * (vg.Length(n-1)/2 - vg.Length(i))
}

// GlyphBoxes implements [plot.GlyphBoxer], to make room for the figures at both ends.
func (s swingPlotter) GlyphBoxes(*plot.Plot) []plot.GlyphBox {
	var room vg.Length
	for _, swing := range s.swings {
		for _, shift := range swing.Shifts {
			room = max(room, 2*shiftGap+textStyle(shiftSize).Width(say(shift.Figure, s.lang)))
		}
	}
	return []plot.GlyphBox{
		{X: 0, Y: 0.5, Rectangle: vg.Rectangle{Min: vg.Point{X: -room}, Max: vg.Point{Y: 1}}},
		{X: 1, Y: 0.5, Rectangle: vg.Rectangle{Max: vg.Point{X: room, Y: 1}}},
	}
}

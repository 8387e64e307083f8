package chart

import (
	"fmt"
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/bansha/bansha/sim"
)

// A Side is the rows or the columns of a heat map.
type Side struct {
	Name   sim.Text
	Labels []sim.Text
	Own    sim.Text // the label of the reader's own choice, if any; the cell where two such meet is outlined
}

func (s Side) in(lang sim.Lang) (labels []string) {
	for _, label := range s.Labels {
		labels = append(labels, say(label, lang))
	}
	return labels
}

// A Map is one faction's win rates in a grid. Its curve runs through the cells row by row.
type Map struct {
	Rows, Columns Side
	Curve
}

func (m Map) cellHeight() vg.Length {
	const tallestMap = 440
	return min(24, tallestMap/vg.Length(len(m.Rows.Labels)))
}

func (m Map) height() vg.Length {
	return swatchHeight + m.cellHeight()*vg.Length(len(m.Rows.Labels)) + 2*lineHeight + 6
}

// HeatMaps returns a map of one grid for each faction.
func HeatMaps(title, caption sim.Text, rows, columns Side, equalShare float64, factions ...Curve) Chart {
	var maps []Map
	for _, faction := range factions {
		maps = append(maps, Map{rows, columns, faction})
	}
	return Atlas(title, caption, equalShare, maps...)
}

// Atlas returns maps under one colour key. A cell is white at an equal share, and crossed out if it has no games.
func Atlas(title, caption sim.Text, equalShare float64, maps ...Map) Chart {
	const keyHeight = 2 * lineHeight
	height, gaps := 2*margin+headingHeight+keyHeight, false
	for _, m := range maps {
		height += m.height()
		gaps = gaps || slices.ContainsFunc(m.Wins, func(wins sim.Share) bool { return wins.Of == 0 })
	}
	return Chart{height: height, draw: func(c draw.Canvas, lang sim.Lang) {
		c = drawHeading(c, say(title, lang), say(caption, lang))
		for _, m := range maps {
			name := say(sim.T("Win rate of the %s", "%s胜率").With(m.Name), lang)
			under := drawSwatches(c, []swatch{{colour: factionColours[m.Faction], name: name}}, "")
			heatMap{m.Rows, m.Columns, m.cellHeight(), equalShare, lang}.draw(under, m.Wins)
			c = below(c, m.height())
		}
		heatMap{equalShare: equalShare, lang: lang}.drawKey(c, gaps)
	}}
}

type heatMap struct {
	rows, columns Side
	cellHeight    vg.Length
	equalShare    float64
	lang          sim.Lang
}

const labelGap vg.Length = 6

func (m heatMap) draw(c draw.Canvas, cells []sim.Share) {
	rowLabels, columnLabels := m.rows.in(m.lang), m.columns.in(m.lang)
	widestLabel := c.Size().X / 3
	labelWidth := min(widestLabel, widest(rowLabels))
	rowsName := say(m.rows.Name, m.lang)
	left := c.Min.X + max(lineHeight, labelWidth) + labelGap
	cellWidth := (c.Max.X - left) / vg.Length(len(m.columns.Labels))
	bottom := c.Max.Y - m.cellHeight*vg.Length(len(m.rows.Labels))
	boxAt := func(row, column int) vg.Rectangle {
		corner := vg.Point{X: left + vg.Length(column)*cellWidth, Y: c.Max.Y - vg.Length(row+1)*m.cellHeight}
		return vg.Rectangle{Min: corner, Max: corner.Add(vg.Point{X: cellWidth, Y: m.cellHeight})}
	}
	for i, wins := range cells {
		m.drawCell(c, boxAt(i/len(m.columns.Labels), i%len(m.columns.Labels)), wins)
	}
	if row, column := slices.Index(m.rows.Labels, m.rows.Own), slices.Index(m.columns.Labels, m.columns.Own); row >= 0 && column >= 0 {
		c.SetLineStyle(draw.LineStyle{Color: ink, Width: 1.5})
		c.Stroke(boxAt(row, column).Path())
	}
	for row, every := 0, stride(labelSize+2, m.cellHeight); row < len(m.rows.Labels); row += every {
		label := fit(rowLabels[row], labelSize, widestLabel)
		write(c, label, labelSize, text.XRight, left-labelGap, c.Max.Y-(vg.Length(row)+0.5)*m.cellHeight)
	}
	// Short labels are thinned out, and long ones cut short.
	const longLabel = 36
	every := stride(min(widest(columnLabels), longLabel)+labelGap, cellWidth)
	for column := 0; column < len(m.columns.Labels); column += every {
		label := fit(columnLabels[column], labelSize, cellWidth*vg.Length(every)-labelGap)
		write(c, label, labelSize, text.XCenter, left+(vg.Length(column)+0.5)*cellWidth, bottom-lineHeight/2)
	}
	names := fit(fmt.Sprintf("↑ %s", rowsName), labelSize, c.Size().X/2)
	write(c, names, labelSize, text.XLeft, c.Min.X, bottom-1.4*lineHeight)
	room := c.Size().X - textStyle(labelSize).Width(names) - 2*labelGap
	write(c, fit(say(m.columns.Name, m.lang)+" →", labelSize, room), labelSize, text.XRight, c.Max.X, bottom-1.4*lineHeight)
}

// stride returns how many cells one label needs.
func stride(label, cell vg.Length) int { return int(math.Ceil(float64(label / cell))) }

func (m heatMap) drawCell(c draw.Canvas, box vg.Rectangle, wins sim.Share) {
	size := box.Size()
	if wins.Of == 0 {
		drawCross(c, box.Min.Add(size.Scale(0.5)), min(size.X, size.Y)/6)
		return
	}
	gap := min(0.5, size.X/40, size.Y/40)
	fillBox(c, m.colour(wins.Rate()), box.Min.X+gap, box.Min.Y+gap, box.Max.X-gap, box.Max.Y-gap)
	// All cells take the same form: the fullest in which the longest figure fits.
	for _, form := range []struct {
		format string
		size   vg.Length
	}{{"%.1f%%", labelSize}, {"%.0f%%", smallSize}, {"%.0f", 7}} {
		if textStyle(form.size).Width(fmt.Sprintf(form.format, 100.0))+2 <= size.X && form.size+1 <= size.Y {
			write(c, fmt.Sprintf(form.format, 100*wins.Rate()), form.size, text.XCenter, box.Min.X+size.X/2, box.Min.Y+size.Y/2)
			return
		}
	}
}

func drawCross(c draw.Canvas, at vg.Point, arm vg.Length) {
	c.DrawGlyph(draw.GlyphStyle{Color: grey, Radius: arm, Shape: draw.CrossGlyph{}}, at)
}

// The ends of the scale are light enough for dark figures, and no faction's colour.
var (
	neverWins  = color.RGBA{0x8c, 0x84, 0xc8, 0xff}
	winsEvenly = color.RGBA{0xf7, 0xf7, 0xf7, 0xff}
	alwaysWins = color.RGBA{0xe8, 0x6a, 0x50, 0xff}
)

func (m heatMap) colour(rate float64) color.Color {
	end, way := neverWins, 1-rate/m.equalShare
	if rate > m.equalShare {
		end, way = alwaysWins, (rate-m.equalShare)/(1-m.equalShare)
	}
	mix := func(from, to uint8) uint8 { return uint8(math.Round(float64(from) + way*(float64(to)-float64(from)))) }
	return color.RGBA{mix(winsEvenly.R, end.R), mix(winsEvenly.G, end.G), mix(winsEvenly.B, end.B), 0xff}
}

func (m heatMap) drawKey(c draw.Canvas, gaps bool) {
	const steps, half = 50, 5
	length := min(300, c.Size().X-140)
	left, y := c.Min.X+lineHeight, c.Max.Y-lineHeight/2
	x := func(rate float64) vg.Length { return left + length*vg.Length(rate) }
	for step := range steps { // each runs to the end and is painted over, which leaves no seams
		fillBox(c, m.colour((float64(step)+0.5)/steps), x(float64(step)/steps), y-half, x(1), y+half)
	}
	equal := sim.T("equal share (%.3g%%)", "均等胜率（%.3g%%）").With(100 * m.equalShare)
	c.StrokeLine2(draw.LineStyle{Color: ink, Width: 1}, x(m.equalShare), y-half-2, x(m.equalShare), y+half)
	write(c, "0%", smallSize, text.XCenter, x(0), y-lineHeight)
	write(c, say(equal, m.lang), smallSize, text.XCenter, x(m.equalShare), y-lineHeight)
	write(c, "100%", smallSize, text.XCenter, x(1), y-lineHeight)
	if gaps {
		drawCross(c, vg.Point{X: x(1) + 50, Y: y}, 4)
		write(c, say(sim.T("not played", "未模拟"), m.lang), smallSize, text.XLeft, x(1)+60, y)
	}
}

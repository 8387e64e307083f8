package chart

import (
	"image/color"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// These are the strokes of charts that lay themselves out. Each draw function takes a strip off the top of the
// canvas, and returns the rest.

const (
	smallSize     vg.Length = 9
	smallLeading            = smallSize * 1.25
	lineHeight    vg.Length = 18
	headingHeight           = 2*lineHeight + 8
	swatchHeight            = lineHeight + 6
)

func below(c draw.Canvas, strip vg.Length) draw.Canvas { return draw.Crop(c, 0, 0, 0, -strip) }

// write prints a line that is centred on the height y, and aligned to x.
func write(c draw.Canvas, s string, size vg.Length, align text.XAlignment, x, y vg.Length) {
	style := textStyle(size)
	style.XAlign = align
	c.FillText(style, vg.Point{X: x, Y: y + style.FontExtents().Descent}, s)
}

// writeLines prints small lines, together centred on the height y.
func writeLines(c draw.Canvas, lines []string, align text.XAlignment, x, y vg.Length) {
	for i, line := range lines {
		write(c, line, smallSize, align, x, y+stacked(i, len(lines), smallLeading))
	}
}

func widest(labels []string) (most vg.Length) {
	for _, label := range labels {
		most = max(most, textStyle(labelSize).Width(label))
	}
	return most
}

func fillBox(c draw.Canvas, colour color.Color, left, bottom, right, top vg.Length) {
	c.FillPolygon(colour, []vg.Point{{X: left, Y: bottom}, {X: right, Y: bottom}, {X: right, Y: top}, {X: left, Y: top}})
}

func dashed(colour color.Color) draw.LineStyle {
	return draw.LineStyle{Color: colour, Width: 1, Dashes: []vg.Length{3, 2}}
}

func dot(colour color.Color, radius vg.Length) draw.GlyphStyle {
	return draw.GlyphStyle{Color: colour, Radius: radius, Shape: draw.CircleGlyph{}}
}

func drawHeading(c draw.Canvas, title, caption string) draw.Canvas {
	room := c.Size().X
	size := titleSize
	if textStyle(size).Width(title) > room {
		size = 12
	}
	write(c, fit(title, size, room), size, text.XCenter, c.Center().X, c.Max.Y-lineHeight/2)
	writeLines(c, wrap(caption, smallSize, room, 2), text.XCenter, c.Center().X, c.Max.Y-1.6*lineHeight)
	return below(c, headingHeight)
}

// A swatch says what a colour stands for.
type swatch struct {
	colour color.Color
	name   string
	shape  draw.GlyphDrawer // nil for a plain patch
}

// drawSwatches draws a legend in a row, with a remark at its right end. What does not fit goes on another row.
func drawSwatches(c draw.Canvas, swatches []swatch, remark string) draw.Canvas {
	const half, gap = 4.5, 12
	x, y := c.Min.X, c.Max.Y-lineHeight/2
	makeRoom := func(need vg.Length) {
		if need > 0 && x > c.Min.X && x+need > c.Max.X {
			c = below(c, lineHeight)
			x, y = c.Min.X, y-lineHeight
		}
	}
	for _, s := range swatches {
		makeRoom(3*half + textStyle(labelSize).Width(s.name))
		if s.shape == nil {
			fillBox(c, s.colour, x, y-half, x+2*half, y+half)
		} else {
			drawMark(c, s.shape, s.colour, vg.Point{X: x + half, Y: y})
		}
		x += 3 * half
		write(c, s.name, labelSize, text.XLeft, x, y)
		x += textStyle(labelSize).Width(s.name) + gap
	}
	makeRoom(textStyle(smallSize).Width(remark))
	write(c, fit(remark, smallSize, c.Max.X-x), smallSize, text.XRight, c.Max.X, y)
	return below(c, swatchHeight)
}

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
	write(c, fit(title, titleSize, room), titleSize, text.XCenter, c.Center().X, c.Max.Y-lineHeight/2)
	write(c, fit(caption, smallSize, room), smallSize, text.XCenter, c.Center().X, c.Max.Y-1.6*lineHeight)
	return below(c, headingHeight)
}

// A swatch says what a colour stands for.
type swatch struct {
	colour color.Color
	name   string
}

// drawSwatches draws a legend in one row, with a remark at its right end.
func drawSwatches(c draw.Canvas, swatches []swatch, remark string) draw.Canvas {
	const half, gap = 4.5, 12
	x, y := c.Min.X, c.Max.Y-lineHeight/2
	for _, s := range swatches {
		fillBox(c, s.colour, x, y-half, x+2*half, y+half)
		x += 3 * half
		write(c, s.name, labelSize, text.XLeft, x, y)
		x += textStyle(labelSize).Width(s.name) + gap
	}
	write(c, fit(remark, smallSize, c.Max.X-x), smallSize, text.XRight, c.Max.X, y)
	return below(c, swatchHeight)
}

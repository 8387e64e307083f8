// Package chart draws figures, in one style and in either language, on a machine that may have no fonts.
package chart

import (
	"bytes"
	"image/color"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
	"gonum.org/v1/plot/vg/vgsvg"

	"github.com/bansha/bansha/reports/internal/safetext"
	"github.com/bansha/bansha/sim"
)

// A Chart is a picture that has yet to be drawn. Making one costs next to nothing.
type Chart struct {
	height      vg.Length
	narrowExtra vg.Length // more height, for the lines that wrap on a narrow page
	draw        func(draw.Canvas, sim.Lang)
}

const (
	width  vg.Length = 540
	margin vg.Length = 14
	dpi              = 192
)

// PNG draws the chart.
func (c Chart) PNG(lang sim.Lang) ([]byte, error) {
	return c.render(vgimg.PngCanvas{Canvas: vgimg.NewWith(vgimg.UseWH(width, c.height), vgimg.UseDPI(dpi))}, lang)
}

// SVG draws the chart. It names the font without embedding it, which would add megabytes.
func (c Chart) SVG(lang sim.Lang) ([]byte, error) {
	svg, err := c.render(vgsvg.New(width, c.height), lang)
	const family = `style="font-family:` + typeface
	return bytes.ReplaceAll(svg, []byte(family), []byte(family+",Microsoft YaHei,PingFang SC,sans-serif")), err
}

func (c Chart) render(image vg.CanvasWriterTo, lang sim.Lang) ([]byte, error) {
	page := draw.New(image)
	page.SetColor(color.White)
	page.Fill(page.Rectangle.Path())
	c.draw(draw.Crop(page, margin, -margin, margin, -margin), lang)
	var out bytes.Buffer
	_, err := image.WriteTo(&out)
	return out.Bytes(), err
}

// newPlot returns an empty plot in the house style.
func newPlot(title string) *plot.Plot {
	p := plot.New()
	p.TextHandler = lettering()
	p.Title.Text, p.Title.Padding = fit(title, titleSize, width-2*margin), 10
	restyle(&p.Title.TextStyle, titleSize)
	restyle(&p.Legend.TextStyle, labelSize)
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		restyle(&axis.Label.TextStyle, labelSize)
		restyle(&axis.Tick.Label, labelSize)
		axis.Label.Padding, axis.Tick.Length = 6, 4
		axis.Color, axis.Tick.Color = grey, grey
	}
	return p
}

// plotRoom returns about how wide a plot on the canvas is, between its axes' labels.
func plotRoom(c draw.Canvas) vg.Length { return c.Size().X - 72 }

// say returns a phrase as it may be drawn: a control character would break an SVG.
func say(t sim.Text, lang sim.Lang) string { return safetext.Line(t.In(lang)) }

var (
	ink  = color.Gray{0x22}
	grey = color.Gray{0x99}
	mist = color.Gray{0xf0}
)

// factionColours is from Okabe and Ito's palette, which colour-blind readers can tell apart.
var factionColours = [...]color.Color{
	color.RGBA{0x56, 0xb4, 0xe9, 0xff},
	color.RGBA{0xe6, 0x9f, 0x00, 0xff},
	color.RGBA{0x00, 0x9e, 0x73, 0xff},
	color.RGBA{0xcc, 0x79, 0xa7, 0xff},
	sim.NoWinner: grey,
}

package chart

import (
	"regexp"
	"strings"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/vgsvg"

	"github.com/bansha/bansha/sim"
)

// narrowWidth is about a phone's screen, so that there a point of lettering is a pixel.
const narrowWidth vg.Length = 360

// Inline draws the chart as two SVG elements for a web page, one laid out for a phone. They take the page's font.
func (c Chart) Inline(lang sim.Lang) (wide, narrow string) {
	return c.element(width, c.height, lang), c.element(narrowWidth, c.height+c.narrowExtra, lang)
}

// fontNames is repeated on every label. No label can hold it: its quote would be escaped.
var fontNames = regexp.MustCompile(`style="font-family:[^"]*?;font-size`)

func (c Chart) element(w, h vg.Length, lang sim.Lang) string {
	file, _ := c.render(vgsvg.New(w, h), lang) // writing an SVG to memory cannot fail
	_, element, _ := strings.Cut(string(file), "<svg")
	return "<svg" + fontNames.ReplaceAllString(element, `style="font-size`)
}

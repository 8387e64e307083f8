package chart

import (
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/bansha/bansha/sim"
)

// An Aim is the share of games that a faction should win. Aims are listed by faction.
type Aim struct {
	Name  sim.Text
	Share float64
}

// A Contender is one setup, with a track for each way in which it was played.
type Contender struct {
	Caption sim.Text
	Tracks  []Track
}

// A Track is every faction's wins in the same games.
type Track struct {
	Name    sim.Text
	Wins    []sim.Share // by faction
	Figures sim.Text
}

// Targets returns a chart of each faction's rate as a dot, tied by a line to where it should be.
func Targets(title, caption sim.Text, aims []Aim, contenders ...Contender) Chart {
	const lane, captionHeight, axisHeight = 7, lineHeight + 4, 2 * lineHeight
	trackHeight := lane * vg.Length(len(aims)+1)
	height := 2*margin + headingHeight + swatchHeight + axisHeight
	for _, contender := range contenders {
		height += captionHeight + trackHeight*vg.Length(len(contender.Tracks))
	}
	return Chart{height: height, narrowExtra: lineHeight, draw: func(c draw.Canvas, lang sim.Lang) {
		var key []swatch
		for faction, aim := range aims {
			key = append(key, swatch{colour: factionColours[faction], name: say(aim.Name, lang)})
		}
		c = drawHeading(c, say(title, lang), say(caption, lang))
		c = drawSwatches(c, key, say(sim.T("dashed: target; whiskers: 95% interval", "虚线：目标胜率；误差线：95% 置信区间"), lang))
		left, right := trackEnds(c, contenders, lang)
		x := func(rate float64) vg.Length { return left + (right-left)*vg.Length(rate) }
		for _, contender := range contenders {
			write(c, fit(say(contender.Caption, lang), labelSize, c.Size().X), labelSize, text.XLeft, c.Min.X, c.Max.Y-captionHeight*0.55)
			c = below(c, captionHeight)
			for _, track := range contender.Tracks {
				top, middle, bottom := c.Max.Y, c.Max.Y-trackHeight/2, c.Max.Y-trackHeight+1
				fillBox(c, mist, left, bottom, right, top)
				write(c, say(track.Name, lang), smallSize, text.XRight, left-labelGap, middle)
				write(c, say(track.Figures, lang), smallSize, text.XRight, c.Max.X, middle)
				for faction, wins := range track.Wins {
					c.StrokeLine2(dashed(ink), x(aims[faction].Share), top, x(aims[faction].Share), bottom)
					drawLollipop(c, sim.Faction(faction), wins, aims[faction].Share, x, top-lane*vg.Length(faction+1)+0.5)
				}
				c = below(c, trackHeight)
			}
		}
		for _, tick := range percentTicks() {
			c.StrokeLine2(draw.LineStyle{Color: grey, Width: 0.5}, x(tick.Value), c.Max.Y, x(tick.Value), c.Max.Y-4)
			write(c, tick.Label, labelSize, text.XCenter, x(tick.Value), c.Max.Y-0.7*lineHeight)
		}
		write(c, say(sim.T("Share of games won", "胜率"), lang), labelSize, text.XCenter, x(0.5), c.Max.Y-1.6*lineHeight)
	}}
}

// trackEnds leaves room for the tracks' names on the left, and their figures on the right.
func trackEnds(c draw.Canvas, contenders []Contender, lang sim.Lang) (left, right vg.Length) {
	var names, figures []string
	for _, contender := range contenders {
		for _, track := range contender.Tracks {
			names, figures = append(names, say(track.Name, lang)), append(figures, say(track.Figures, lang))
		}
	}
	return c.Min.X + widest(names) + 2*labelGap, c.Max.X - max(widest(figures), 3*labelGap)
}

func drawLollipop(c draw.Canvas, faction sim.Faction, wins sim.Share, aim float64, x func(float64) vg.Length, y vg.Length) {
	low, high := wins.Interval()
	c.StrokeLine2(draw.LineStyle{Color: factionColours[faction], Width: 2}, x(aim), y, x(wins.Rate()), y)
	c.DrawGlyph(dot(factionColours[faction], 3.5), vg.Point{X: x(wins.Rate()), Y: y})
	c.StrokeLine2(draw.LineStyle{Color: ink, Width: 0.75}, x(low), y, x(high), y)
}

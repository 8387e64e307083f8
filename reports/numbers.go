package reports

import (
	"math"
	"strconv"

	"github.com/bansha/bansha/sim"
)

// decimals is how many places of a percentage are printed.
type decimals int

// decimalsFor returns enough places to show the sampling error of so many games, and at least one.
func decimalsFor(games int64) decimals {
	points := 100 * sim.Share{Count: games / 2, Of: games}.Margin()
	return decimals(max(1, math.Ceil(-math.Log10(points/2))))
}

// step returns the smallest fraction that can be printed.
func (d decimals) step() float64 { return math.Pow10(-2 - int(d)) }

// round returns a fraction as it is printed, so that a printed difference is that of the printed figures.
func (d decimals) round(x float64) float64 {
	points, _ := strconv.ParseFloat(d.points(x), 64)
	return points / 100
}

// points prints a fraction in percentage points, without a unit.
func (d decimals) points(x float64) string { return strconv.FormatFloat(100*x, 'f', int(d), 64) }

// percent prints a rate. It never rounds the rare to "never", nor the usual to "always".
func (d decimals) percent(rate float64) sim.Text {
	switch {
	case rate > 0 && rate < d.step()/2:
		return sim.Verbatim("<" + d.points(d.step()) + "%")
	case rate < 1 && rate >= 1-d.step()/2:
		return sim.Verbatim(">" + d.points(1-d.step()) + "%")
	}
	return sim.Verbatim(d.points(rate) + "%")
}

// noFigure stands for a measure of no games at all.
var noFigure = sim.Verbatim("-")

// rate prints a share as a percentage.
func (d decimals) rate(s sim.Share) sim.Text {
	if s.Of == 0 {
		return noFigure
	}
	return d.percent(s.Rate())
}

// interval prints a share's 95% interval, which likewise never shrinks to a certainty.
func (d decimals) interval(s sim.Share) sim.Text {
	low, high := s.Interval()
	low, high = min(low, 1-d.step()), max(high, d.step())
	return sim.T("%s–%s%%", "%s~%s%%").With(d.points(low), d.points(high))
}

// estimate prints a rate with its interval.
func (d decimals) estimate(s sim.Share) sim.Text {
	return aside(d.rate(s), d.interval(s))
}

// count prints a whole number with its thousands marked.
func count(n int64) sim.Text {
	digits := integer(n)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return sim.Verbatim(digits)
}

func gameCount(n int64) sim.Text {
	if n == 1 {
		return sim.T("1 game", "1 局")
	}
	return sim.T("%s games", "%s 局").With(count(n))
}

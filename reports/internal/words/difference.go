package words

import (
	"math"
	"strconv"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/stats"
)

// Signed prints a difference between rates in percentage points.
func (d Decimals) Signed(x float64) sim.Text { return WithSign(100*x, d) }

// WithSign prints a number with its sign, unless it rounds to zero.
func WithSign(x float64, places Decimals) sim.Text {
	digits := strconv.FormatFloat(math.Abs(x), 'f', int(places), 64)
	switch rounded, _ := strconv.ParseFloat(digits, 64); {
	case rounded == 0:
		return sim.Verbatim(digits)
	case x < 0:
		return sim.Verbatim("-" + digits)
	}
	return sim.Verbatim("+" + digits)
}

// AtMost prints a bound in percentage points, rounded up so that it stays one.
func (d Decimals) AtMost(x float64) string { return d.Points(math.Ceil(x/d.Step()) * d.Step()) }

// Shift prints a difference between rates and its margin, in percentage points.
func (d Decimals) Shift(diff stats.Difference) sim.Text {
	return sim.Verbatim("%s ±%s").With(d.Signed(diff.Value), d.AtMost(diff.Margin()))
}

// Span prints the interval of a difference in percentage points.
func (d Decimals) Span(diff stats.Difference) sim.Text {
	return sim.T("%s to %s", "%s ~ %s").With(d.Signed(diff.Low), d.Signed(diff.High))
}

// Movement says, as a clause, which faction's rate differs most between two results, and how.
func Movement(base, other *sim.Result, c stats.Comparison) sim.Text {
	faction, diff := c.Largest()
	d := DecimalsFor(min(base.Tally.Games, other.Tally.Games))
	phrase := sim.T("the %s win more often, %s of games instead of %s", "%[1]s的胜率从 %[3]s 升到 %[2]s")
	if diff.Value < 0 {
		phrase = sim.T("the %s win less often, %s of games instead of %s", "%[1]s的胜率从 %[3]s 降到 %[2]s")
	}
	before, after := base.Tally.Wins(faction), other.Tally.Wins(faction)
	// Of fewer games than the base, the difference says more than their own rate does.
	after.Count = min(max(0, int64(math.Round((before.Rate()+diff.Value)*float64(after.Of)))), after.Of)
	return phrase.With(base.Setup.Game().Factions[faction], d.Rate(after), d.Rate(before))
}

// Reach returns the largest difference in any faction's rate that the comparison leaves possible.
func Reach(c stats.Comparison) (most float64) {
	for _, diff := range c.Wins {
		most = max(most, -diff.Low, diff.High)
	}
	return most
}

// AboutMargins explains the ± of differences.
var AboutMargins = sim.T(
	"± is the margin for luck, widened so that all of them hold together with 95% confidence.",
	"± 后面是随机误差，比较的项目越多，留得越宽。真实的差距多半都在误差之内（把握 95%）。")

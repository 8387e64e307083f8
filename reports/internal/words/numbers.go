package words

import (
	"math"
	"strconv"

	"github.com/bansha/bansha/sim"
)

// Decimals is how many places of a percentage are printed.
type Decimals int

// DecimalsFor returns enough places to show the sampling error of so many games, and at least one.
func DecimalsFor(games int64) Decimals {
	points := 100 * sim.Share{Count: games / 2, Of: games}.Margin()
	return Decimals(max(1, math.Ceil(-math.Log10(points/2))))
}

// Step returns the smallest fraction that can be printed.
func (d Decimals) Step() float64 { return math.Pow10(-2 - int(d)) }

// Round returns a fraction as it is printed, so that a printed difference is that of the printed figures.
func (d Decimals) Round(x float64) float64 {
	points, _ := strconv.ParseFloat(d.Points(x), 64)
	return points / 100
}

// Points prints a fraction in percentage points, without a unit.
func (d Decimals) Points(x float64) string { return strconv.FormatFloat(100*x, 'f', int(d), 64) }

// Percent prints a rate. It never rounds the rare to "never", nor the usual to "always".
func (d Decimals) Percent(rate float64) sim.Text {
	switch {
	case rate > 0 && rate < d.Step()/2:
		return sim.Verbatim("<" + d.Points(d.Step()) + "%")
	case rate < 1 && rate >= 1-d.Step()/2:
		return sim.Verbatim(">" + d.Points(1-d.Step()) + "%")
	}
	return sim.Verbatim(d.Points(rate) + "%")
}

// NoFigure stands for a measure of no games at all.
var NoFigure = sim.Verbatim("-")

// Rate prints a share as a percentage.
func (d Decimals) Rate(s sim.Share) sim.Text {
	if s.Of == 0 {
		return NoFigure
	}
	return d.Percent(s.Rate())
}

// Interval prints a share's 95% interval, which likewise never shrinks to a certainty.
func (d Decimals) Interval(s sim.Share) sim.Text {
	low, high := s.Interval()
	low, high = min(low, 1-d.Step()), max(high, d.Step())
	return sim.T("%s–%s%%", "%s~%s%%").With(d.Points(low), d.Points(high))
}

// Estimate prints a rate with its interval.
func (d Decimals) Estimate(s sim.Share) sim.Text {
	return Aside(d.Rate(s), d.Interval(s))
}

// Count prints a whole number with its thousands marked.
func Count(n int64) sim.Text {
	digits := strconv.FormatInt(n, 10)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return sim.Verbatim(digits)
}

// Games prints a number of games.
func Games(n int64) sim.Text {
	if n == 1 {
		return sim.T("1 game", "1 局")
	}
	return sim.T("%s games", "%s 局").With(Count(n))
}

// GamesRange returns the fewest and the most games of any of the results.
func GamesRange(results []sim.Result) (fewest, most int64) {
	fewest = sim.MaxGames
	for i := range results {
		fewest, most = min(fewest, results[i].Tally.Games), max(most, results[i].Tally.Games)
	}
	return fewest, most
}

// GamesOfEach prints the number of games in each of some results, or the fewest and the most if they differ.
func GamesOfEach(results []sim.Result) sim.Text {
	fewest, most := GamesRange(results)
	if fewest >= most {
		return Games(most)
	}
	return sim.T("%s to %s", "%s 到 %s").With(Count(fewest), Games(most))
}

// Setups prints a number of setups.
func Setups(n int) sim.Text {
	if n == 1 {
		return sim.T("1 setup", "1 个配置")
	}
	return sim.T("%s setups", "%s 个配置").With(Count(int64(n)))
}

// MeanDays prints how long the games lasted.
func MeanDays(r *sim.Result) sim.Text {
	if r.Tally.Games == 0 {
		return NoFigure
	}
	return sim.T("%.2f days", "%.2f 天").With(r.Tally.MeanDays())
}

// AllRates lists every faction's win rate.
func (d Decimals) AllRates(r *sim.Result) sim.Text {
	var rates []sim.Text
	for _, faction := range r.Setup.Contenders() {
		rates = append(rates, sim.Verbatim("%s %s").With(r.Setup.Game().Factions[faction], d.Rate(r.Tally.Wins(faction))))
	}
	return sim.List(rates...)
}

// WidestMargin stands in for an interval beside each rate of a large table.
func (d Decimals) WidestMargin(results []sim.Result) sim.Text {
	var widest float64
	for i := range results {
		r := &results[i]
		for faction := range Winners(r.Setup.Game()) {
			if r.Tally.Games > 0 {
				widest = max(widest, r.Tally.Wins(faction).Margin())
			}
		}
	}
	if widest == 0 {
		return sim.T("No game was finished.", "一局都没有跑完。")
	}
	return sim.T("Luck moves each rate by up to %s points either way (95%% interval).",
		"各胜率的随机误差在 ±%s 个百分点以内（95%% 置信区间）。").With(d.Points(widest))
}

// AboutIntervals explains a 95% interval.
var AboutIntervals = sim.T(
	"A 95% interval is where the rate would very likely settle if these bots played on for ever. More games narrow it.",
	"模拟的局数有限，数字难免有误差；真实的比例多半就在 95% 置信区间之内。局数越多，区间越窄。")

package reports

import (
	"math"
	"strconv"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study"
)

// signed prints a difference between rates in percentage points.
func (d decimals) signed(x float64) sim.Text { return withSign(100*x, d) }

// withSign prints a number with its sign, unless it rounds to zero.
func withSign(x float64, places decimals) sim.Text {
	digits := strconv.FormatFloat(math.Abs(x), 'f', int(places), 64)
	switch rounded, _ := strconv.ParseFloat(digits, 64); {
	case rounded == 0:
		return sim.Verbatim(digits)
	case x < 0:
		return sim.Verbatim("-" + digits)
	}
	return sim.Verbatim("+" + digits)
}

// atMost prints a bound in percentage points, rounded up so that it stays one.
func (d decimals) atMost(x float64) string { return d.points(math.Ceil(x/d.step()) * d.step()) }

// shift prints a difference between rates and its margin, in percentage points.
func (d decimals) shift(diff study.Difference) sim.Text {
	return sim.Verbatim("%s ±%s").With(d.signed(diff.Value), d.atMost(diff.Margin()))
}

// movement says, as a clause, which faction's rate differs most between two results, and how.
func movement(base, other *sim.Result, c study.Comparison) sim.Text {
	faction, diff := c.Largest()
	d := decimalsFor(min(base.Tally.Games, other.Tally.Games))
	phrase := sim.T("the %s win more often, %s of games instead of %s", "%[1]s的胜率从 %[3]s 升到 %[2]s")
	if diff.Value < 0 {
		phrase = sim.T("the %s win less often, %s of games instead of %s", "%[1]s的胜率从 %[3]s 降到 %[2]s")
	}
	return phrase.With(base.Setup.Game().Factions[faction], d.rate(other.Tally.Wins(faction)), d.rate(base.Tally.Wins(faction)))
}

// reach returns the largest difference in any faction's rate that the comparison leaves possible.
func reach(c study.Comparison) (most float64) {
	for _, diff := range c.Wins {
		most = max(most, -diff.Low, diff.High)
	}
	return most
}

var aboutMargins = sim.T(
	"± is the margin for luck, widened so that all of them hold together with 95% confidence.",
	"± 后面是运气造成的误差范围；它已按比较的次数放宽，使全部范围同时成立的把握达到 95%。")

var findingKeys = [...]string{
	study.Detected:   "detected",
	study.Undetected: "undetected",
	study.Identical:  "identical",
	study.Unplayed:   "unplayed",
}

// comparedJSON is a setup that may be compared with an earlier one.
type comparedJSON struct {
	setupJSON
	Change     *tweakJSON      `json:"change,omitempty"`
	Comparison *comparisonJSON `json:"comparison,omitempty"`
}

type comparisonJSON struct {
	With     int                    `json:"with"` // a place in setups, from 0
	Finding  string                 `json:"finding"`
	Factions object[differenceJSON] `json:"factions"`
	MeanDays differenceJSON         `json:"mean_days"`
}

type differenceJSON struct {
	Value float64 `json:"difference"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

func newComparisonJSON(game *sim.Game, with int, c study.Comparison) *comparisonJSON {
	out := &comparisonJSON{With: with, Finding: findingKeys[c.Finding], MeanDays: differenceJSON(c.MeanDays)}
	for faction, diff := range c.Wins {
		out.Factions.add(game.Factions[faction].Key, differenceJSON(diff))
	}
	return out
}

// differenceMeasures is [measures] for a comparison.
func differenceMeasures(game *sim.Game, c study.Comparison) (records [][]string) {
	add := func(key string, d study.Difference) {
		records = append(records, []string{"difference", key, "", fraction(d.Value), fraction(d.Low), fraction(d.High)})
	}
	for faction, diff := range c.Wins {
		add(game.Factions[faction].Key, diff)
	}
	add(sim.MeanDaysTerm.Key, c.MeanDays)
	return records
}

package schema

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/stats"
	"github.com/bansha/bansha/sim/study/tweaks"
)

// FindingKeys spells each finding.
var FindingKeys = [...]string{
	stats.Detected:   "detected",
	stats.Undetected: "undetected",
	stats.Identical:  "identical",
	stats.Unplayed:   "unplayed",
}

// Compared is a setup that may be compared with an earlier one.
type Compared struct {
	Setup
	Change     *Tweak      `json:"change,omitempty"`
	Comparison *Comparison `json:"comparison,omitempty"`
}

// Tweak is a setting's value, and a sentence about it.
type Tweak struct {
	Path    string `json:"path"`
	Value   string `json:"value"`
	English string `json:"en"`
	Chinese string `json:"zh"`
	Instead *Tweak `json:"instead,omitempty"` // the role that is dealt in place of the one taken away
}

// NewTweak returns a tweak's new value, with a sentence about it.
func NewTweak(t tweaks.Tweak, about sim.Text) Tweak {
	change := t.Change()
	out := Tweak{Path: change.Path, Value: change.Value, English: about.In(sim.English), Chinese: about.In(sim.Chinese)}
	if t.Instead != nil {
		out.Instead = new(NewTweak(*t.Instead, about))
	}
	return out
}

// A Comparison is how a setup differs from another.
type Comparison struct {
	With     int                `json:"with"` // a place in setups, from 0
	Finding  string             `json:"finding"`
	Factions Object[Difference] `json:"factions"`
	MeanDays Difference         `json:"mean_days"`
}

// A Difference is a signed change, and its interval.
type Difference struct {
	Value float64 `json:"difference"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// NewComparison returns a comparison with the setup at that place.
func NewComparison(game *sim.Game, with int, c stats.Comparison) *Comparison {
	out := &Comparison{With: with, Finding: FindingKeys[c.Finding], MeanDays: Difference(c.MeanDays)}
	for faction, diff := range c.Wins {
		out.Factions.Add(game.Factions[faction].Key, Difference(diff))
	}
	return out
}

// DifferenceMeasures is [Measures] for a comparison.
func DifferenceMeasures(game *sim.Game, c stats.Comparison) (records [][]string) {
	add := func(key string, d stats.Difference) {
		records = append(records, []string{"difference", key, "", Fraction(d.Value), Fraction(d.Low), Fraction(d.High)})
	}
	for faction, diff := range c.Wins {
		add(game.Factions[faction].Key, diff)
	}
	add(sim.MeanDaysTerm.Key, c.MeanDays)
	return records
}

package schema

import (
	"slices"
	"strconv"

	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/sim"
)

// A Column is what a command adds to the CSV about each setup, such as the value of a swept path.
type Column struct {
	Name string
	Of   func(setup int) string
}

// Records returns the tidy form of results: a record for each measure of each setup.
func Records(results []sim.Result, partial bool, extras ...Column) doc.Records {
	return RecordsWith(results, func(i int) [][]string { return Measures(&results[i]) }, partial, extras...)
}

// RecordsWith is [Records] for a command that has measures of its own.
func RecordsWith(results []sim.Result, measuresOf func(setup int) [][]string, partial bool, extras ...Column) doc.Records {
	header := []string{"setup", "scenario", "game", "games", "partial", "measure", "key", "count", "value", "low", "high"}
	for _, extra := range extras {
		header = append(header, extra.Name)
	}
	return func(yield func([]string) bool) {
		if !yield(header) {
			return
		}
		for i := range results {
			r := &results[i]
			before := []string{strconv.Itoa(i + 1), r.Setup.Name(), r.Setup.Game().Key, Integer(r.Tally.Games), strconv.FormatBool(partial)}
			var after []string
			for _, extra := range extras {
				after = append(after, extra.Of(i))
			}
			for _, measure := range measuresOf(i) {
				if !yield(slices.Concat(before, measure, after)) {
					return
				}
			}
		}
	}
}

// Measures returns the fields from measure to high of each of the result's records.
func Measures(r *sim.Result) (records [][]string) {
	add := func(measure, key string, s sim.Share) { records = append(records, ShareMeasure(measure, key, s)) }
	for faction, term := range words.Winners(r.Setup.Game()) {
		add("winner", term.Key, r.Tally.Wins(faction))
	}
	for ending, term := range r.Setup.Game().Endings {
		add("ending", term.Key, r.Tally.Ended(sim.Ending(ending)))
	}
	for days := range sim.MaxDays + 1 {
		if lasted := r.Tally.Lasted(days); lasted.Count > 0 {
			add("days", strconv.Itoa(days), lasted)
		}
	}
	return append(records, []string{sim.MeanDaysTerm.Key, "", "", Fraction(r.Tally.MeanDays()), "", ""})
}

// ShareMeasure returns those fields for one share.
func ShareMeasure(measure, key string, s sim.Share) []string {
	low, high := s.Interval()
	return []string{measure, key, Integer(s.Count), Fraction(s.Rate()), Fraction(low), Fraction(high)}
}

// Integer spells a count.
func Integer(n int64) string { return strconv.FormatInt(n, 10) }

// Fraction spells a number with all its digits.
func Fraction(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

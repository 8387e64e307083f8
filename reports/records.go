package reports

import (
	"slices"
	"strconv"

	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/sim"
)

// An extraColumn is what a command adds to the CSV about each setup, such as the value of a swept path.
type extraColumn struct {
	name string
	of   func(setup int) string
}

// resultRecords returns the tidy form of results: a record for each measure of each setup.
func resultRecords(results []sim.Result, partial bool, extras ...extraColumn) doc.Records {
	return recordsOf(results, func(i int) [][]string { return measures(&results[i]) }, partial, extras...)
}

// recordsOf is resultRecords for a command that has measures of its own.
func recordsOf(results []sim.Result, measuresOf func(setup int) [][]string, partial bool, extras ...extraColumn) doc.Records {
	header := []string{"setup", "scenario", "game", "games", "partial", "measure", "key", "count", "value", "low", "high"}
	for _, extra := range extras {
		header = append(header, extra.name)
	}
	return func(yield func([]string) bool) {
		if !yield(header) {
			return
		}
		for i := range results {
			r := &results[i]
			before := []string{strconv.Itoa(i + 1), r.Setup.Name(), r.Setup.Game().Key, integer(r.Tally.Games), strconv.FormatBool(partial)}
			var after []string
			for _, extra := range extras {
				after = append(after, extra.of(i))
			}
			for _, measure := range measuresOf(i) {
				if !yield(slices.Concat(before, measure, after)) {
					return
				}
			}
		}
	}
}

// measures returns the fields from measure to high of each of the result's records.
func measures(r *sim.Result) (records [][]string) {
	add := func(measure, key string, s sim.Share) {
		low, high := s.Interval()
		records = append(records, []string{measure, key, integer(s.Count), fraction(s.Rate()), fraction(low), fraction(high)})
	}
	for faction, term := range winners(r.Setup.Game()) {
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
	return append(records, []string{sim.MeanDaysTerm.Key, "", "", fraction(r.Tally.MeanDays()), "", ""})
}

func integer(n int64) string    { return strconv.FormatInt(n, 10) }
func fraction(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

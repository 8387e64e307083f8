package check

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/schema"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/check"
)

type checkJSON struct {
	schema.Result[checkedSetupJSON]
	Confidence float64 `json:"confidence"`
	Verdict    string  `json:"verdict"`
}

type checkedSetupJSON struct {
	schema.Setup
	Source    string     `json:"source"`
	Verdict   string     `json:"verdict"`
	Bands     []bandJSON `json:"bands"`
	Reproduce string     `json:"reproduce,omitempty"`
}

type bandJSON struct {
	Measure  string  `json:"measure"`
	BandLow  float64 `json:"band_low"`
	BandHigh float64 `json:"band_high"`
	Value    float64 `json:"value"`
	Low      float64 `json:"low"`
	High     float64 `json:"high"`
	Verdict  string  `json:"verdict"`
}

func newCheckJSON(scenarios []CheckedScenario, confidence float64, partial bool) checkJSON {
	var setups []checkedSetupJSON
	gravest := check.Inside
	for _, s := range scenarios {
		verdict := check.Worst(s.Checked)
		setup := checkedSetupJSON{Setup: schema.NewSetup(&s.Result), Source: s.Source, Verdict: bandVerdicts[verdict].Key}
		for _, c := range s.Bands {
			setup.Bands = append(setup.Bands,
				bandJSON{c.Band.Measure.Key, c.Band.Low, c.Band.High, c.Value, c.Low, c.High, bandVerdicts[c.Verdict()].Key})
		}
		if verdict == check.Outside {
			setup.Reproduce = s.Reproduce
		}
		setups, gravest = append(setups, setup), max(gravest, verdict)
	}
	return checkJSON{schema.Result[checkedSetupJSON]{Stamp: schema.Today, Partial: partial, Setups: setups}, confidence, bandVerdicts[gravest].Key}
}

// bandRecords returns a record for each band.
func bandRecords(scenarios []CheckedScenario, partial bool) doc.Records {
	records := [][]string{{
		"setup", "source", "scenario", "game", "games", "partial", "measure", "band_low", "band_high", "value", "low", "high", "verdict",
	}}
	for i, s := range scenarios {
		for _, c := range s.Bands {
			records = append(records, []string{
				strconv.Itoa(i + 1), s.Source, s.Setup.Name(), s.Setup.Game().Key, schema.Integer(s.Tally.Games), strconv.FormatBool(partial),
				c.Band.Measure.Key, schema.Fraction(c.Band.Low), schema.Fraction(c.Band.High), schema.Fraction(c.Value), schema.Fraction(c.Low), schema.Fraction(c.High),
				bandVerdicts[c.Verdict()].Key,
			})
		}
	}
	return doc.Records(slices.Values(records))
}

// className returns a path as a Java class, since Jenkins takes all before the last dot for the package.
func className(path string) string {
	path = filepath.ToSlash(filepath.Clean(strings.TrimSuffix(path, filepath.Ext(path))))
	return strings.NewReplacer(".", "_", "/", ".").Replace(strings.TrimPrefix(path, "/"))
}

// An undecided band is an error and not a skip, since it fails the build too.
var testOutcomes = []doc.Outcome{check.Inside: doc.Passed, check.Undecided: doc.Errored, check.Outside: doc.Failed}

// tests returns a test for each band, under a name that outlives a change of its range or of the language.
func (s CheckedScenario) tests(partial bool) doc.Tests {
	tests := doc.Tests{Suite: s.label().In(sim.English)}
	for _, c := range s.Bands {
		lines := []sim.Text{s.explain(c, partial)}
		if c.Verdict() == check.Outside {
			lines = append(lines, howToReproduce, sim.Verbatim(s.Reproduce), sim.Verbatim(s.Inspect))
		}
		tests.Cases = append(tests.Cases, doc.Test{Class: className(s.Source), Name: c.Band.Measure.Key, Outcome: testOutcomes[c.Verdict()], Lines: lines})
	}
	return tests
}

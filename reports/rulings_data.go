package reports

import (
	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study"
)

type rulingsJSON struct {
	resultJSON[comparedJSON]
	Unplayable []tweakJSON `json:"unplayable"`
	ToState    []tweakJSON `json:"to_state"`
}

// tweakJSON is a setting's value, and a sentence about it.
type tweakJSON struct {
	Path    string `json:"path"`
	Value   string `json:"value"`
	English string `json:"en"`
	Chinese string `json:"zh"`
}

func newTweakJSON(t study.Tweak, about sim.Text) tweakJSON {
	change := t.Change()
	return tweakJSON{change.Path, change.Value, about.In(sim.English), about.In(sim.Chinese)}
}

// results returns the unchanged setup's result, and then each effect's.
func (r *rulings) results() []sim.Result {
	results := []sim.Result{r.Base}
	for i := range r.Effects {
		results = append(results, r.Effects[i].Result)
	}
	return results
}

func (r *rulings) json() rulingsJSON {
	out := rulingsJSON{
		resultJSON[comparedJSON]{stamp, r.partial, []comparedJSON{{setupJSON: newSetupJSON(&r.Base)}}},
		[]tweakJSON{}, []tweakJSON{},
	}
	for _, e := range r.Effects {
		out.Setups = append(out.Setups, comparedJSON{
			newSetupJSON(&e.Result), new(newTweakJSON(e.Tweak, describeTweak(e.Tweak))), newComparisonJSON(r.game(), 0, e.Comparison),
		})
	}
	for _, s := range r.Skipped {
		out.Unplayable = append(out.Unplayable, newTweakJSON(s.Tweak, s.Reason))
	}
	for _, setting := range r.ToState() {
		value := r.Base.Setup.Value(setting)
		out.ToState = append(out.ToState, newTweakJSON(study.Tweak{Setting: setting, To: value}, describeRule(setting, value)))
	}
	return out
}

func (r *rulings) records() doc.Records {
	results := r.results()
	column := func(name string, of func(*study.Effect) string) extraColumn {
		return extraColumn{name, func(setup int) string {
			if setup == 0 {
				return ""
			}
			return of(&r.Effects[setup-1])
		}}
	}
	measuresOf := func(setup int) [][]string {
		records := measures(&results[setup])
		if setup > 0 {
			records = append(records, differenceMeasures(r.game(), r.Effects[setup-1].Comparison)...)
		}
		return records
	}
	return recordsOf(results, measuresOf, r.partial,
		column("change", func(e *study.Effect) string { return typedTweak(e.Tweak).In(sim.English) }),
		column("finding", func(e *study.Effect) string { return findingKeys[e.Finding] }))
}

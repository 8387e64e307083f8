package rulings

import (
	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/schema"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/rulings"
	"github.com/bansha/bansha/sim/study/tweaks"
)

type rulingsJSON struct {
	schema.Result[schema.Compared]
	Unplayable []schema.Tweak `json:"unplayable"`
	ToState    []schema.Tweak `json:"to_state"`
}

// results returns the unchanged setup's result, and then each effect's.
func (r *Effects) results() []sim.Result {
	results := []sim.Result{r.Base}
	for i := range r.Effects {
		results = append(results, r.Effects[i].Result)
	}
	return results
}

func (r *Effects) json() rulingsJSON {
	out := rulingsJSON{
		schema.Result[schema.Compared]{Stamp: schema.Today, Partial: r.partial, Setups: []schema.Compared{{Setup: schema.NewSetup(&r.Base)}}},
		[]schema.Tweak{}, []schema.Tweak{},
	}
	for _, e := range r.Effects {
		out.Setups = append(out.Setups, schema.Compared{
			Setup: schema.NewSetup(&e.Result), Change: new(schema.NewTweak(e.Tweak, words.Tweak(e.Tweak))), Comparison: schema.NewComparison(r.game(), 0, e.Comparison),
		})
	}
	for _, s := range r.Skipped {
		out.Unplayable = append(out.Unplayable, schema.NewTweak(s.Tweak, s.Reason))
	}
	for _, setting := range r.ToState() {
		value := r.Base.Setup.Value(setting)
		out.ToState = append(out.ToState, schema.NewTweak(tweaks.Tweak{Setting: setting, To: value}, setting.Rule(value)))
	}
	return out
}

func (r *Effects) records() doc.Records {
	results := r.results()
	column := func(name string, of func(*rulings.Effect) string) schema.Column {
		return schema.Column{Name: name, Of: func(setup int) string {
			if setup == 0 {
				return ""
			}
			return of(&r.Effects[setup-1])
		}}
	}
	measuresOf := func(setup int) [][]string {
		records := schema.Measures(&results[setup])
		if setup > 0 {
			records = append(records, schema.DifferenceMeasures(r.game(), r.Effects[setup-1].Comparison)...)
		}
		return records
	}
	return schema.RecordsWith(results, measuresOf, r.partial,
		column("change", func(e *rulings.Effect) string { return words.TypedTweak(e.Tweak).In(sim.English) }),
		column("finding", func(e *rulings.Effect) string { return schema.FindingKeys[e.Finding] }))
}

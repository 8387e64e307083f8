package plans

import "github.com/bansha/bansha/reports/internal/schema"

// TrialJSON is one plan's trial.
type TrialJSON struct {
	Faction   string  `json:"faction"`
	Forbidden bool    `json:"forbidden"`
	Games     int64   `json:"games"`
	WinsOff   int64   `json:"wins_off"`
	WinsOn    int64   `json:"wins_on"`
	WinsRuled *int64  `json:"wins_ruled"`
	Gain      float64 `json:"gain"`
	Low       float64 `json:"low"`
	High      float64 `json:"high"`
	Pays      bool    `json:"pays"`
	Breaks    bool    `json:"breaks"`
}

// JSON returns the trials by the keys of their plans.
func (all Trials) JSON() (out schema.Object[TrialJSON]) {
	for _, p := range all {
		j := TrialJSON{
			Faction: p.faction().Key, Forbidden: p.Forbidden,
			Games: p.On.Tally.Games, WinsOff: p.wins(&p.Off).Count, WinsOn: p.wins(&p.On).Count,
			Gain: p.Gain.Value, Low: p.Gain.Low, High: p.Gain.High, Pays: p.Pays(), Breaks: p.Breaks(),
		}
		if p.Ruled != nil {
			j.WinsRuled = new(p.wins(p.Ruled).Count)
		}
		out.Add(p.Key, j)
	}
	return out
}

// Records returns each plan's gain, as [schema.Measures] would.
func (all Trials) Records() (records [][]string) {
	for _, p := range all {
		records = append(records, []string{"plan_gain", p.Key, "", schema.Fraction(p.Gain.Value), schema.Fraction(p.Gain.Low), schema.Fraction(p.Gain.High)})
	}
	return records
}

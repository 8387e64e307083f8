package fit

import (
	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/schema"
	"github.com/bansha/bansha/sim/study/fit"
)

type fitJSON struct {
	schema.Result[sampleJSON]
	Reads     readsJSON `json:"reads"`
	Fits      bool      `json:"fits"`
	ToHalve   int64     `json:"games_to_halve"`
	Guessing  guessJSON `json:"guessing"`
	Undecided int64     `json:"left_out"`
}

type readsJSON struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

type guessJSON struct {
	Forecasts string  `json:"forecasts"`
	Chance    float64 `json:"forecast_chance"`
	Guess     float64 `json:"guess_chance"`
}

type sampleJSON struct {
	schema.Setup
	People schema.Object[int64] `json:"people"`
}

var standingKeys = map[fit.Standing]string{fit.BetterThanGuessing: "better", fit.LikeGuessing: "alike", fit.WorseThanGuessing: "worse"}

func (r report) json(undecided int64) fitJSON {
	out := fitJSON{
		Reads: readsJSON{r.Reads, r.Low, r.High}, Fits: r.Fits, ToHalve: r.ToHalve,
		Guessing: guessJSON{standingKeys[r.Standing], r.Chance, r.Guess}, Undecided: undecided,
	}
	out.Stamp = schema.Today
	for i, sample := range r.Samples {
		s := sampleJSON{Setup: schema.NewSetup(&r.Forecasts[i])}
		for faction, term := range sample.Setup.Game().Factions {
			s.People.Add(term.Key, sample.Wins[faction])
		}
		out.Setups = append(out.Setups, s)
	}
	return out
}

func (r report) records() doc.Records {
	return schema.RecordsWith(r.Forecasts, func(i int) [][]string {
		sample := r.Samples[i]
		records := [][]string{{"reads", "", "", schema.Fraction(r.Reads), schema.Fraction(r.Low), schema.Fraction(r.High)}}
		for _, faction := range sample.Setup.Contenders() {
			records = append(records, schema.ShareMeasure("people", sample.Setup.Game().Factions[faction].Key, sample.Won(faction)))
		}
		return append(records, schema.Measures(&r.Forecasts[i])...)
	}, false)
}

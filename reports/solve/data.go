package solve

import (
	"strconv"

	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/plans"
	"github.com/bansha/bansha/reports/internal/schema"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/solve"
)

type solveJSON struct {
	schema.Result[schema.Setup]
	Exploitability schema.Object[deviationJSON]   `json:"exploitability"`
	Settled        bool                           `json:"settled"`
	Lock           *lockJSON                      `json:"lock"`
	Kingmaker      *kingmakerJSON                 `json:"kingmaker"`
	Tolerance      float64                        `json:"tolerance"`
	Budget         int64                          `json:"budget"`
	Searched       int64                          `json:"searched"`
	Round          int                            `json:"round"`
	Rounds         []roundJSON                    `json:"rounds"`
	Strategies     schema.Object[[]memberJSON]    `json:"strategies"`
	Payoffs        []payoffJSON                   `json:"payoffs"`
	Plans          schema.Object[plans.TrialJSON] `json:"plans"`
}

type strategyJSON struct {
	Bot   string                 `json:"bot"`
	Dials schema.Object[float64] `json:"dials"`
}

type memberJSON struct {
	strategyJSON
	Share float64 `json:"share"`
}

type deviationJSON struct {
	Gain     float64      `json:"gain"`
	Low      float64      `json:"low"`
	High     float64      `json:"high"`
	Strategy strategyJSON `json:"strategy"`
}

type roundJSON struct {
	Games          int64                        `json:"games"`
	Drift          float64                      `json:"drift,omitempty"`
	Exploitability schema.Object[deviationJSON] `json:"exploitability"`
}

type payoffJSON struct {
	Strategies []int   `json:"strategies"`
	Games      int64   `json:"games"`
	Wins       []int64 `json:"wins"`
}

type lockJSON struct {
	Faction  string  `json:"faction"`
	Strategy int     `json:"strategy"`
	Worst    float64 `json:"worst"`
}

type kingmakerJSON struct {
	Faction string  `json:"faction"`
	Other   string  `json:"other"`
	Low     float64 `json:"low"`
	High    float64 `json:"high"`
}

func (s Solution) json(partial bool) solveJSON {
	out := solveJSON{
		Result:  schema.Result[schema.Setup]{Stamp: schema.Today, Partial: partial, Setups: []schema.Setup{}},
		Settled: s.Settled, Tolerance: s.Tolerance, Budget: s.Budget, Searched: s.Searched, Round: s.Chosen,
		Rounds: []roundJSON{}, Payoffs: []payoffJSON{}, Plans: s.plans().JSON(),
	}
	for _, result := range s.results() {
		out.Setups = append(out.Setups, schema.NewSetup(&result))
	}
	for i := range s.Rounds {
		out.Rounds = append(out.Rounds, roundJSON{s.Rounds[i].Tally.Games, s.Rounds[i].Drift, s.deviationsJSON(s.Rounds[i].Deviations)})
	}
	if s.Answer == nil {
		return out
	}
	out.Exploitability = s.deviationsJSON(s.Exploitability())
	if lock, ok := s.Matchups.Lock(); ok {
		out.Lock = &lockJSON{s.faction(lock.Faction).Key, lock.Strategy, lock.Worst.Rate()}
	}
	if k, ok := s.Kingmaker(); ok {
		out.Kingmaker = &kingmakerJSON{s.faction(k.Faction).Key, s.faction(k.Other).Key, k.Low, k.High}
	}
	for faction, term := range s.Setup.Game().Factions {
		var members []memberJSON
		for i, strategy := range s.Matchups.Strategies[faction] {
			members = append(members, memberJSON{newStrategyJSON(strategy, sim.Faction(faction)), s.Matchups.Shares[faction][i]})
		}
		out.Strategies.Add(term.Key, members)
	}
	for choice, wins := range s.Matchups.Cells() {
		cell := payoffJSON{Strategies: choice, Games: wins[0].Of}
		for _, share := range wins {
			cell.Wins = append(cell.Wins, share.Count)
		}
		out.Payoffs = append(out.Payoffs, cell)
	}
	return out
}

func (s Solution) deviationsJSON(deviations []solve.Deviation) (out schema.Object[deviationJSON]) {
	for _, d := range deviations {
		out.Add(s.faction(d.Faction).Key, deviationJSON{d.Gain.Value, d.Gain.Low, d.Gain.High, newStrategyJSON(d.Strategy, d.Faction)})
	}
	return out
}

func newStrategyJSON(strategy solve.Strategy, faction sim.Faction) strategyJSON {
	out := strategyJSON{Bot: strategy.Name()}
	for _, dial := range strategy.Bot.Profile().DialsFor(faction) {
		out.Dials.Add(dial.Key, strategy.Dials.Of(dial))
	}
	return out
}

// records adds the exploitability to the equilibrium's usual records.
func (s Solution) records(partial bool) doc.Records {
	results := s.results()
	return schema.RecordsWith(results, func(setup int) [][]string {
		records := schema.Measures(&results[setup])
		if setup > 0 {
			return records
		}
		for _, d := range s.Exploitability() {
			records = append(records, []string{
				"exploitability", s.faction(d.Faction).Key, "", schema.Fraction(d.Gain.Value), schema.Fraction(d.Gain.Low), schema.Fraction(d.Gain.High),
			})
		}
		return append(records, s.plans().Records()...)
	}, partial, schema.Column{Name: "settled", Of: func(int) string { return strconv.FormatBool(s.Settled) }})
}

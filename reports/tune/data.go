package tune

import (
	"strconv"

	"github.com/bansha/bansha/reports/fairness"
	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/schema"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/tune"
	"github.com/bansha/bansha/sim/study/tweaks"
)

// A placing is one finalist.
type placing struct {
	placingJSON
	result *sim.Result
}

type placingJSON struct {
	Players   int                    `json:"players"`
	Rank      int                    `json:"rank"`
	Level     string                 `json:"level,omitempty"`
	Imbalance float64                `json:"miss"`
	Overrun   float64                `json:"overrun"`
	Tied      bool                   `json:"tied"`
	Flaws     schema.Object[float64] `json:"flaws"`
	fairness.JSON
}

// placings lists the finalists, the best first.
func (t tuning) placings() (all []placing) {
	for _, list := range t.Ranked() {
		for i, c := range list.Finalists {
			p := placingJSON{Players: list.Players, Rank: i + 1, Imbalance: c.Imbalance.Gap, Overrun: c.Overrun, Tied: c.Tied, JSON: fairness.Of(c).JSON()}
			if c.Setup.IsCrowds() {
				p.Level = c.Setup.Crowd().Key
			}
			for _, flaw := range c.Flaws() {
				if flaw.Of > 0 {
					p.Flaws.Add(flaw.Key, flaw.Rate())
				}
			}
			all = append(all, placing{p, &c.Result})
		}
	}
	return all
}

func (t tuning) results() (results []sim.Result) {
	for _, p := range t.placings() {
		results = append(results, *p.result)
	}
	return results
}

type tuningJSON struct {
	schema.Result[finalistJSON]
	Target     schema.Object[float64] `json:"target"`
	TotalGames int64                  `json:"total_games"`
	Tables     []shortlistJSON        `json:"tables"`
}

type finalistJSON struct {
	schema.Setup
	placingJSON
}

type shortlistJSON struct {
	Players    int         `json:"players"`
	Candidates int         `json:"candidates"`
	Near       bool        `json:"near"`
	Good       bool        `json:"good"`
	Remedy     *remedyJSON `json:"remedy,omitempty"`
}

type remedyJSON struct {
	Path      string         `json:"path"`
	Value     string         `json:"value"`
	Imbalance float64        `json:"miss"`
	Setups    []schema.Setup `json:"setups"`
}

func (t tuning) json() tuningJSON {
	out := tuningJSON{Result: schema.Result[finalistJSON]{Stamp: schema.Today, Partial: t.partial, Setups: []finalistJSON{}}, TotalGames: t.Played}
	for _, p := range t.placings() {
		out.Setups = append(out.Setups, finalistJSON{schema.NewSetup(p.result), p.placingJSON})
	}
	for faction, share := range t.Target {
		out.Target.Add(t.game().Factions[faction].Key, share)
	}
	for _, list := range t.Shortlists {
		table := shortlistJSON{Players: list.Players, Candidates: list.Candidates, Near: list.Replayed && list.Finalists[0].Fair()}
		table.Good = table.Near && list.Finalists[0].Good()
		if remedy := list.Remedy; remedy != nil && remedy.Beats(list.Finalists[0]) {
			change := tweaks.Between(list.Finalists[0].Setup, remedy.Setup)[0].Change()
			table.Remedy = &remedyJSON{change.Path, change.Value, remedy.Imbalance.Gap, []schema.Setup{schema.NewSetup(&remedy.Result)}}
		}
		out.Tables = append(out.Tables, table)
	}
	return out
}

func (t tuning) records() doc.Records {
	all := t.placings()
	columns := []schema.Column{
		{Name: "players", Of: func(i int) string { return strconv.Itoa(all[i].Players) }},
		{Name: "rank", Of: func(i int) string { return strconv.Itoa(all[i].Rank) }},
		{Name: "level", Of: func(i int) string { return all[i].Level }},
		{Name: "miss", Of: func(i int) string { return schema.Fraction(all[i].Imbalance) }},
		{Name: "overrun", Of: func(i int) string { return schema.Fraction(all[i].Overrun) }},
		{Name: "tied", Of: func(i int) string { return strconv.FormatBool(all[i].Tied) }},
	}
	var rows []shortlistRow
	for _, p := range all {
		rows = append(rows, shortlistRow{Candidate: tune.Candidate{Result: *p.result}})
	}
	for _, setting := range t.shown(rows) {
		columns = append(columns, schema.Column{Name: setting.Path(), Of: func(i int) string { return setting.Domain.Format(all[i].result.Setup.Value(setting)) }})
	}
	return schema.Records(t.results(), t.partial, columns...)
}

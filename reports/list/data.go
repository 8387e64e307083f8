package list

import (
	"slices"

	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/schema"
	"github.com/bansha/bansha/sim"
)

func keysOf(terms []sim.Term) (keys []string) {
	for _, term := range terms {
		keys = append(keys, term.Key)
	}
	return keys
}

type listJSON struct {
	schema.Stamp
	Scenarios  []string         `json:"scenarios"`
	DefaultBot string           `json:"default_bot"`
	Bots       []botJSON        `json:"bots"`
	Plans      []listedPlanJSON `json:"plans"`
	Roles      []roleJSON       `json:"roles"`

	DefaultCrowd string      `json:"default_crowd"`
	Crowds       []crowdJSON `json:"crowds"`
}

type crowdJSON struct {
	Name  string  `json:"name"`
	Mix   string  `json:"mix"`
	Reads float64 `json:"reads"`
}

type roleJSON struct {
	Game    string `json:"game"`
	Name    string `json:"name"`
	Faction string `json:"faction"`
	English string `json:"en"`
	Chinese string `json:"zh"`
}

type listedPlanJSON struct {
	Game      string `json:"game"`
	Name      string `json:"name"`
	Faction   string `json:"faction"`
	Forbidden bool   `json:"forbidden"`
	Default   string `json:"default"`
}

type botJSON struct {
	Game     string                  `json:"game"`
	Name     string                  `json:"name"`
	Dials    schema.Object[dialJSON] `json:"dials"`
	Factions []string                `json:"factions"`
}

type dialJSON struct {
	Min      float64  `json:"min"`
	Max      float64  `json:"max"`
	Default  float64  `json:"default"`
	Factions []string `json:"factions"`
}

func newBotJSON(game *sim.Game, profile sim.Profile) botJSON {
	bot := botJSON{Game: game.Key, Name: profile.Name, Factions: keysOf(factionsIn(game, profile.Factions))}
	for _, dial := range profile.Dials {
		bot.Dials.Add(dial.Key, dialJSON{dial.Range.Min, dial.Range.Max, dial.Default, keysOf(factionsIn(game, dial.Factions))})
	}
	return bot
}

func (l listJSON) records() doc.Records {
	records := [][]string{{"kind", "name", "game", "dial", "min", "max", "default"}}
	for _, name := range l.Scenarios {
		records = append(records, []string{"scenario", name, "", "", "", "", ""})
	}
	for _, bot := range l.Bots {
		records = append(records, []string{"bot", bot.Name, bot.Game, "", "", "", ""})
		for _, dial := range bot.Dials {
			d := dial.Value
			records = append(records, []string{"dial", bot.Name, bot.Game, dial.Key, schema.Fraction(d.Min), schema.Fraction(d.Max), schema.Fraction(d.Default)})
		}
	}
	for _, plan := range l.Plans {
		records = append(records, []string{"plan", plan.Name, plan.Game, "", "", "", plan.Default})
	}
	for _, role := range l.Roles {
		records = append(records, []string{"role", role.Name, role.Game, "", "", "", ""})
	}
	for _, crowd := range l.Crowds {
		records = append(records, []string{"crowd", crowd.Name, "", "", "", "", schema.Fraction(crowd.Reads)})
	}
	return doc.Records(slices.Values(records))
}

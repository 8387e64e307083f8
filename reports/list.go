package reports

import (
	"slices"

	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
)

// List reports the built-in scenarios, the catalog's bots with their dials, and each game's plans.
func List(catalog sim.Catalog) Report {
	out := listJSON{stampJSON: stamp, DefaultBot: catalog.DefaultBot}
	builtins := doc.Table{Columns: []doc.Column{doc.Words(sim.T("Scenario", "方案")), doc.Words(explanation)}}
	for _, builtin := range scenarios.Builtins() {
		builtins.Add(sim.Verbatim(builtin.Name), builtin.Help)
		out.Scenarios = append(out.Scenarios, builtin.Name)
	}
	d := doc.Document{doc.Heading(sim.T("Built-in scenarios", "内置方案")), builtins}
	for _, game := range catalog.Games {
		d.Add(botBlocks(catalog, game)...)
		for _, bot := range catalog.BotsFor(game) {
			out.Bots = append(out.Bots, newBotJSON(game, bot.Profile()))
		}
		d.Add(planBlocks(game)...)
		for _, plan := range game.Plans {
			out.Plans = append(out.Plans, listedPlanJSON{game.Key, plan.Key, game.Factions[plan.Faction].Key, plan.Forbidden, defaultUse(plan)})
		}
	}
	return Report{document: d, records: out.records(), json: out}
}

var explanation = sim.T("What it is", "说明")

func botBlocks(catalog sim.Catalog, game *sim.Game) []doc.Block {
	bots := doc.Table{Columns: []doc.Column{doc.Words(sim.T("Bot", "机器人")), doc.Words(sim.T("How it plays", "打法"))}}
	var dials []doc.Block
	for _, bot := range catalog.BotsFor(game) {
		profile := bot.Profile()
		name := sim.Verbatim(profile.Name)
		if len(profile.Dials) > 0 {
			dials = append(dials, doc.Paragraph(sim.T("Dials of %s:", "%s 的参数：").With(name)), dialsTable(game, profile))
		}
		if profile.Name == catalog.DefaultBot {
			name = aside(name, byDefault)
		}
		help := profile.Help
		if played := factionsIn(game, profile.Factions); len(played) < len(game.Factions) {
			help = sentences(help, sim.T("It plays only the %s.", "只能扮演%s。").With(names(played)))
		}
		bots.Add(name, help)
	}
	heading := doc.Heading(sim.T("Bots for %s (%s)", "%s（%s）的机器人").With(game.Term, game.Key))
	return append([]doc.Block{heading, bots}, dials...)
}

func planBlocks(game *sim.Game) []doc.Block {
	if game.Plans == nil {
		return nil
	}
	t := doc.Table{Columns: []doc.Column{
		doc.Words(sim.T("Plan", "套路")), doc.Words(sim.T("For", "适用阵营")), doc.Words(sim.T("Default", "默认值")), doc.Words(explanation),
	}}
	for _, plan := range game.Plans {
		t.Add(sim.Verbatim(plan.Key), game.Factions[plan.Faction].Name, sim.Verbatim(defaultUse(plan)), plan.Setting().Help)
	}
	return []doc.Block{doc.Heading(sim.T("Plans for %s (%s)", "%s（%s）的套路").With(game.Term, game.Key)), t}
}

func defaultUse(plan sim.Plan) string {
	setting := plan.Setting()
	return setting.Domain.Format(setting.Default)
}

var byDefault = sim.T("default", "默认")

func dialsTable(game *sim.Game, profile sim.Profile) doc.Table {
	t := doc.Table{Columns: []doc.Column{
		doc.Words(sim.T("Dial", "参数")), doc.Words(sim.T("For", "适用阵营")), doc.Numbers(sim.T("Range", "范围")),
		doc.Numbers(sim.T("Default", "默认值")), doc.Words(explanation),
	}}
	for _, dial := range profile.Dials {
		turned := sim.T("all", "全部")
		if factions := factionsIn(game, dial.Factions); len(factions) < len(game.Factions) {
			turned = names(factions)
		}
		bounds := sim.Verbatim(fraction(dial.Range.Min) + ".." + fraction(dial.Range.Max))
		t.Add(sim.Verbatim(dial.Key), turned, bounds, sim.Verbatim(fraction(dial.Default)), dial.Help)
	}
	return t
}

// factionsIn returns the members of a bot's or a dial's set of factions, in which none stands for all.
func factionsIn(game *sim.Game, set sim.Set[sim.Faction]) (factions []sim.Term) {
	for faction, term := range game.Factions {
		if set == 0 || set.Has(sim.Faction(faction)) {
			factions = append(factions, term)
		}
	}
	return factions
}

func names(terms []sim.Term) sim.Text {
	var all []sim.Text
	for _, term := range terms {
		all = append(all, term.Name)
	}
	return sim.List(all...)
}

func keysOf(terms []sim.Term) (keys []string) {
	for _, term := range terms {
		keys = append(keys, term.Key)
	}
	return keys
}

type listJSON struct {
	stampJSON
	Scenarios  []string         `json:"scenarios"`
	DefaultBot string           `json:"default_bot"`
	Bots       []botJSON        `json:"bots"`
	Plans      []listedPlanJSON `json:"plans"`
}

type listedPlanJSON struct {
	Game      string `json:"game"`
	Name      string `json:"name"`
	Faction   string `json:"faction"`
	Forbidden bool   `json:"forbidden"`
	Default   string `json:"default"`
}

type botJSON struct {
	Game     string           `json:"game"`
	Name     string           `json:"name"`
	Dials    object[dialJSON] `json:"dials"`
	Factions []string         `json:"factions"`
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
		bot.Dials.add(dial.Key, dialJSON{dial.Range.Min, dial.Range.Max, dial.Default, keysOf(factionsIn(game, dial.Factions))})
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
			d := dial.value
			records = append(records, []string{"dial", bot.Name, bot.Game, dial.key, fraction(d.Min), fraction(d.Max), fraction(d.Default)})
		}
	}
	for _, plan := range l.Plans {
		records = append(records, []string{"plan", plan.Name, plan.Game, "", "", "", plan.Default})
	}
	return doc.Records(slices.Values(records))
}

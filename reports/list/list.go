package list

import (
	"cmp"
	"slices"

	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/schema"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
)

// Report reports the built-in scenarios, the crowds, the catalog's bots with their dials, and each game's plans and library of roles.
func Report(catalog sim.Catalog) reports.Report {
	out := listJSON{Stamp: schema.Today, DefaultBot: catalog.DefaultBot, DefaultCrowd: catalog.DefaultCrowd}
	builtins := doc.Table{Columns: []doc.Column{doc.Words(sim.T("Scenario", "方案")), doc.Words(explanation)}}
	for _, builtin := range scenarios.Builtins() {
		builtins.Add(typeable(sim.NewTerm(builtin.Name, builtin.Name, builtin.Chinese)), builtin.Help)
		out.Scenarios = append(out.Scenarios, builtin.Name)
	}
	d := doc.Document{doc.Heading(sim.T("Built-in scenarios", "内置方案")), builtins}
	d.Add(crowdBlocks(catalog)...)
	for _, crowd := range catalog.Crowds {
		out.Crowds = append(out.Crowds, crowdJSON{crowd.Key, cmp.Or(crowd.Mix, catalog.DefaultBot), crowd.Reads})
	}
	for _, game := range catalog.Games {
		if game.Definition != nil {
			d.Add(libraryBlocks(game)...)
			for _, role := range game.Definition.Library() {
				out.Roles = append(out.Roles, roleJSON{game.Key, role.Key, game.Factions[role.Faction].Key, role.Help.In(sim.English), role.Help.In(sim.Chinese)})
			}
		}
		d.Add(botBlocks(catalog, game)...)
		for _, bot := range catalog.BotsFor(game) {
			out.Bots = append(out.Bots, newBotJSON(game, bot.Profile()))
		}
		d.Add(planBlocks(game)...)
		for _, plan := range game.Plans {
			out.Plans = append(out.Plans, listedPlanJSON{game.Key, plan.Key, game.Factions[plan.Faction].Key, plan.Forbidden, defaultUse(plan)})
		}
	}
	return reports.Report{Document: d, Records: out.records(), JSON: out}
}

// typeable gives a key, and in Chinese the name that may be typed for it too.
func typeable(term sim.Term) sim.Text {
	if name := term.In(sim.Chinese); name != term.Key {
		return sim.T(term.Key, name+" "+term.Key)
	}
	return sim.Verbatim(term.Key)
}

var explanation = sim.T("What it is", "说明")

func crowdBlocks(catalog sim.Catalog) []doc.Block {
	if catalog.Crowds == nil {
		return nil
	}
	t := doc.Table{Columns: []doc.Column{
		doc.Words(sim.T("Crowd", "玩家群体")), doc.Words(sim.T("Bots", "机器人")), doc.Numbers(sim.T("Reads", "抿人准度")), doc.Prose(explanation),
	}}
	for _, crowd := range catalog.Crowds {
		name := typeable(crowd.Term)
		if crowd.Key == catalog.DefaultCrowd {
			name = words.Aside(name, byDefault)
		}
		t.Add(name, sim.Verbatim(cmp.Or(crowd.Mix, catalog.DefaultBot)), sim.ReadsSetting.Label(sim.Value(crowd.Reads)), crowd.Help)
	}
	return []doc.Block{doc.Heading(sim.T("Crowds", "玩家群体")), t}
}

func libraryBlocks(game *sim.Game) []doc.Block {
	t := doc.Table{Columns: []doc.Column{doc.Words(sim.T("Role", "身份")), doc.Prose(explanation)}}
	for _, role := range game.Definition.Library() {
		t.Add(typeable(role.Term), role.Help)
	}
	return []doc.Block{doc.Heading(sim.T("The library of roles for %s (%s)", "%s（%s）的身份库").With(game.Term, game.Key)), t}
}

func botBlocks(catalog sim.Catalog, game *sim.Game) []doc.Block {
	bots := doc.Table{Columns: []doc.Column{doc.Words(sim.T("Bot", "机器人")), doc.Words(sim.T("How it plays", "打法"))}}
	var dials []doc.Block
	for _, bot := range catalog.BotsFor(game) {
		profile := bot.Profile()
		name := sim.Verbatim(profile.Name)
		if i := slices.IndexFunc(catalog.BotNames, func(t sim.Term) bool { return t.Key == profile.Name }); i >= 0 {
			name = catalog.BotNames[i].Name
		}
		if len(profile.Dials) > 0 {
			dials = append(dials, doc.Paragraph(sim.T("Dials of %s:", "%s的参数：").With(name)), dialsTable(game, profile))
		}
		if name = typeable(sim.Term{Key: profile.Name, Name: name}); profile.Name == catalog.DefaultBot {
			name = words.Aside(name, byDefault)
		}
		help := profile.Help
		if played := factionsIn(game, profile.Factions); len(played) < len(game.Factions) {
			help = words.Sentences(help, sim.T("It plays only the %s.", "只能扮演%s。").With(names(played)))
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
		t.Add(typeable(plan.Term), game.Factions[plan.Faction].Name, plan.Setting().Label(plan.Setting().Default), plan.Setting().Help)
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
		bounds := sim.Verbatim(schema.Fraction(dial.Range.Min) + ".." + schema.Fraction(dial.Range.Max))
		t.Add(typeable(dial.Term()), turned, bounds, sim.Verbatim(schema.Fraction(dial.Default)), dial.Help)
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

package mafia

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
	"github.com/bansha/bansha/sim/mafia/internal/language"
)

const gameKey = "mafia"

// A faction's win is the ending of the same number.
const (
	allOut = sim.Ending(factionCount) + iota
	unfinished
)

var omits = []sim.Text{sim.T(
	"What the language has no words for: changing sides, redirection, a jester, Cupid's couples, a member whom the team does not know, and withdrawing or self-destructing during the election. Clubs differ on last words, ties, the witch's saving herself and what is revealed, so hold those against your own rules.",
	"身份定义写不出来的规则：转换阵营、转移目标、小丑、丘比特的情侣、隐狼，以及竞选时的退水和自爆。各家的遗言、平票、女巫自救和是否翻牌不尽相同，请对照自己的规则。")}

func (d *definition) describe() *sim.Game {
	game := &sim.Game{
		Term: sim.NewTerm(gameKey, "Custom Mafia", "自定义版杀"), Factions: d.factions, Roles: d.describeRoles(),
		Skills: d.skills(), Measures: d.measures(), Omits: omits, Definition: d, OneOf: d.oneOf(), Notes: d.notes,
		Validate: d.validate, Concerns: d.concerns, Rulebook: d.rulebook, Verbs: d.verbs, Defects: d.defects, Warnings: d.warnings,
		OpensAtNight: func(setup sim.Setup) bool { return d.settings().Read(setup).NightFirst },
		NewEngine:    func(setup sim.Setup) sim.Engine { return newGame(d, setup) },
	}
	for _, faction := range d.factions {
		game.Endings = append(game.Endings, sim.Term{Key: faction.Key + "_wins", Name: sim.T("the goal of the %s is met", "%s达成目标").With(faction)})
	}
	game.Endings = append(game.Endings, sim.NewTerm("all_out", "everyone is out", "全员出局"), sim.NewTerm("unfinished", "still going after 64 days", "64 天后仍未结束"))
	game.Settings = append(d.settings().Describe(game.Roles), d.numbers()...)
	for role, r := range game.Roles {
		// Reports spell changes with this name, so it must read back as the role.
		if key, err := d.script.FindRole(r.In(sim.Chinese)); err != nil || key != r.Key || strings.ContainsAny(r.In(sim.Chinese), ".。．=\n") {
			game.Settings[role].Wording.Chinese = r.Key
		}
	}
	return game
}

func (d *definition) describeRoles() (roles []sim.Role) {
	for role, card := range d.cards[:len(d.named)] {
		r := sim.Role{Term: d.roles[role], Faction: card.Faction, Usual: usualHelpers, Help: d.help(Role(role)), Plain: d.plain(card.Faction)}
		for ability := range card.Abilities.All() {
			r.Abilities = append(r.Abilities, d.abilityOf(Role(role), ability))
		}
		r.Stripped = stripped(d.nodes[role])
		if Role(role) == d.filler {
			r.Usual = nil
		} else if card.Faction != Town {
			r.Usual = usualTeam
		}
		roles = append(roles, r)
	}
	return roles
}

// stripped returns the changes that leave a role only its name and its faction.
func stripped(role language.Node) (changes []sim.Change) {
	for _, key := range role.Children() {
		if !role.IsPlain() && !slices.Contains([]string{"like", "name", "faction"}, key.Key) {
			changes = append(changes, sim.Change{Path: "define." + role.Key + "." + key.Key, Value: sim.Deleted})
		}
	}
	return changes
}

func usualTeam(players int) sim.Count    { return sim.Count{Max: max(1, players/3)} }
func usualHelpers(players int) sim.Count { return sim.Count{Max: min(2, players/5)} }

func (d *definition) oneOf() (all [][]int) {
	for _, entry := range d.script.OneOf().Children() {
		counts := make([]int, len(d.named))
		for role, key := range d.named {
			counts[role] = entry.Get(key).Number(0)
		}
		all = append(all, counts)
	}
	return all
}

// notes tells of each role and faction that is dealt, and is not the library's.
func (d *definition) notes(setup sim.Setup) (notes []sim.Text) {
	rules := d.rules(setup)
	for role := range rules.Dealt().All() {
		if language.Departs(d.nodes[role]) {
			notes = append(notes, sim.T("%s: “%s”", "%s：“%s”").With(titled(d.roles[role].Name), table.Sentences(d.describeCard(role, &rules.Cards[role], rules.Dealt())...)))
		}
	}
	for faction, term := range d.factions {
		if rules.fields(sim.Faction(faction)) && language.Departs(d.script.Faction(term.Key)) {
			notes = append(notes, table.When(d.killsOddly(sim.Faction(faction)), d.teamKill(sim.Faction(faction), rules.MayHoldFire)), d.goal(sim.Faction(faction), rules.Dealt()))
		}
	}
	return table.NonEmpty(notes...)
}

func (d *definition) killsOddly(faction sim.Faction) bool {
	side := &d.sides[faction]
	return faction != Town && (side.Kills != sim.Unlimited || side.KillNights != language.EveryNight)
}

// A number is a part of a role's definition that the studies may move.
type number struct {
	sim.Setting
	role    Role
	ability Ability // or none, for the vests
}

func (d *definition) numbered() (all []number) {
	for role, card := range d.cards[:len(d.named)] {
		term := d.roles[role]
		add := func(ability Ability, path sim.Text, help sim.Text, domain sim.Limit, value int) {
			all = append(all, number{sim.Setting{Key: term.Key + path.In(sim.English), Kind: sim.Defined, Help: help, Domain: domain, Default: sim.Value(value),
				Wording: &sim.Wording{Chinese: cmp.Or(language.Script{}.Role(term.Key).Term().In(sim.Chinese), term.Key) + path.In(sim.Chinese)}}, Role(role), ability})
		}
		if card.Vests > 0 {
			add(NoAbility, sim.T(".vests", ".防弹"), sim.T("The kills that the %s survives", "%s能扛住的击杀次数").With(term), sim.Limit{}, card.Vests)
		}
		for ability := range card.Abilities.All() {
			if name := d.abilityOf(Role(role), ability); !card.Powers[ability].When.IsTrigger() {
				typed := language.AbilityTerm(language.Node{Key: name.Key})
				if inherited := d.script.Inherited(term.Key); indexOf(inherited, name.Key) >= 0 {
					typed = inherited[indexOf(inherited, name.Key)]
				}
				add(ability, sim.T(".abilities."+name.Key+".uses", ".技能."+typed.In(sim.Chinese)+".次数"),
					sim.T("Uses of %[2]s for the %[1]s", "%s的「%s」可用次数").With(term, name), sim.Limit{Min: 1}, card.Powers[ability].Uses)
			}
		}
	}
	return all
}

func (d *definition) numbers() (settings []sim.Setting) {
	for _, n := range d.numbered() {
		settings = append(settings, n.Setting)
	}
	return settings
}

func (d *definition) concerns(setup sim.Setup, name string) bool {
	rules := d.rules(setup)
	for _, n := range d.numbered() {
		if n.Path() == name {
			return rules.Dealt().Has(n.role) && !rules.without.Has(n.ability)
		}
	}
	switch parts := strings.Split(name, "."); {
	case name == "rules.double_save":
		return rules.MostDealt(rules.Having(rules.Dealt(), func(p *Power) bool { return p.Do.Has(Protect) })) > 1
	case len(parts) > 2 && parts[0] == "define":
		return d.find(parts[1]) >= len(d.named) || d.find(parts[1]) >= 0 && rules.Dealt().Has(Role(d.find(parts[1])))
	case len(parts) > 2 && parts[0] == "factions":
		return rules.fields(sim.Faction(indexOf(d.factions, parts[1])))
	}
	ability := indexOf(d.abilities, name)
	for role := range rules.Dealt().All() {
		if ability > 0 && d.cards[role].Abilities.Has(Ability(ability)) {
			return true
		}
	}
	return ability < 0
}

// rules returns the tables by which the setup is played.
func (d *definition) rules(setup sim.Setup) Rules {
	rules := d.settings().Read(setup)
	rules.Cards, rules.Factions = slices.Clone(d.cards), d.sides
	rules.TieSpares, rules.RunOff = rules.tie != tieDrawn, rules.tie == tieRunOff
	for role := range rules.Cards {
		card := &rules.Cards[role]
		for ability := range card.Abilities.All() {
			if card.Powers[ability].Uses == 0 || rules.without.Has(ability) {
				card.Abilities = card.Abilities.Without(ability)
			}
		}
		card.KnowEachOther, rules.peeks = card.KnowEachOther || card.Shares(), rules.peeks || card.Peek
	}
	for _, extra := range setup.Game().OneOf {
		deal := setup.Dealt()
		for role, n := range extra {
			deal[role] += n
		}
		rules.Deals = append(rules.Deals, deal)
	}
	if rules.Deals == nil {
		rules.Deals = [][]int{setup.Dealt()}
	}
	return rules
}

package mafia

import (
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia/internal/language"
)

// A proofreader finds the mistakes that no single key shows.
type proofreader struct {
	script   language.Script
	problems sim.Problems
}

func (p *proofreader) refuseIf(wrong bool, path string, cause sim.Text) {
	if wrong {
		p.problems = append(p.problems, sim.Problem{Path: path, Cause: cause})
	}
}

// proofread checks every definition, dealt or not.
func proofread(script language.Script) sim.Problems {
	p := &proofreader{script: script}
	for _, key := range script.Defined() {
		p.role("define."+key, script.Role(key))
	}
	for faction, term := range language.Factions() {
		p.faction(sim.Faction(faction), script.Faction(term.Key))
	}
	for _, counts := range script.OneOf().Children() {
		for _, count := range counts.Under {
			p.roleName("one_of."+counts.Key+"."+count.Key, count.Key)
		}
	}
	return p.problems
}

var anAbility = sim.T("ability", "技能")

func (p *proofreader) role(path string, n language.Node) {
	if like := n.Get("like"); like.Exists() {
		if _, err := sim.Lookup(like.Value, sim.T("library role", "身份库身份"), language.Library()); err != nil {
			p.refuseIf(true, path+".like", sim.Explain(err))
			return
		}
	}
	p.refuseIf(!n.Get("faction").Exists(), path, sim.T("the role has no faction; add `faction: town`, `mafia` or `rival`, or start from a library role with `like`",
		"这个身份没有阵营；请加上 `faction: town`、`mafia` 或 `rival`，或用 `like` 仿照身份库里的身份"))
	if other := n.Get("appears_as"); other.Exists() {
		p.roleName(path+".appears_as", other.Value)
	}
	inherited := p.script.Inherited(n.Key)
	for _, key := range p.script.Deletions(n.Key) {
		if _, err := sim.Lookup(key, anAbility, inherited); err != nil {
			p.refuseIf(true, path+".abilities."+key, sim.T("the role has nothing of this name to delete: %s", "这个身份没有可删去的同名技能：%s").With(err))
		}
	}
	for _, ability := range n.Get("abilities").Children() {
		at := path + ".abilities." + ability.Key
		if _, err := sim.Lookup(ability.Key, anAbility, inherited); err != nil && inherited != nil && effectsOf(ability) == 0 {
			p.refuseIf(true, at, sim.T("%s (a new one needs a `do`)", "%s（新技能须写明 `do`）").With(err))
		} else {
			p.ability(at, ability)
		}
	}
}

func (p *proofreader) roleName(path, key string) {
	if _, err := p.script.FindRole(key); err != nil {
		p.refuseIf(true, path, sim.Explain(err))
	}
}

func (p *proofreader) group(path string, list language.Node) {
	for _, item := range list.Children() {
		if indexOf(language.Factions(), item.Value) < 0 && !p.script.Means(item.Value, language.Plain) && !p.script.Means(item.Value, language.Powers) {
			p.roleName(path+"."+item.Key, item.Value)
		}
	}
}

func (p *proofreader) ability(path string, n language.Node) {
	do, when := effectsOf(n), momentOf(n)
	if do == 0 {
		p.refuseIf(true, path, sim.T("the ability does nothing; add `do` with kill, protect, intercept, block, inspect, track, watch or link",
			"这个技能没有效果；请加上 `do`，可选 kill（杀死）、protect（保护）、intercept（替死）、block（封锁）、inspect（查验）、track（跟踪）、watch（监视）、link（连线）"))
		return
	}
	p.refuseIf(when == ByDay && do != sim.SetOf(Kill), path+".do", sim.T(
		"an ability that is used by day can only `kill`; change `do`, or remove `when`", "白天使用的技能只能 `kill`；请修改 `do`，或删去 `when`"))
	p.refuseIf(when.IsTrigger() && do&^sim.SetOf(Kill, Inspect) != 0, path+".do", sim.T(
		"an ability that is used on going out can only `kill` or `inspect`; change `do`, or remove `when`", "出局时发动的技能只能 `kill` 或 `inspect`；请修改 `do`，或删去 `when`"))
	onlyFor := func(applies bool, what sim.Text, keys ...string) {
		for _, key := range keys {
			p.refuseIf(!applies && n.Get(key).Exists(), path+"."+key, sim.T("`%[1]s` is only for %[2]s; remove it, or if it comes from the library, write `%[1]s: null`",
				"`%[1]s` 只适用于%[2]s；请删去，如果它来自身份库，请写 `%[1]s: null`").With(key, what))
		}
	}
	onlyFor(do.Has(Inspect), sim.T("an ability that does `inspect`", "带 `inspect` 的技能"), "learns", "public")
	onlyFor(do.Has(Kill), sim.T("an ability that does `kill`", "带 `kill` 的技能"), "unstoppable")
	onlyFor(do == sim.SetOf(Protect) || n.Get("self").Number(0) == 0, sim.T("an ability that does `protect` alone", "效果只有 `protect` 的技能"), "self")
	onlyFor(do == sim.SetOf(Kill), sim.T("an ability that does `kill` alone", "效果只有 `kill` 的技能"), "works_on", "chance")
	onlyFor(when == AtNight, sim.T("an ability that is used at night", "夜晚使用的技能"), "repeat", "target", "shared")
	onlyFor(when == ByDay, sim.T("an ability that is used by day", "白天使用的技能"), "ends_day")
	onlyFor(!when.IsTrigger(), sim.T("an ability that is used at night or by day", "夜晚或白天使用的技能"), "backfires_on")
	p.refuseIf(when == AtNight && n.Get("target").Value == "voted_out" && do != sim.SetOf(Inspect), path+".target", sim.T(
		"`voted_out` is only for an ability that does `inspect` alone; change `do`, or remove `target`", "`voted_out` 只适用于效果只有 `inspect` 的技能；请修改 `do`，或删去 `target`"))
	while := n.Get("while")
	p.refuseIf(while.Exists() && (while.Get("left").Under == nil || len(while.Under) < 2), path+".while", sim.T(
		"`while` is `{left: GROUP, at_least: N}` or `{left: GROUP, at_most: N}`", "`while` 应是 `{left: 哪些人, at_least: 人数}` 或 `{left: 哪些人, at_most: 人数}`"))
	p.group(path+".while.left", while.Get("left"))
	p.group(path+".backfires_on", n.Get("backfires_on"))
	p.group(path+".works_on", n.Get("works_on"))
}

func (p *proofreader) faction(faction sim.Faction, n language.Node) {
	p.refuseIf(faction == Town && n.Get("kill").Exists(), "factions.town.kill", sim.T(
		"only a team has a shared kill; remove it, and give a role an ability that does `kill`", "只有杀手方和第三方有共用的一刀；请删去，改给某个身份一个 `kill` 技能"))
	for place, condition := range n.Get("wins").Children() {
		path := conditionPath(faction, place)
		var keys []string
		for _, e := range condition.Under {
			keys = append(keys, e.Key)
		}
		whole := condition.Value != "" || slices.Equal(keys, []string{"left", "at_most"}) || slices.Equal(keys, []string{"voted_out", "at_least"})
		p.refuseIf(!whole, path, sim.T("a condition is `parity`, `{left: GROUP, at_most: N}` or `{voted_out: GROUP, at_least: N}`",
			"胜利条件应是 `parity`、`{left: 哪些人, at_most: 人数}` 或 `{voted_out: 哪些人, at_least: 人数}`"))
		p.refuseIf(faction == Town && condition.Value != "", path, sim.T("`parity` is only for a team; give the town a condition with `left`",
			"`parity` 只适用于杀手方和第三方；平民方请用带 `left` 的条件"))
		p.group(path+".left", condition.Get("left"))
		p.group(path+".voted_out", condition.Get("voted_out"))
	}
}

// validate checks the definitions, and then each deal.
func (d *definition) validate(setup sim.Setup) sim.Problems {
	if mistakes := d.mistakes(); mistakes != nil {
		return mistakes
	}
	p, rules := new(proofreader), d.rules(setup)
	var names Abilities
	for role := range rules.Dealt().All() {
		names |= d.cards[role].Abilities
	}
	p.refuseIf(names.Len() > language.MaxAbilities || len(d.abilities) > maxNames, "roles",
		sim.T("the roles have more than %d ability names between them; give abilities that are alike one name", "各身份的技能名合计超过了 %d 个；请让相似的技能共用一个名字").With(language.MaxAbilities))
	d.checkGoals(p, &rules)
	for i := 0; i < len(rules.Deals) && p.problems == nil; i++ {
		path := "roles"
		if setup.Game().OneOf != nil {
			path = "one_of." + d.script.OneOf().Under[i].Key
		}
		d.checkDeal(p, path, &rules, rules.Deals[i])
	}
	return p.problems
}

func (d *definition) checkDeal(p *proofreader, path string, rules *Rules, deal []int) {
	var s standing
	players := 0
	for role, n := range deal {
		s.hold(rules, Role(role), sim.FirstSeats(min(n, sim.MaxPlayers))<<players)
		players += n
	}
	s.alive = sim.FirstSeats(min(players, sim.MaxPlayers))
	switch winner, won := s.winner(rules); {
	case players != rules.Players():
		p.refuseIf(true, path, sim.T("this makes %d players, and the first entry %d; make them all one size", "这一组凑成 %d 人，第一组却是 %d 人；各组人数必须相同").With(players, rules.Players()))
	case players > sim.MaxPlayers: // which every game refuses
	case s.members[Town] == 0:
		p.refuseIf(true, path, sim.T("the deal has no town; add `townie: 1` or more", "没有发平民方的身份；请加上 `townie: 1` 或更多"))
	case s.members[Town] == s.alive:
		p.refuseIf(true, path, sim.T("the deal has no mafia and no rival; add `goon: 1` or more", "没有发杀手方或第三方的身份；请加上 `goon: 1` 或更多"))
	case won:
		p.refuseIf(true, path, sim.T("the %s would win at once; change the counts, or what is under `factions.%s.wins`",
			"%s开局即获胜；请调整人数，或修改 `factions.%s.wins`").With(d.factions[winner], d.factions[winner].Key))
	}
}

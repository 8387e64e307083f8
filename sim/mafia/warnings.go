package mafia

import (
	"strings"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia/internal/language"
)

// An adviser finds what a host seldom means, in a setup that can be played.
type adviser struct {
	*definition
	rules    Rules
	dealt    Roles
	warnings sim.Problems
}

func (d *definition) warnings(setup sim.Setup) sim.Problems {
	a := &adviser{definition: d, rules: d.rules(setup)}
	a.dealt = a.rules.Dealt()
	a.undealtDefinitions()
	a.sharedNames()
	for faction := range factionCount {
		if a.rules.fields(faction) {
			a.goals(faction)
		}
	}
	for role := range a.dealt.All() {
		a.idleTraits(role)
		a.borrowings(role)
		for ability := range a.rules.Cards[role].Abilities.All() {
			a.ability(role, ability)
		}
	}
	return a.warnings
}

func (a *adviser) warnIf(odd bool, path string, cause sim.Text) {
	if odd {
		a.warnings = append(a.warnings, sim.Problem{Path: path, Cause: cause})
	}
}

// undealtDefinitions leaves alone a role that has been given a count of 0, which is no oversight.
func (a *adviser) undealtDefinitions() {
	for _, key := range a.script.Defined() {
		node := a.script.Role(key)
		a.warnIf(a.find(key) < 0 && language.Departs(node), "define."+key,
			sim.T("the %s is defined but not dealt, so that changes nothing", "定义了%s，却没有发这个身份，所以这段定义不起作用").With(node.Term()))
	}
}

func (a *adviser) sharedNames() {
	for role := range a.dealt.All() {
		for other := range (a.dealt & (1<<role - 1)).All() {
			a.sharedName("define."+a.roles[role].Key, a.roles[other], a.roles[role], sim.T("roles", "身份"))
		}
	}
	for faction := range factionCount {
		for other := range faction {
			if a.rules.fields(faction) && a.rules.fields(other) {
				a.sharedName("factions."+a.factions[faction].Key, a.factions[other], a.factions[faction], sim.T("factions", "阵营"))
			}
		}
	}
}

func (a *adviser) sharedName(path string, first, second sim.Term, what sim.Text) {
	for _, lang := range []sim.Lang{sim.English, sim.Chinese} {
		if strings.EqualFold(first.In(lang), second.In(lang)) {
			a.warnIf(true, path, sim.T("two %s are called %s, so players cannot tell them apart", "有两个%s都叫%s，玩家分不清").With(what, first.In(lang)))
			return
		}
	}
}

func (a *adviser) goals(faction sim.Faction) {
	wins := a.rules.Factions[faction].Wins
	var counted Roles
	for _, c := range wins {
		counted |= c.Group
	}
	for place, c := range wins {
		path, node := conditionPath(faction, place), a.conditionNode(faction, place)
		if !a.rules.canMeet(faction, c) {
			a.warnIf(true, path, sim.T("one goal of the %s can never be met: %s", "%s有一条胜利条件永远达不成：%s").With(a.factions[faction], a.whyNever(faction, c, &a.rules)))
		}
		for _, list := range []language.Node{node.Get("left"), node.Get("voted_out")} {
			missed := a.leftOut(list) &^ counted
			counted |= missed
			a.warnIf(missed != 0, path, sim.T("a goal of the %s counts %s, and not %s", "%s的胜利条件数的是%s，没有算上%s").
				With(a.factions[faction], a.describeGroup(c.Group, a.dealt, and), a.roleNames(missed)))
		}
	}
}

// leftOut returns the dealt roles that a list omits, though it names others of their kind: plain, powers, or of one team. A
// list of a single role is meant for that role alone, unless it is the plain one.
func (a *adviser) leftOut(list language.Node) (missed Roles) {
	group := a.group(list)
	for _, kind := range []Roles{a.plainRoles(Town), a.rolesOf(Town) &^ a.plainRoles(Town), a.rolesOf(Mafia), a.rolesOf(Rival)} {
		usual := group&kind != 0 && (group.Has(a.filler) || list.Get("1").Value == plainRoles[Town])
		if len(list.Under) > 1 && group&kind != 0 || usual {
			missed |= kind & a.dealt &^ group
		}
	}
	return missed
}

func (a *adviser) roleNames(roles Roles) sim.Text {
	var names []sim.Text
	for role := range roles.All() {
		names = append(names, the(a.roles[role]))
	}
	return series(or, names...)
}

func (a *adviser) idleTraits(role Role) {
	card, path := &a.rules.Cards[role], "define."+a.roles[role].Key
	a.warnIf(card.Vests > 0 && !a.killsOn(language.EveryNight, false), path,
		sim.T("nobody kills at night, so the %s has nothing to survive", "夜里没有人杀人，%s的防弹用不上").With(a.roles[role]))
	a.warnIf((a.cards[role].KnowEachOther || card.DieTogether) && a.rules.MostDealt(sim.SetOf(role)) == 1, path,
		sim.T("only one %s is dealt, so there is nobody else of that role to know or to die with", "%s只发了一名，没有同身份的人可以互知或同生共死").With(a.roles[role]))
}

// borrowings tells where a definition takes less from the library, or more, than it seems to.
func (a *adviser) borrowings(role Role) {
	card, key := &a.cards[role], a.roles[role].Key
	namesake, shadows := a.script.Shadowed(key)
	a.warnIf(shadows && card.Abilities == 0, "define."+key, sim.T("the %s is the scenario's own, with no ability; to have the library's, add `like: %s`",
		"%s是本方案自创的身份，没有技能；想沿用身份库里的，请加上 `like: %s`").With(a.roles[role], namesake))
	inherited := a.script.Inherited(key)
	var written Effects
	for ability := range card.Abilities.All() {
		if indexOf(inherited, a.abilities[ability].Key) < 0 {
			written |= card.Powers[ability].Do
		}
	}
	for ability := range card.Abilities.All() {
		name := a.abilityOf(role, ability)
		a.warnIf(!a.script.Names(key, name.Key) && card.Powers[ability].Do&written != 0, "define."+key,
			sim.T("beside its new ability, the %s keeps the library's %s", "除了新写的技能，%s仍保留身份库里的「%s」").With(a.roles[role], name))
	}
}

func (a *adviser) ability(role Role, ability Ability) {
	p, name := &a.rules.Cards[role].Powers[ability], a.abilityOf(role, ability)
	path := "define." + a.roles[role].Key + ".abilities." + name.Key
	guards := p.Do&^sim.SetOf(Protect, Intercept) == 0
	a.warnIf((p.OnVictim || guards) && !a.killsOn(p.Only, p.OnVictim), path,
		sim.T("%[2]s of the %[1]s can never work, since nobody is attacked on its nights", "%s的「%s」永远不会生效：能用的夜晚没有人被刀").With(a.roles[role], name))
	never := sim.T("%[2]s of the %[1]s can never work: %[3]s", "%s的「%s」永远不会生效：%s")
	a.warnIf(p.When == WhenSelfDestructing && (!a.rules.SelfDestruct || a.rules.Cards[role].Faction == Town), path,
		never.With(a.roles[role], name, sim.T("it may not self-destruct under these rules", "按现在的规则它不能自爆")))
	a.warnIf(p.While.Least > min(p.While.Most, a.rules.MostDealt(p.While.Group)), path, never.With(a.roles[role], name, sim.T("so many are never alive", "它要求的人数永远达不到")))
	a.warnIf(p.OnVotedOut && a.rules.NightFirst && p.Only.Last == 1, path, never.With(a.roles[role], name, sim.T("there is no vote before night 1", "第1夜之前还没有投过票")))
	a.warnIf(p.Self && !p.SelfOnly.Meets(p.Only), path, sim.T("%[2]s of the %[1]s cannot be used on the nights when it may name its user",
		"%s的「%s」在允许选自己的夜晚并不能使用").With(a.roles[role], name))
	a.warnIf(a.dealt&^p.MissesOn == 0 || p.Misses == 1, path, never.With(a.roles[role], name, sim.T("it can kill nobody", "它谁也杀不死")))
	list := a.nodes[role].Get("abilities", name.Key, "backfires_on")
	a.warnIf(list.Under != nil && p.BackfiresOn&a.dealt == 0, path,
		sim.T("%[2]s of the %[1]s can never backfire, since none of that group is dealt", "%s的「%s」永远不会反噬：那些身份一个都没有发").With(a.roles[role], name))
	missed := a.leftOut(list).Without(role)
	a.warnIf(missed != 0, path, sim.T("%[2]s of the %[1]s backfires on %[3]s, and not on %[4]s", "%s的「%s」会被%s反噬，却没有算上%s").
		With(a.roles[role], name, a.describeGroup(p.BackfiresOn, a.dealt, and), a.roleNames(missed)))
}

// killsOn reports whether anybody, or else a team, can kill on one of the nights.
func (a *adviser) killsOn(nights Schedule, teamsOnly bool) bool {
	for role := range a.dealt.All() {
		card := &a.rules.Cards[role]
		if side := &a.rules.Factions[card.Faction]; side.Kills > 0 && side.KillNights.Meets(nights) {
			return true
		}
		for ability := range card.Abilities.All() {
			if p := &card.Powers[ability]; !teamsOnly && p.When == AtNight && p.Do.Has(Kill) && p.Only.Meets(nights) {
				return true
			}
		}
	}
	return false
}

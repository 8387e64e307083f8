package mafia

import (
	"slices"
	"strconv"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia/internal/language"
)

// This file finds the goals that are not what their host meant.

// checkGoals refuses a written condition that counts nobody, and a faction that can meet none of its own.
func (d *definition) checkGoals(p *proofreader, rules *Rules) {
	for faction := range factionCount {
		wins := rules.Factions[faction].Wins
		if !language.Departs(d.script.Faction(language.Factions()[faction].Key)) {
			continue
		}
		before := len(p.problems)
		for place, c := range wins {
			if c.Test != Parity && c.Group&rules.Dealt() == 0 {
				p.problems = append(p.problems, d.countsNobody(faction, place, rules))
			}
		}
		if len(p.problems) == before && wins != nil && rules.fields(faction) && !slices.ContainsFunc(wins, func(c Condition) bool { return rules.canMeet(faction, c) }) {
			p.refuseIf(true, conditionPath(faction, 0), sim.T("the %s can never meet a goal: %s", "%s永远达不成胜利条件：%s").With(d.factions[faction], d.whyNever(faction, wins[0], rules)))
		}
	}
}

func (d *definition) countsNobody(faction sim.Faction, place int, rules *Rules) sim.Problem {
	var names []sim.Text
	c := d.conditionNode(faction, place)
	for _, item := range slices.Concat(c.Get("left").Children(), c.Get("voted_out").Children()) {
		names = append(names, d.groupName(item.Value))
	}
	problem := sim.Problem{Path: conditionPath(faction, place)}
	fix := sim.T("Deal one, or remove that condition", "请发出其中的身份，或删去这个条件")
	if rules.Factions[faction].Wins[place].Group.Has(d.filler) {
		problem.Path = "roles." + d.roles[d.filler].Key
		fix = sim.T("Add players, or deal fewer of the other roles, until there is a %s", "请增加总人数或减少其他身份，至少留出一名%s").With(d.roles[d.filler])
	}
	problem.Cause = sim.T("a goal of the %s counts %s, and none is dealt. %s", "%s的胜利条件要数%s，却一个都没有发。%s").With(d.factions[faction], series(or, names...), fix)
	return problem
}

func (c *cast) conditionNode(faction sim.Faction, place int) language.Node {
	return c.script.Faction(language.Factions()[faction].Key).Get("wins", strconv.Itoa(place+1))
}

// groupName names an item of a group, dealt or not.
func (c *cast) groupName(item string) sim.Text {
	for _, kind := range []sim.Term{language.Plain, language.Powers} {
		if c.script.Means(item, kind) {
			return kind.Name
		}
	}
	if faction := indexOf(c.factions, item); faction >= 0 {
		return the(c.factions[faction])
	}
	return the(c.script.Role(item).Term())
}

// canMeet reports whether some deal lets the faction meet the condition with a member still alive.
func (r *Rules) canMeet(faction sim.Faction, c Condition) bool {
	return slices.ContainsFunc(r.Deals, func(deal []int) bool {
		spared := 0 // of the group
		if dealtAmong(deal, r.RolesOf(faction)&^c.Group) == 0 {
			spared = 1
		}
		return dealtAmong(deal, r.RolesOf(faction)) > 0 &&
			(c.Test == Parity || c.Test == Left && spared <= c.Count || c.Test == VotedOut && dealtAmong(deal, c.Group)-spared >= c.Count)
	})
}

func (d *definition) whyNever(faction sim.Faction, c Condition, rules *Rules) sim.Text {
	group := d.describeGroup(c.Group, rules.Dealt(), and)
	if most := rules.MostDealt(c.Group); c.Test == VotedOut && most < c.Count {
		return sim.T("it needs %d of %s voted out, and at most %d is dealt", "需要%[2]s中 %[1]d 人被票出，而最多只发了 %[3]d 人").With(c.Count, group, most)
	}
	return sim.T("it needs their own last member out, and a faction wins only with one alive, so a jester cannot be played",
		"需要己方最后一人出局，而阵营须有人存活才能获胜，所以小丑这类身份还玩不了")
}

// Condition implements [sim.Definition].
func (d *definition) Condition(setup sim.Setup, path string) sim.Text {
	rules := d.rules(setup)
	for faction := range factionCount {
		for place, c := range d.sides[faction].Wins {
			if conditionPath(faction, place) == path {
				return d.describeCondition(faction, c, rules.Dealt())
			}
		}
	}
	return sim.Text{}
}

// defects tells of a team that needs only one player out, where its goal was meant for a whole group. A goal that names one
// role with a power is left alone, since that player is then the point of the game.
func (d *definition) defects(setup sim.Setup) (defects []sim.Term) {
	rules := d.rules(setup)
	for team := Mafia; team <= Rival; team++ {
		for _, c := range rules.Factions[team].Wins {
			group, players := c.Group&rules.Dealt(), rules.MostDealt(c.Group)
			forMany := c.Group.Several() || c.Group.Has(d.filler)
			if c.Test == Left && c.Count == 0 && players == 1 && forMany && rules.RolesOf(Town).Has(group.First()) && rules.fields(team) {
				defects = append(defects, sim.Term{Key: "one_player_decides", Name: sim.T("the %s win as soon as the only %s is out", "%[2]s只有一名，一出局%[1]s就赢了").
					With(d.factions[team], d.roles[group.First()])})
			}
		}
	}
	return defects
}

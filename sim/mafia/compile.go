package mafia

import (
	"slices"
	"strconv"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia/internal/language"
)

// A cast is a script compiled for some roles: their cards, and the names that the cards lack.
type cast struct {
	script    language.Script
	nodes     []language.Node // by role
	roles     []sim.Term      // likewise
	abilities []sim.Term      // by ability
	factions  []sim.Term
	cards     []Card
	sides     [factionCount]Side
}

// maxNames bounds the ability names of a cast, whose roles need not all be dealt, so that a set of them fits a value.
const maxNames = 48

// compile returns the cast of these roles, and of those that they appear as.
func compile(script language.Script, keys []string) *cast {
	c := &cast{script: script, abilities: []sim.Term{sim.NewTerm("", "nothing", "无")}}
	add := func(key string) {
		if node := script.Role(key); node.Exists() && c.find(key) < 0 {
			c.nodes, c.roles = append(c.nodes, node), append(c.roles, node.Term())
			c.cards = append(c.cards, Card{Faction: sim.Faction(node.Get("faction").Number(0))})
		}
	}
	for _, key := range keys {
		add(key)
	}
	for _, node := range c.nodes {
		add(node.Get("appears_as").Value)
		c.nameAbilities(node)
	}
	for role := range keys {
		c.cards[role] = c.card(Role(role), c.nodes[role])
	}
	for faction, term := range language.Factions() {
		node := script.Faction(term.Key)
		c.factions, c.sides[faction] = append(c.factions, node.Term()), c.side(sim.Faction(faction), node)
	}
	return c
}

func indexOf(terms []sim.Term, key string) int {
	return slices.IndexFunc(terms, func(t sim.Term) bool { return t.Key == key })
}

// find returns the role with that key, or -1.
func (c *cast) find(key string) int { return indexOf(c.roles, key) }

func (c *cast) nameAbilities(role language.Node) {
	for _, node := range role.Get("abilities").Children() {
		if indexOf(c.abilities, node.Key) < 0 && len(c.abilities) <= maxNames {
			c.abilities = append(c.abilities, language.AbilityTerm(node))
		}
	}
}

// abilityOf returns the ability under the name that this role has for it.
func (c *cast) abilityOf(role Role, ability Ability) sim.Term {
	return language.AbilityTerm(c.nodes[role].Get("abilities", c.abilities[ability].Key))
}

func (c *cast) card(role Role, n language.Node) Card {
	card := Card{
		Faction: c.cards[role].Faction, Powers: make([]Power, len(c.abilities)), AppearsAs: role,
		Vests: n.Get("vests").Number(0), Votes: n.Get("votes").Number(1),
		Pardon: n.Get("pardon").Is(), Revealed: n.Get("revealed").Is(),
		KnowEachOther: n.Get("know_each_other").Is(), DieTogether: n.Get("die_together").Is(), Peek: n.Get("peek").Is(),
	}
	if other := c.find(n.Get("appears_as").Value); other >= 0 {
		card.AppearsAs = Role(other)
	}
	for _, node := range n.Get("abilities").Children() {
		if ability := indexOf(c.abilities, node.Key); ability > 0 {
			card.Abilities, card.Powers[ability] = card.Abilities.With(Ability(ability)), c.power(node)
		}
	}
	return card
}

func (c *cast) power(n language.Node) Power {
	target, learns := n.Get("target").Value, n.Get("learns").Value
	p := Power{
		Do: effectsOf(n), When: momentOf(n), Uses: n.Get("uses").Number(sim.Unlimited), Only: n.Get("only").Schedule(),
		BackfiresOn: c.group(n.Get("backfires_on")), Misses: 1 - n.Get("chance").Chance(),
		Self: n.Get("self").Number(0) != 0, NoRepeat: n.Get("repeat").Value == "false", OnVictim: target == "victim", OnVotedOut: target == "voted_out",
		LearnsRole: learns == "role", LearnsSame: learns == "same", Public: n.Get("public").Is(), Unstoppable: n.Get("unstoppable").Is(),
		Shared: n.Get("shared").Is(), EndsDay: n.Get("ends_day").Is(),
	}
	if p.Self {
		p.SelfOnly = n.Get("self").Schedule()
	}
	if group := n.Get("works_on"); group.Under != nil {
		p.MissesOn = ^c.group(group)
	}
	if while := n.Get("while"); while.Under != nil {
		p.While = Headcount{c.group(while.Get("left")), while.Get("at_least").Number(0), while.Get("at_most").Number(sim.MaxPlayers)}
	}
	return p
}

func momentOf(ability language.Node) Moment { return Moment(ability.Get("when").Number(0)) }

func effectsOf(ability language.Node) Effects { return Effects(ability.Get("do").Set()) }

// group returns the roles of the cast that a list names.
func (c *cast) group(list language.Node) (roles Roles) {
	for _, item := range list.Children() {
		switch faction := indexOf(language.Factions(), item.Value); {
		case faction >= 0:
			roles |= c.rolesOf(sim.Faction(faction))
		case c.script.Means(item.Value, language.Plain):
			roles |= c.plainRoles(Town)
		case c.script.Means(item.Value, language.Powers):
			roles |= c.rolesOf(Town) &^ c.plainRoles(Town)
		case c.find(item.Value) >= 0:
			roles = roles.With(Role(c.find(item.Value)))
		}
	}
	return roles
}

// plainRoles returns those of the faction that have no ability or trait.
func (c *cast) plainRoles(faction sim.Faction) (plain Roles) {
	for role := range c.rolesOf(faction).All() {
		if c.nodes[role].IsPlain() {
			plain = plain.With(role)
		}
	}
	return plain
}

func (c *cast) side(faction sim.Faction, n language.Node) Side {
	kill := n.Get("kill")
	side := Side{Kills: kill.Get("uses").Number(sim.Unlimited), KillNights: kill.Get("only").Schedule()}
	if faction == Town || kill.Value == "none" {
		side.Kills = 0
	}
	for _, node := range n.Get("wins").Children() {
		var condition Condition
		if left := node.Get("left"); left.Exists() {
			condition = Condition{Left, c.group(left), node.Get("at_most").Number(0)}
		} else if out := node.Get("voted_out"); out.Exists() {
			condition = Condition{VotedOut, c.group(out), node.Get("at_least").Number(1)}
		}
		side.Wins = append(side.Wins, condition)
	}
	return side
}

// conditionPath returns where a faction's condition is written.
func conditionPath(faction sim.Faction, place int) string {
	return "factions." + language.Factions()[faction].Key + ".wins." + strconv.Itoa(place+1)
}

package mafia

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
	"github.com/bansha/bansha/sim/mafia/internal/language"
)

// This file says what a definition means.

// help describes a role with all its abilities.
func (c *cast) help(role Role) sim.Text {
	return table.Sentences(c.describeCard(role, &c.cards[role], ^Roles(0))...)
}

// describeCard returns a line on the role, and one on each of its abilities, as said to its holder. It names only the
// roles that are dealt.
func (c *cast) describeCard(role Role, card *Card, dealt Roles) []sim.Text {
	lines := []sim.Text{table.Sentences(sim.T("You win with the %s.", "属于%s。").With(c.factions[card.Faction]), c.passives(role, card))}
	for ability := range card.Abilities.All() {
		lines = append(lines, table.Defined(titled(c.abilityOf(role, ability).Name), c.describePower(&card.Powers[ability], dealt)))
	}
	return lines
}

// titled returns a name as it opens a line. One that has a capital already is spelt as its host wants it.
func titled(name sim.Text) sim.Text {
	en := name.In(sim.English)
	if first, size := utf8.DecodeRuneInString(en); en == strings.ToLower(en) {
		en = string(unicode.ToUpper(first)) + en[size:]
	}
	return sim.T(en, name.In(sim.Chinese))
}

func (c *cast) passives(role Role, card *Card) sim.Text {
	var vests, votes sim.Text
	switch {
	case card.Vests == sim.Unlimited:
		vests = sim.T("You survive every night kill that can be stopped.", "夜里能扛住所有可以阻挡的击杀。")
	case card.Vests == 1:
		vests = sim.T("You survive one night kill, and are not told of it.", "夜里能扛住一次击杀，本人不会得知。")
	case card.Vests > 1:
		vests = sim.T("You survive %d night kills, and are not told of them.", "夜里能扛住 %d 次击杀，本人不会得知。").With(card.Vests)
	}
	if votes = sim.T("You have no vote.", "没有投票权。"); card.Votes > 0 {
		votes = table.When(card.Votes > 1, sim.T("Your vote counts as %d.", "一票算 %d 票。").With(card.Votes))
	}
	return table.Sentences(vests, votes,
		table.When(card.Pardon, sim.T("The first time that the vote chooses you, you stay in, your role is announced, and you have no vote from then on.", "第一次被票中时不出局，公示身份，此后不能投票。")),
		table.When(card.AppearsAs != role, sim.T("An inspection shows you as: %s (%s).", "被查验时显示为%s（%s）。").With(c.roles[card.AppearsAs], c.factions[c.cards[card.AppearsAs].Faction])),
		table.When(card.Revealed, sim.T("The host announces your role at the deal.", "开局时由导演公示是谁。")),
		table.When(card.Peek, sim.T("At the deal you are told of one other player who appears to be with the %s.", "开局时得知另一名查验起来属于%s的玩家。").With(c.factions[Town])),
		table.When(card.KnowEachOther || card.Shares(), sim.T("All who have this role know each other.", "同身份的人互相认识。")),
		table.When(card.DieTogether, sim.T("When one who has this role goes out, they all do.", "一人出局，同身份的人全部出局。")))
}

// hasHeavyVotes reports whether a ballot of one of the roles weighs more than one.
func (c *cast) hasHeavyVotes(roles Roles) bool {
	for role, card := range c.cards {
		if roles.Has(Role(role)) && card.Votes > 1 {
			return true
		}
	}
	return false
}

// anyPower reports whether one of the roles has such a power.
func (c *cast) anyPower(roles Roles, such func(*Power) bool) bool {
	return (&Rules{Cards: c.cards}).Having(roles, such) != 0
}

var effectPhrases = [...]sim.Text{
	Kill:      sim.T("kill them", "杀死他"),
	Protect:   sim.T("stop one kill on them", "为他挡下一次击杀"),
	Intercept: sim.T("die in their place if they are attacked", "他遇袭时替他出局"),
	Block:     sim.T("make their orders that night do nothing", "让他当夜的行动无效"),
	Inspect:   sim.T("learn their faction", "得知他的阵营"),
	Track:     sim.T("learn whom they visit", "得知他当夜找过谁"),
	Watch:     sim.T("learn who else visits them", "得知当夜还有谁找过他"),
	Link:      sim.T("take them along whenever you go out, until you name another", "让他跟随你：在你改选别人之前，你一出局他就随之殉情"),
}

func (c *cast) describePower(p *Power, dealt Roles) sim.Text {
	var effects []sim.Text
	for effect := range p.Do.All() {
		if effects = append(effects, effectPhrases[effect]); effect == Inspect && p.LearnsRole {
			effects[len(effects)-1] = sim.T("learn their role", "得知他的身份")
		} else if effect == Inspect && p.LearnsSame {
			effects[len(effects)-1] = sim.T("learn whether their faction is that of the last player whom you inspected, if any", "得知他与你上一次查验的人是否同阵营（第一次没有结果）")
		}
	}
	whom := sim.T("another player", "另一名玩家")
	switch {
	case p.OnVictim:
		whom = sim.T("a player whom a team is killing that night", "当夜的刀口之一")
	case p.OnVotedOut:
		whom = sim.T("the player who has just been voted out", "当天被票出的人")
	case p.Self:
		whom = sim.T("any player", "任意一名玩家")
	}
	return table.Sentences(
		sim.T("%s, you may name %s and %s.", "%s可以指定%s，%s。").With(moment(p), whom, sim.T(", and ", "，并").Join(effects...)),
		table.When(p.OnVictim, sim.T("On a night when you can use this, you are first told whom the kills name, but not who sent them.", "能使用的夜晚，导演会先告知刀口，但不说是谁刀的。")),
		table.When(p.SelfOnly == language.EveryNight, sim.T("You may name yourself.", "可以选自己。")),
		table.When(p.Self && p.SelfOnly != language.EveryNight, sim.T("You may name yourself only %s.", "只有%s可以选自己。").With(scheduled(p.SelfOnly, "any", sim.T("night", "夜")))),
		c.describeWhile(p.While, dealt),
		table.When(p.Shared, sim.T("All who have this role share it: the first of them by seat who is present gives the one order, and those of them who are alive are told it and its result.",
			"同身份的人共用这个技能：每夜由在场者中座位最前的一人下令，次数合并计算，目标和结果只告知同身份的存活者。")),
		table.When(p.OnVictim && !p.Self, sim.T("You may not name yourself.", "不能选自己。")),
		table.When(!p.When.IsTrigger() || p.Uses == 0, limit(p.Uses)),
		table.When(p.NoRepeat, sim.T("You may not name the same player two nights running.", "不能连续两夜选同一人。")),
		table.When(p.Public, sim.T("The host announces you, your target and what the inspection finds.", "使用者、目标和查验结果由导演公示。")),
		table.When(p.Unstoppable, sim.T("Nothing stops this kill.", "这次击杀无法阻挡。")),
		table.When(p.Unstoppable && c.anyPower(dealt, func(p *Power) bool { return p.When == WhenOut }), sim.T("Its victim uses no ability on going out.", "死者不能发动出局技能。")),
		c.describeMisses(p, dealt),
		table.When(p.Do.Has(Link), sim.T("That does not hold if you self-destruct, or a day ability puts you out.", "你自爆或因白天技能出局时，他不殉情。")),
		table.When(p.When == WhenOut && c.anyPower(dealt, func(p *Power) bool { return p.Unstoppable }), sim.T("Not after a kill that nothing stops.", "死于无法阻挡的击杀（如毒药）时不能发动。")),
		table.When(p.When == WhenOut && c.anyPower(dealt, func(p *Power) bool { return p.Do.Has(Link) }), sim.T("Not if you are only taken along.", "殉情时不能发动。")),
		table.When(p.EndsDay, sim.T("If it kills, there is no vote that day.", "杀死对方则当天不再投票，直接入夜。")),
		table.When(p.BackfiresOn&dealt != 0, sim.T("If the target is really among %s, you go out, whatever protects you.", "目标若其实是%s，你自己出局，任何保护都无效。").
			With(c.describeGroup(p.BackfiresOn, dealt, or))))
}

func (c *cast) describeWhile(h Headcount, dealt Roles) sim.Text {
	count := sim.T("%d to %d", " %d 到 %d 人").With(h.Least, h.Most)
	switch {
	case h.Group&dealt == 0:
		return table.When(h.Least > 0, limit(0))
	case h.Least == 0:
		count = sim.T("at most %d", "至多 %d 人").With(h.Most)
	case h.Most == sim.MaxPlayers:
		count = sim.T("at least %d", "至少 %d 人").With(h.Least)
	}
	return sim.T("Only while the living include %s of %s.", "只有%[2]s还剩%[1]s时才能使用。").With(count, c.describeGroup(h.Group, dealt, and))
}

func (c *cast) describeMisses(p *Power, dealt Roles) sim.Text {
	if dealt&^p.MissesOn == 0 {
		return sim.T("It can kill nobody in this game.", "本局没有它杀得死的人。")
	}
	return table.Sentences(
		table.When(p.MissesOn&dealt != 0, sim.T("It kills only %s.", "只杀得死%s。").With(c.describeGroup(^p.MissesOn, dealt, and))),
		table.When(p.Misses > 0, sim.T("The host draws whether it hits, with a chance of %s.", "是否命中由导演抽签，命中率 %s。").With(sim.Chance{}.Format(sim.Value(1-p.Misses)))))
}

func limit(uses int) sim.Text {
	switch uses {
	case 0:
		return sim.T("It has no uses in this game.", "本局不能使用。")
	case 1:
		return sim.T("Only once a game.", "整局限一次。")
	case 2:
		return sim.T("At most twice a game.", "整局限两次。")
	}
	return table.When(uses != sim.Unlimited, sim.T("At most %d times a game.", "整局限 %d 次。").With(uses))
}

func moment(p *Power) sim.Text {
	switch {
	case p.When == AtNight && p.Only == language.EveryNight && p.Uses != sim.Unlimited:
		return sim.T("at night", "夜里")
	case p.When == AtNight:
		return nightsOf(p.Only)
	}
	when, unit := sim.T("on going out", "出局时"), sim.T("day or night", "日或夜")
	switch day := sim.T("day", "日"); p.When {
	case WhenVotedOut:
		when, unit = sim.T("on being voted out", "被票出时"), day
	case WhenSelfDestructing:
		when, unit = sim.T("on self-destructing", "自爆时"), day
	case ByDay:
		when, unit = sim.T("in public, before the vote", "白天投票之前"), day
	}
	if p.Only == language.EveryNight {
		return when
	}
	return sim.T("%s %s", "%[2]s%[1]s").With(when, scheduled(p.Only, "any", unit))
}

func nightsOf(s Schedule) sim.Text {
	if s == language.EveryNight {
		return sim.T("each night", "每夜")
	}
	return scheduled(s, "each", sim.T("night", "夜"))
}

// scheduled words a schedule of some unit, such as a night.
func scheduled(s Schedule, article string, unit sim.Text) sim.Text {
	each := sim.T(article, "")
	switch {
	case s == language.Odd:
		return sim.T("on %s odd-numbered %s", "%s奇数%s").With(each, unit)
	case s == language.Even:
		return sim.T("on %s even-numbered %s", "%s偶数%s").With(each, unit)
	case s.Last == language.Open:
		return sim.T("on %s %s from number %d", "%[1]s从第%[3]d%[2]s起").With(each, unit, s.First)
	case s.First == s.Last:
		return sim.T("on %s %d", "第%[2]d%[1]s").With(unit, s.First)
	}
	return sim.T("on %s %s numbered %d to %d", "%[1]s第%[3]d至%[4]d%[2]s").With(each, unit, s.First, s.Last)
}

var and, or = sim.T(" and ", "和"), sim.T(" or ", "或")

func the(faction sim.Term) sim.Text {
	return sim.T("the "+faction.In(sim.English), faction.In(sim.Chinese))
}

// series lists the items, with a word before the last.
func series(word sim.Text, items ...sim.Text) sim.Text {
	if last := len(items) - 1; last > 0 {
		return word.Join(sim.List(items[:last]...), items[last])
	}
	return sim.List(items...)
}

// describeGroup names a faction where all its roles that are dealt are in the group, and otherwise the roles.
func (c *cast) describeGroup(group, dealt Roles, word sim.Text) sim.Text {
	var names, roles []sim.Text
	for faction, term := range c.factions {
		all := c.rolesOf(sim.Faction(faction)) & dealt
		if all != 0 && all&^group == 0 {
			names = append(names, the(term))
			continue
		}
		for role := range (all & group).All() {
			roles = append(roles, c.roles[role].Name)
		}
	}
	if roles != nil {
		names = append(names, sim.T("those with the role of "+series(or, roles...).In(sim.English), series(word, roles...).In(sim.Chinese)))
	}
	return series(word, names...)
}

func (c *cast) rolesOf(faction sim.Faction) Roles { return (&Rules{Cards: c.cards}).RolesOf(faction) }

// teamKill says when a team kills.
func (c *cast) teamKill(team sim.Faction, optional bool) sim.Text {
	side := &c.sides[team]
	if side.Kills == 0 {
		return sim.T("There is no team kill for the %s.", "%s不能刀人。").With(c.factions[team])
	}
	kill := sim.T("The %s must kill %s.", "%s%s必须刀一人。")
	if optional {
		kill = sim.T("The %s may kill %s.", "%s%s可以刀一人。")
	}
	return table.Sentences(kill.With(c.factions[team], nightsOf(side.KillNights)),
		table.When(side.Kills == 1, sim.T("That ends after one try, whether or not it works.", "整局只有一刀，没刀成也算。")),
		table.When(side.Kills > 1 && side.Kills != sim.Unlimited, sim.T("That ends after %d tries, whether or not they work.", "整局只有 %d 刀，没刀成也算。").With(side.Kills)))
}

// goal says how a faction wins, in words that suit a faction of one too.
func (c *cast) goal(faction sim.Faction, dealt Roles) sim.Text {
	var ways []sim.Text
	for _, w := range c.sides[faction].Wins {
		ways = append(ways, c.describeCondition(faction, w, dealt))
	}
	if ways == nil {
		return sim.T("The %s win only by outliving everyone.", "%s只有活到最后才能获胜。").With(c.factions[faction])
	}
	return sim.T("Goal of the %s: %s%s.", "%s的胜利条件：%s%s。").
		With(c.factions[faction], sim.T("; or ", "；或").Join(ways...), table.When(c.huntsEitherKind(faction, dealt), sim.T(" (either kind is enough)", "（屠边）")))
}

// huntsEitherKind reports whether the faction wins by putting out all the plain roles, or all the powers.
func (c *cast) huntsEitherKind(faction sim.Faction, dealt Roles) bool {
	hunts := func(kind Roles) bool {
		return slices.ContainsFunc(c.sides[faction].Wins, func(w Condition) bool { return w.Test == Left && w.Count == 0 && w.Group&dealt == kind&dealt })
	}
	return hunts(c.plainRoles(Town)) && hunts(c.rolesOf(Town)&^c.plainRoles(Town))
}

func (c *cast) describeCondition(faction sim.Faction, w Condition, dealt Roles) sim.Text {
	switch group, other := c.describeGroup(w.Group, dealt, and), Mafia+Rival-faction; {
	case w.Test == VotedOut:
		return sim.T("the vote has put out at least %d of %s", "%[2]s中至少 %[1]d 人被票出").With(w.Count, group)
	case w.Test == Left && w.Count == 0:
		return sim.T("all of %s are out", "%s全部出局").With(group)
	case w.Test == Left:
		return sim.T("the living include at most %d of %s", "%[2]s至多剩 %[1]d 人").With(w.Count, group)
	case c.rolesOf(other)&dealt != 0:
		return sim.T("this side is at least half of the living, and all of the %s are out", "%s全部出局，且己方人数不少于其余存活者").With(c.factions[other])
	}
	return sim.T("this side is at least half of the living", "己方人数不少于其余存活者")
}
